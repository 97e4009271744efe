"""Measure Tiltyard against its speed targets, through the command line that users call.

usage: uv run python benchmarks/targets.py [ROUNDS]

Rates are ratios within this run. Each round times every contestant once, in turn, so that a slow
moment on the machine falls on all alike, and the median round is reported. Memory is measured
with `wait4`, so this needs Linux or macOS. It exits 1 if a target is missed.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from timeit import timeit

import tiltyard

TILTYARD = [str(Path(sys.executable).with_name("tiltyard"))]
BY_HAND = [sys.executable, str(Path(__file__).with_name("by_hand.py"))]
TEMPLATES = {
    "tabletop": ("adventuring-day", 10_000),
    "jrpg": ("wildwood", 20_000),
    "autobattler": ("skirmish", 40_000),
    "rotation": ("dummy", 5_000),
}
CLONES = 100_000
MEGABYTE = 1024**2 if sys.platform == "darwin" else 1024


def rate(command: list[str]) -> float:
    output = subprocess.run(command, check=True, capture_output=True).stdout
    return json.loads(output)["fights_per_second"]


def batch(game: str, scenario: str, fights: int, jobs: int) -> list[str]:
    return [*TILTYARD, "run", game, scenario, "-n", str(fights), "--jobs", str(jobs), "--json"]


def seconds(command: list[str]) -> float:
    """The second of two runs, so that Python has its bytecode, as it does after an install."""
    caching = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=caching)
    began = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def peak_megabytes(command: list[str]) -> float:
    """The largest of the process and its workers."""
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise subprocess.CalledProcessError(status, command)
    return usage.ru_maxrss / MEGABYTE


def hits_per_second(game: str, scenario: str, fights: int) -> float:
    """A resolved hit is one that lands or, in `tabletop`, an attack that is rolled and misses."""
    hits = "everyone.hits + everyone.reports(miss)" if game == "tabletop" else "everyone.hits"
    # Counted apart, so that the timed batch is the game as it ships.
    counting = ["--set", f"scenarios.{scenario}.metrics.hits={{value: {hits}}}"]
    output = subprocess.check_output([*batch(game, scenario, min(fights, 500), 1), *counting])
    return json.loads(output)["metrics"]["hits"]["mean"] * rate(batch(game, scenario, fights, 1))


def clone_seconds(game: str, scenario: str) -> float:
    """Of `fight.clone()` halfway through a fight, and of forgetting the clone."""
    fight = tiltyard.load(game).fight(scenario)
    fight.run(fight.clone().run().now // 2)
    return timeit(fight.clone, number=CLONES) / CLONES


def one_round() -> dict[str, float]:
    return {
        "script": rate([*BY_HAND, "brawl", "5000"]),
        "brawl": rate(batch("starter", "brawl", 40_000, 1)),
        "brawl on two": rate(batch("starter", "brawl", 80_000, 2)),
        "guild": rate(batch("guild", "first-contact", 3_000, 1)),
        "clones": 1 / clone_seconds("guild", "first-contact"),
        "starter": hits_per_second("starter", "brawl", 10_000),
        **{game: hits_per_second(game, *rest) for game, rest in TEMPLATES.items()},
        "answer": seconds([*TILTYARD, "fight", "starter", "duel"]),
    }


def main(count: int) -> int:
    rounds = [one_round() for _ in range(count)]

    def typical(name: str, against: str | None = None) -> float:
        return median(r[name] / (r[against] if against else 1) for r in rounds)

    for name in ("script", "brawl", "brawl on two", "guild"):
        print(f"{name:<14}{typical(name):>9,.0f} fights a second")
    memory = peak_megabytes(batch("starter", "brawl", 1_000_000, 2))
    floors = [
        ("starter brawl / script", typical("brawl", "script"), 10),
        ("guild first-contact / script", typical("guild", "script"), 0.5),
        ("clones in a guild fight's time", typical("clones", "guild"), 50),
        ("two jobs / one", typical("brawl on two", "brawl"), 1.8),
    ]
    ceilings = [
        ("MB a process, a million brawls", memory, 200),
        ("seconds for `fight starter duel`", typical("answer"), 0.5),
        *((f"cost of a hit, {game} / starter", typical("starter", game), 2) for game in TEMPLATES),
    ]
    return report(floors, ceilings)


def report(floors: list[tuple], ceilings: list[tuple]) -> int:
    """Print each `(name, measured, target)`, and return the exit code."""
    results = [(*row, "at least", row[1] >= row[2]) for row in floors]
    results += [(*row, "under", row[1] < row[2]) for row in ceilings]
    print()
    for name, measured, target, sense, met in results:
        print(f"{name:<38}{measured:>7.2f}  {sense} {target}: {'met' if met else 'MISSED'}")
    return 0 if all(met for *_, met in results) else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 5))
