"""Time a crowd of pursuers on a walled map, against the clock and against ten times as many.

usage: uv run python benchmarks/pursuit.py [ROUNDS]

Four players run laps, one in each quarter of a 200 m map with 160 walls and 20 gaps. Half of the
enemies start in sight of a player, and the rest stand in a walled yard down the middle, where they
look for one at every step. The median round is reported. A missed target is exit 1.
"""

import sys
from random import Random
from statistics import median
from time import perf_counter

from targets import report

import tiltyard

SECONDS = 60
QUARTERS = [(42, 50), (42, 150), (158, 50), (158, 150)]
LAP = [(-9, -9), (9, -9), (9, 9), (-9, 9)]
RULES = {
    "stats": {"max_hp": 10**6, "pace": 3.5},
    "plane": {"size": [200, 200], "speed": "pace"},
    "time_limit": f"{SECONDS}s",
    "abilities": {
        "bolt": {
            "target": "foe",
            "range": 14,
            "when": "not screened(source, target)",
            "windup": "400ms",
            "speed": 30,
            "recovery": "600ms",
            "effects": [{"damage": 3}],
        },
        "swipe": {
            "target": "foe",
            "range": 2,
            "windup": "400ms",
            "recovery": "800ms",
            "effects": [{"damage": 5}],
        },
    },
    "templates": {"enemy": {"engagement": {"earshot": 8, "regroup": 12, "stagger": "2s"}}},
    "units": {
        "player": {"stats": {"pace": 5}, "movement": ["patrol"]},
        "shooter": {
            "like": "enemy",
            "engagement": {"ranged": ["bolt"], "close_to": 10, "clearance": "1.5s"},
            "priority": ["bolt"],
        },
        "brute": {"like": "enemy", "engagement": {"melee": ["swipe"]}, "priority": ["swipe"]},
    },
    "metrics": {"engaged": "over_time(count(u for u in enemies if not u.available)) / time"},
}


def obstacles(count: int, dice: Random) -> list[list[int]]:
    """Thin ones, anywhere outside the yard."""
    boxes = []
    for _ in range(count):
        x, y = dice.randrange(2, 72) + dice.choice([0, 120]), dice.randrange(2, 190)
        wide, high = dice.choice([(1, 6), (6, 1), (2, 2)])
        boxes.append([x, y, x + wide, y + high])
    return boxes


def crowd(enemies: int, *, measured: bool = False) -> tiltyard.Game:
    dice = Random(1)
    walls = [*obstacles(158, dice), [82, 0, 83, 200], [117, 0, 118, 200]]
    gaps = obstacles(20, dice)

    def clear(x: float, y: float) -> list[float]:
        while any(w <= x <= e and s <= y <= n for w, s, e, n in walls + gaps):
            y += 1
        return [x, y]

    def enemy(number: int, x: float, y: float) -> dict[str, object]:
        return {"unit": ("shooter", "brute")[number % 2], "position": clear(round(x), round(y))}

    players = [
        {"unit": "player", "position": clear(x, y), "patrol": [clear(x + a, y + b) for a, b in LAP]}
        for x, y in QUARTERS
    ]
    near = [
        enemy(n // 4, *(at + dice.uniform(-15, 15) for at in QUARTERS[n % 4]))
        for n in range(enemies // 2)
    ]
    idle = [enemy(n, dice.uniform(85, 115), dice.uniform(2, 198)) for n in range(enemies // 2)]
    scenario = {
        "walls": {f"wall{n}": box for n, box in enumerate(walls)},
        "gaps": {f"gap{n}": box for n, box in enumerate(gaps)},
        "sides": {"players": players, "horde": near + idle},
    }
    metrics = RULES["metrics"] if measured else {}
    return tiltyard.load({**RULES, "metrics": metrics, "scenarios": {"crowd": scenario}})


def seconds_taken(game: tiltyard.Game) -> float:
    fight = game.fight(record=False)
    start = perf_counter()
    fight.run()
    return perf_counter() - start


def main(rounds: int) -> int:
    games = {count: crowd(count) for count in (200, 2_000)}
    times = [{count: seconds_taken(game) for count, game in games.items()} for _ in range(rounds)]
    for count in games:
        engaged = crowd(count, measured=True).fight(record=False).run().metrics["engaged"]
        taken = median(each[count] for each in times)
        print(f"{count:,} enemies, {engaged:.0f} engaged on average: {taken:.3f} s for {SECONDS} s")
    return report(
        [("200 enemies, times real time", median(SECONDS / each[200] for each in times), 50)],
        [("2,000 against 200", median(each[2_000] / each[200] for each in times), 15)],
    )


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 5))
