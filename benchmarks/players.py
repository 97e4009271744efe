"""How well each kind of player does, and what a searched fight costs, on one core.

uv run python benchmarks/players.py
"""

import time

import tiltyard
from tiltyard.lab.pages.blocks import amount, both

CASES = [
    ("starter", "duel", "red", "win_rate", 2000),
    ("starter", "brawl", "red", "win_rate", 60),
    ("tabletop", "ambush", None, "win_rate", 16_000),
    ("jrpg", "wildwood", None, "win_rate", 1000),
    ("autobattler", "skirmish", None, "win_rate", 500),
    ("rotation", "dummy", None, "dps", 700),
    ("arena", "duel", None, "win_rate", 100),
    ("builds", "duel", None, "win_rate", 100),
    ("guild", "trial-sexton", None, "win_rate", 200),
]


def main() -> None:
    print("| Scenario | Fights | Figure | Careless | Scripted | Searching | Its gain | A fight |")
    print("|---|---|---|---|---|---|---|---|")
    for game, scenario, side, metric, fights in CASES:
        with tiltyard.load(game).lab(jobs=1) as lab:
            began = time.process_time()
            [figure] = lab.players(scenario, side=side, metrics=metric, fights=fights).figures
            cost = (time.process_time() - began) / fights
        cells = [
            f"`{game} {scenario}`",
            f"{fights:,}",
            f"`{figure.name}`",
            *(amount(each.value, figure.unit) for each in figure.estimates.values()),
            both(figure.changes["searching"].estimate, figure.unit, signed=True),
            f"{cost * 1000:,.1f} ms",
        ]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
