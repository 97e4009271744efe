"""The protocol: offering the tools, and running each call in a thread that can be cancelled."""

import os
import sys
from collections.abc import Iterable
from contextlib import chdir, closing, redirect_stdout
from pathlib import Path
from time import monotonic
from typing import Any

import anyio
from anyio import from_thread, to_thread
from mcp import types
from mcp.server import Server, ServerRequestContext
from mcp.server.stdio import stdio_server

from tiltyard.agents.mcp_server import fight_tools, gear_tools, lab_tools, pack_tools, play_tools
from tiltyard.agents.mcp_server.answers import Answer, refusal
from tiltyard.agents.mcp_server.desk import Desk
from tiltyard.agents.mcp_server.tools import Tool
from tiltyard.errors import InputError, TiltyardError, suggest
from tiltyard.packs.files.confinement import confined_to
from tiltyard.packs.plugins.loading import Plugins
from tiltyard.play.interrupts import stoppable

_MODULES = (pack_tools, lab_tools, fight_tools, play_tools, gear_tools)
TOOLS = {t.name: t for module in _MODULES for t in vars(module).values() if isinstance(t, Tool)}
_SECONDS_BETWEEN_REPORTS = 0.2
_INSTRUCTIONS = """\
Tiltyard is a deterministic combat engine and balance lab: the same game, scenario, seed and \
orders always give the same fight. Start with `list`.
To balance: `run` measures, `compare` with `set` tries an edit without touching any file, `gate` \
tests the designer's principles, and `fight` then `explain` say why. After editing a game's files, \
`check` them; changes are picked up by the next call.
To play: `start_match`, then `ability`, `move` and `wait`. Time passes only inside those calls.
Paths are relative to the server's folder, and nothing outside it can be read or written."""


def serve(folder: Path, plugins: Iterable[str], jobs: int | None) -> None:
    with redirect_stdout(sys.stderr):  # a plugin may print as it loads
        loaded = Plugins(plugins)
    # Or a worker, which starts in the folder, would import whatever Python it found there.
    os.environ["PYTHONSAFEPATH"] = "1"
    with chdir(folder), closing(Desk(loaded, jobs)) as desk:
        anyio.run(_over_stdio, desk)


async def _over_stdio(desk: Desk) -> None:
    server = server_for(desk)
    async with stdio_server() as (incoming, outgoing):
        # The SDK has turned descriptor 1 aside, but what Python buffers for it would outlast that.
        with redirect_stdout(sys.stderr):
            await server.run(incoming, outgoing, server.create_initialization_options())


def server_for(desk: Desk) -> Server[Any]:
    """It is confined to the working folder, and runs one call at a time."""
    folder, in_turn = Path.cwd(), anyio.CapacityLimiter(1)

    async def list_tools(*_: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[tool.description() for tool in TOOLS.values()])

    async def call_tool(
        context: ServerRequestContext[Any], call: types.CallToolRequestParams
    ) -> types.CallToolResult:
        def work() -> types.CallToolResult:
            desk.report = _Reporter(context)
            try:
                with confined_to(folder), stoppable(from_thread.check_cancelled):
                    if call.name not in TOOLS:
                        raise InputError(f"unknown tool `{call.name}`; {suggest(call.name, TOOLS)}")
                    return _result(TOOLS[call.name].call(desk, call.arguments or {}))
            except TiltyardError as error:
                return _result(refusal(error), is_error=True)
            finally:
                desk.tidy()

        return await to_thread.run_sync(work, limiter=in_turn)

    return Server(
        "tiltyard",
        instructions=_INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


def _result(answer: Answer, *, is_error: bool = False) -> types.CallToolResult:
    data, text = answer.bounded()
    content: list[types.ContentBlock] = [types.TextContent(type="text", text=text)]
    return types.CallToolResult(content=content, structured_content=data, is_error=is_error)


class _Reporter:
    """Called from the working thread. The protocol wants each figure to be above the last."""

    def __init__(self, context: ServerRequestContext[Any]) -> None:
        self._send = context.session.report_progress
        self._done, self._quiet_until = 0, 0.0

    def __call__(self, done: int, total: int | None, doing: str) -> None:
        from_thread.check_cancelled()
        if total is None or monotonic() >= self._quiet_until:
            self._done = max(done, self._done + 1)
            self._quiet_until = monotonic() + _SECONDS_BETWEEN_REPORTS
            from_thread.run(self._send, self._done, total and max(total, self._done), doing)
