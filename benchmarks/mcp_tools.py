"""Each MCP tool through the official client over stdio: its first call, and the same call again.

python benchmarks/mcp_tools.py
"""

import os
import sys
import tempfile
from time import perf_counter

import anyio
from mcp import Client, StdioServerParameters

GAMES = {
    "starter": ("duel", "units.rogue.stats.armour", "knight.armour", "strike"),
    "guild": ("first-contact", "units.reaper.stats.level", "reaper.tempo", "plain_blade"),
}


def calls(game, gate):
    scenario, path, stat, key = GAMES[game]
    where = {"game": game, "scenario": scenario}
    return {
        "list": {"game": game},
        "check": {"game": game},
        "fight": where,
        "journal": {},
        "explain": {"stat": stat},
        "run": {**where, "fights": 200},
        "compare": {"game": game, "scenarios": [scenario], "set": {path: 8}, "fights": 200},
        "gate": {"game": game, "gates": [gate], "fights": 200},
        "start_match": where,
        "state": {},
        "ability": {"key": key},
        "wait": {},
    }


async def timed(client, tool, arguments):
    began = perf_counter()
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content[0].text
    return f"{(perf_counter() - began) * 1000:8.0f}"


async def measure(game, folder):
    import tiltyard

    gate = next(str(k) for k, v in tiltyard.load(game).pack.game.gates.items() if v.scenario)
    words = ["-m", "tiltyard", "mcp", folder, "-j", "1"]
    server = StdioServerParameters(command=sys.executable, args=words, env=dict(os.environ))
    began = perf_counter()
    async with Client(server) as client:
        print(f"{game}, up in {perf_counter() - began:.1f} s\n{'ms':12}   first   again")
        for tool, arguments in calls(game, gate).items():
            times = [await timed(client, tool, arguments) for _ in range(2)]
            print(f"{tool:12}", *times, sep="")
        for tool in ("save_replay", "replay"):
            times = [await timed(client, tool, {"file": f"{game}-{n}.json"}) for n in range(2)]
            print(f"{tool:12}", *times, sep="")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for game in GAMES:
            anyio.run(measure, game, folder)
