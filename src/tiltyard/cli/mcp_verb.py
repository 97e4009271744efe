"""`mcp`."""

from contextlib import suppress
from importlib.util import find_spec
from os.path import isdir
from pathlib import Path
from typing import Annotated

from typer import Argument

from tiltyard.cli.options import Jobs, PluginNames
from tiltyard.errors import InputError


def mcp(
    folder: Annotated[
        Path, Argument(metavar="[FOLDER]", help="All that it may read or write.")
    ] = Path(),
    plugins: PluginNames = None,
    jobs: Jobs = None,
) -> None:
    """Serve the lab and play to an agent, by the Model Context Protocol on stdin and stdout."""
    if not find_spec("mcp"):
        raise InputError("the MCP server needs its extra; install `tiltyard[mcp]`")
    if not isdir(folder):  # noqa: PTH112
        raise InputError(f"there is no folder `{folder}`")
    from tiltyard.agents.mcp_server.server import serve

    with suppress(KeyboardInterrupt):
        serve(folder, plugins or [], jobs)
