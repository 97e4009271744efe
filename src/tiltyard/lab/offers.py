"""What a study of a scenario can be given: its fighters, its metrics and the values to turn."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction

from msgspec import Struct

from tiltyard.errors import FightError, InputError
from tiltyard.lab.choices import Space
from tiltyard.lab.knobs import written_at
from tiltyard.lab.quantities import side_named
from tiltyard.lab.reach import entries_used
from tiltyard.packs.files.tree import Entries, Text, Tree
from tiltyard.packs.format.ranges import Amount, round_step, values_of
from tiltyard.packs.pack import Pack
from tiltyard.play.fight import Fight

MOST_VALUES = 1500
_STEPS_EACH_WAY = 4
_NOT_TO_TURN = {"about", "notes", "position", "patrol", "map", "choices", "metrics", "commands"}


class Value(Struct, frozen=True):
    """`span` is a range round what it is `now`, and `nudged` a step up. Words have neither."""

    path: str
    now: str
    span: str = ""
    nudged: str = ""


class Offer(Struct, frozen=True):
    """The player's come first. `choosers` are the sides that have builds to search.

    `stats` are those that its fighters set. `seconds_a_fight` is rough, being that of one fight.
    """

    sides: list[str]
    choosers: list[str]
    fighters: list[str]
    stats: list[str]
    kinds: list[str]
    metrics: list[str]
    values: list[Value]
    seconds_a_fight: float


def offer_for(pack: Pack, scenario: str) -> Offer:
    stage = pack.stage(scenario)
    sides, player = stage.rules.sides, stage.commands.player
    fighters = sorted(stage.fighters, key=lambda fighter: fighter.side != player)
    entries = {id(f.instance): f for f in fighters if not (stage.scenario.gauntlet and f.side)}
    sides = sorted(sides, key=lambda side: side != stage.rules.sides[player])
    return Offer(
        sides=sides,
        choosers=[side for side in sides if _has_choices(pack, scenario, side)],
        fighters=[fighter.name for fighter in entries.values()],
        stats=list(dict.fromkeys(str(stat) for fighter in fighters for stat in fighter.stats)),
        kinds=list(dict.fromkeys(str(fighter.kind_name) for fighter in fighters)),
        metrics=[*(f"win_rate({s})" for s in sides), "draw_rate", "duration", *stage.metrics],
        values=values_for(pack, [scenario]),
        seconds_a_fight=_pace(pack, scenario),
    )


def values_for(pack: Pack, scenarios: Sequence[str]) -> list[Value]:
    """The numbers and parameters that these scenarios may read, the likeliest to turn first."""
    used = [entry for entry in entries_used(pack, scenarios) if entry[0] != "templates"]
    stats = [f"units.{name}.stats" for section, name in used if section == "units"]
    roots = [*(f"scenarios.{name}.parameters" for name in scenarios), *stats, "parameters"]
    roots += (".".join(entry) for entry in used if entry[0] not in ("scenarios", "tables"))
    found = {
        value.path: value
        for root in [*roots, "stats"]
        for value in _values(written_at(pack, root), root)
    }
    return list(found.values())[:MOST_VALUES]


def _values(tree: Tree | None, path: str) -> Iterator[Value]:
    if isinstance(tree, Text):
        try:
            yield _round_about(path, Amount.parse(tree))
        except ValueError:
            if path.split(".")[-2:-1] == ["parameters"]:
                yield Value(path, str(tree))
    elif tree is not None:
        for key, child in tree.items() if isinstance(tree, Entries) else enumerate(tree):
            if key not in _NOT_TO_TURN:
                yield from _values(child, f"{path}.{key}")


def _round_about(path: str, now: Amount) -> Value:
    """Up to half of it either way. A small whole number, which is often a count, only goes up."""
    step = round_step(abs(now.number) / 2 / _STEPS_EACH_WAY) if now.number else Fraction(1)
    if now.number.denominator == 1 and now.unit != "s":
        step = max(step, Fraction(1))
    reach = int(abs(now.number) / 2 / step)
    low, high, nudged = (
        Amount(now.number + steps * step, now.unit)
        for steps in (-reach, max(reach, _STEPS_EACH_WAY), 1)
    )
    span, stride = f"{low}..{high}", f":{Amount(step, now.unit)}"
    is_implied = values_of(span) == values_of(span + stride)
    return Value(path, str(now), span if is_implied else span + stride, str(nudged))


def _has_choices(pack: Pack, scenario: str, side: str) -> bool:
    with suppress(InputError):
        return bool(Space(pack, scenario, side_named(pack, scenario, side)).dimensions)
    return False


def _pace(pack: Pack, scenario: str) -> float:
    with suppress(FightError):
        fight, began = Fight(pack, scenario, record=False), time.thread_time()
        fight.run()
        return time.thread_time() - began
    return 0.0
