"""The official MCP client, for tests that are not coroutines."""

import os
import sys
from contextlib import chdir, closing, contextmanager
from pathlib import Path

from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

import tiltyard
from tiltyard.agents.mcp_server.desk import Desk
from tiltyard.agents.mcp_server.server import server_for
from tiltyard.packs.plugins.loading import Plugins

GAME = """\
stats: {max_hp: 100, might: 10}
abilities:
  slash: {recovery: 1s, effects: [{damage: source.might}]}
units:
  guard: {stats: {might: 20}, priority: [slash]}
  wasp: {priority: [slash]}
scenarios:
  duel: {sides: {town: [guard], hive: [wasp]}}
gates:
  safe: {scenario: duel, expect: win_rate(town) >= 90%}
"""
"""The guard wins with its fifth slash, at 4s."""


class Agent:
    def __init__(self, portal, client):
        self.portal, self.client = portal, client

    def __call__(self, tool, **arguments):
        result = self.portal.call(self.client.call_tool, tool, arguments)
        self.text = result.content[0].text
        assert not result.is_error, self.text
        return result.structured_content

    def refused(self, tool, **arguments):
        """All that the error says."""
        result = self.portal.call(self.client.call_tool, tool, arguments)
        assert result.is_error, result.content[0].text
        self.data = result.structured_content
        return f"{result.content[0].text}\n{self.data}"


@contextmanager
def _connected(server):
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Client(server)) as client,
    ):
        yield Agent(portal, client)


@contextmanager
def in_process(folder):
    with chdir(folder), closing(Desk(Plugins(), 1)) as desk, _connected(server_for(desk)) as agent:
        yield agent


def over_stdio(*arguments):
    environment = {**os.environ, "PYTHONPATH": str(Path(tiltyard.__file__).parents[1])}
    words = ["-m", "tiltyard", "mcp", *map(str, arguments)]
    return _connected(StdioServerParameters(command=sys.executable, args=words, env=environment))
