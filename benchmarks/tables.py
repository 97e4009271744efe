"""Measure how the time to load a table grows with its length.

usage: uv run python benchmarks/tables.py [ROUNDS]

Each round loads every table once, in a new process so that no cache is warm, and the median round
is reported. Times are the processor's, less that of the same game with a table of one row. A missed
target is exit 1.
"""

import csv
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from targets import report

SHORT, LONG = 2_500, 20_000
GAME = "extend: starter\ninclude: [{}.csv]\nequipment: {{slots: {{hand: , head: , body: }}}}\n"
LOAD = """
import sys, time
from tiltyard import load
began = time.process_time()
load(sys.argv[1])
print(time.process_time() - began)
"""


def units(count: int, luck: Random) -> Iterator[list[object]]:
    yield ["name", "like", "might", "armour", "priority"]
    for row in range(count):
        might = f"{luck.randint(5, 300)}{' + armour / 10' * (row % 3 == 0)}"
        like, use = luck.choice(["knight", "rogue"]), luck.choice(["strike", "stab"])
        yield [f"unit_{row}", like, might, luck.randint(0, 400), use]


def items(count: int, luck: Random) -> Iterator[list[object]]:
    yield ["name", "slot", "modify.might"]
    for row in range(count):
        yield [f"item_{row}", luck.choice(["hand", "head", "body"]), luck.randint(1, 9_999) / 10]


TABLES = {"units": units, "items": items}


def seconds_to_load(section: str, count: int) -> float:
    with TemporaryDirectory() as folder:
        Path(folder, "game.yaml").write_text(GAME.format(section))
        with Path(folder, f"{section}.csv").open("w", newline="") as file:
            csv.writer(file).writerows(TABLES[section](count, Random(count)))
        return float(subprocess.check_output([sys.executable, "-c", LOAD, folder]))


def one_round(section: str) -> dict[int, float]:
    overhead = seconds_to_load(section, 1)
    return {count: seconds_to_load(section, count) - overhead for count in (SHORT, LONG)}


def main(count: int) -> int:
    ceilings = []
    for section in TABLES:
        rounds = [one_round(section) for _ in range(count)]
        growth = median((r[LONG] / LONG) / (r[SHORT] / SHORT) for r in rounds)
        ceilings += [
            (f"cost of a row, {LONG:,} / {SHORT:,} {section}", growth, 1.5),
            (f"seconds for {LONG:,} {section}", median(r[LONG] for r in rounds), 5),
        ]
    return report([], ceilings)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 3))
