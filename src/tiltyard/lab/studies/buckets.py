"""Where each side's damage comes from, by bucket and by source, and how soon it kills."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from math import log, prod
from statistics import fmean

from msgspec import Struct

from tiltyard.engine import journal, vocabulary
from tiltyard.errors import InputError
from tiltyard.packs.pack import Pack
from tiltyard.play.events import time_of
from tiltyard.play.fight import Fight

BASE = "base"


class Shares(Struct, frozen=True):
    """Each mapping sums to 1. `time_to_kill` runs from an enemy's first wound to its fall.

    `bucket_fights` and `source_fights` have the index of the fight in which each did most.
    """

    damage: float
    time_to_kill: float | None
    buckets: dict[str, float]
    sources: dict[str, float]
    bucket_fights: dict[str, int]
    source_fights: dict[str, int]


class Buckets(Struct, frozen=True):
    game: str
    scenario: str
    seed: str
    fights: int
    time_unit: str
    sides: dict[str, Shares]


def shares_of(dealt: float, factors: dict[str, float], rest: str) -> dict[str, float]:
    """What the factors add is shared by their logarithms, so that their order does not matter."""
    whole = prod(factors.values())
    each = dealt if whole == 1 else (dealt - dealt / whole) / log(whole)
    return {rest: dealt / whole, **{name: each * log(by) for name, by in factors.items()}}


class _Peaks:
    """The fight in which each of some running totals moved most."""

    def __init__(self) -> None:
        self.fights: dict[str, int] = {}
        self._most: dict[str, float] = {}
        self._last: dict[str, float] = {}

    def note(self, totals: Mapping[str, float], index: int) -> None:
        for name, total in totals.items():
            if (moved := abs(total - self._last.get(name, 0))) > self._most.get(name, 0):
                self._most[name], self.fights[name] = moved, index
        self._last = dict(totals)


class _Ledger:
    def __init__(self) -> None:
        self._bucket_peaks, self._source_peaks = _Peaks(), _Peaks()
        self.buckets: defaultdict[str, float] = defaultdict(float)
        self.sources = Counter[str]()
        self.kills: list[float] = []

    def end_fight(self, index: int) -> None:
        self._bucket_peaks.note(self.buckets, index)
        self._source_peaks.note(self.sources, index)

    def shares(self, fights: int, scale: int, order: list[str]) -> Shares:
        total = self.sources.total()
        return Shares(
            damage=total / scale / fights,
            time_to_kill=fmean(self.kills) if self.kills else None,
            buckets={name: self.buckets[name] / total for name in order if total},
            sources={name: dealt / total for name, dealt in self.sources.most_common()},
            bucket_fights=self._bucket_peaks.fights,
            source_fights=self._source_peaks.fights,
        )


def buckets(pack: Pack, scenario: str | None = None, *, fights: int = 20, seed: int = 0) -> Buckets:
    if fights < 1:
        raise InputError("it takes at least one fight")
    stage = pack.stage(scenario, explaining=True)
    ledgers = [_Ledger() for _ in stage.rules.sides]
    for index in range(fights):
        _enter(Fight(pack, scenario, seed, index, explain=True).run(), ledgers)
        for ledger in ledgers:
            ledger.end_fight(index)
    order = [BASE, *map(str, pack.game.hit.buckets)]
    sides = {
        name: ledger.shares(fights, stage.rules.health_scale, order)
        for name, ledger in zip(stage.rules.sides, ledgers, strict=True)
    }
    unit = "rounds" if stage.symbols.in_rounds else "s"
    return Buckets(pack.title, stage.name, str(seed), fights, unit, sides)


def _enter(fight: Fight, ledgers: list[_Ledger]) -> None:
    world, game, first_wound = fight.world, fight.pack.game, dict[str, int]()
    steps = {str(name) for name in game.hit.buckets if name not in game.tags or name in game.damage}
    word_of = fight.stage.symbols.cell_if_used
    tags = {str(name): word_of("word", name) for name in game.hit.buckets if name not in steps}
    for event in world.journal.events:
        side = world.units[event.source].side
        if event.kind is vocabulary.DAMAGE and event.amount:
            first_wound.setdefault(event.target_name, event.step)
        if side >= len(ledgers) or side == world.units[event.target].side:
            continue
        ledger = ledgers[side]
        if event.kind is vocabulary.DAMAGE and event.amount:
            rest = next((tag for tag, word in tags.items() if event.subject.has(word)), BASE)
            for name, share in shares_of(event.amount, _factors(event, steps), rest).items():
                ledger.buckets[name] += share
            ledger.sources[event.subject.name] += event.amount
        elif event.kind is vocabulary.FALL:
            began = first_wound.pop(event.target_name, event.step)
            ledger.kills.append(time_of(world.rules, event.step - began))


def _factors(event: journal.Event, steps: set[str]) -> dict[str, float]:
    """The last line of each name, since a step comes after any named value or input."""
    values = {note.label: note.value for note in event.working.root.notes if note.label in steps}
    return {name: v[0] / v[1] for name, v in values.items() if v is not None and v[0] > 0}
