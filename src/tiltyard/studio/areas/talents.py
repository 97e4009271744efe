"""The talent screen. The page keeps the build, and sends it with each call."""

from typing import Annotated

from msgspec import Meta, Struct

from tiltyard.lab import talent_trees, tryouts
from tiltyard.packs.pack import Pack
from tiltyard.play.builds import Build
from tiltyard.studio import matches
from tiltyard.studio.calls import call, call_at_once
from tiltyard.studio.opened import Studio


class Picks(Struct, forbid_unknown_fields=True):
    """`talents` are in the order in which they were learnt."""

    unit: str
    stats: dict[str, Annotated[int, Meta(ge=-(10**6), le=10**6)]] = {}
    talents: Annotated[list[str], Meta(max_length=1_000)] = []


class Choices(Struct):
    classes: list[talent_trees.Class]
    seats: dict[str, list[tryouts.Seat]]


def _build(pack: Pack, picks: Picks) -> Build:
    return Build(pack, picks.unit, picks.stats).learn(*picks.talents)


@call
def choices(studio: Studio) -> Choices:
    pack = studio.pack
    seats = {
        str(name): tryouts.seats(pack, name, lambda fighter: fighter.kind.branches)
        for name in pack.game.scenarios
    }
    return Choices(talent_trees.classes(pack), seats)


@call
def sheet(studio: Studio, build: Picks) -> talent_trees.Sheet:
    return talent_trees.sheet(_build(studio.pack, build))


@call
def legal(studio: Studio, build: Picks) -> list[str]:
    """The talents that it can still learn in that order, after a change of level or of rules."""
    kept = Build(studio.pack, build.unit, build.stats)
    for name in build.talents:
        kept = kept if kept.why_not(name) else kept.learn(name)
    return [*kept.talents]


@call_at_once
def estimate(
    studio: Studio,
    build: Picks | None,
    scenario: str,
    seat: str,
    fights: Annotated[int, Meta(ge=1, le=1_000)],
) -> tryouts.Showing:
    """With no build, it is of the scenario as written."""
    pack = studio.pack
    if build is None:
        return tryouts.showing(tryouts.as_written(pack, scenario, seat), fights)
    fighter = _build(pack, build).fighter
    return tryouts.showing(tryouts.seated(pack, scenario, seat, fighter), fights)


@call
def play(studio: Studio, build: Picks, scenario: str, seat: str) -> str:
    pack = studio.pack
    tryout = tryouts.seated(pack, scenario, seat, _build(pack, build).fighter)
    return matches.start(studio, tryout.pack, scenario, player=tryout.fighter)
