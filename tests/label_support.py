"""One pursuer and a player who stands ten metres east of it, for tests of the diagnostics.

Steps are 100 ms. The pursuer walks at 4 m/s, and has the default timers: 20 s, 2 s and 3 s.
"""

import json
import sys
from pathlib import Path

from support import pack

YARD = """
time_limit: 8s
tags: [shot, blow]
stats: {max_hp: 1000, pace: 4}
plane: {size: [40, 20], speed: pace}
statuses:
  stalled: {duration: 2s, prevents: [deciding]}
abilities:
  bolt: {tags: [shot], target: foe, range: 14, windup: 400ms, recovery: 600ms, effects: [damage: 3]}
  lunge:
    tags: [blow]
    target: foe
    range: 14
    windup: 300ms
    cast: 200ms
    recovery: 2s
    effects: [{move: jump, toward: aim, speed: 10, to: self}]
  stall: {target: enemy, effects: [apply: stalled]}
units:
  hunter:
    engagement: {ranged: [shot], melee: [blow], close_to: 12}
    priority: [bolt]
  player: {priority: [{use: stall, when: false}]}
scenarios:
  yard:
    sides:
      players: [{unit: player, position: [20, 10]}]
      foes: [{unit: hunter, position: [10, 10]}]
"""

UNARMED = "units.hunter.priority=[]"
CLOSING_IN = "units.hunter.engagement.close_to=1"
SHORT_ATTEMPT = (
    UNARMED,
    CLOSING_IN,
    "units.hunter.stats={pace: 1}",
    "units.hunter.engagement.pursue=2s",
)
# The player runs north behind the wall, and is out of sight within a second.
HIDING = (
    UNARMED,
    CLOSING_IN,
    "units.hunter.stats={pace: 2}",
    "units.player.stats={pace: 8}",
    "scenarios.yard.walls={hedge: [17, 11, 18, 20]}",
    "scenarios.yard.commands=[{do: move, unit: player, at: 0s, point: [20, 19]}]",
)


def engaging(**figures):
    return [f"units.hunter.engagement.{name}={value}" for name, value in figures.items()]


def start(*changes, **options):
    return pack(YARD, *changes).fight(**options)


def label_at(fight, step):
    """Once that step has been played."""
    return fight.run(step + 1).label("hunter")


def every_label(fight):
    return [label_at(fight, step) for step in range(fight.stage.rules.time_limit)]


def read_everything(fight):
    return [(str(label), str(fight.inspect(label.name))) for label in fight.labels]


def busy_fight():
    """It has chases, shots, lunges, searches and a random stagger."""
    crowd = "[{unit: hunter, position: [10, 10], count: 2, scatter: 2}, "
    crowd += "{unit: hunter, name: brute, position: [6, 8], priority: [lunge]}]"
    return start(*HIDING[1:], *engaging(stagger="200ms"), f"scenarios.yard.sides.foes={crowd}")


def engine_calls(action):
    """The engine's functions that an action calls. A profiler sees none that are compiled."""
    called = set()

    def note(frame, event, _):
        if event == "call" and "engine" in Path(frame.f_code.co_filename).parts:
            called.add(frame.f_code.co_name)

    sys.setprofile(note)
    try:
        action()
    finally:
        sys.setprofile(None)
    return called


def calls_of_reading_and_playing():
    fight, reading, playing = busy_fight(), set(), set()
    while not fight.over:
        playing |= engine_calls(lambda: fight.step(5))
        reading |= engine_calls(lambda: read_everything(fight))
    return sorted(reading), sorted(playing)


if __name__ == "__main__":
    print(json.dumps(calls_of_reading_and_playing()))
