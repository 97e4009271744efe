"""What a card says of its entry: the tooltip, or the like for a kind that has none."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec import structs

from tiltyard.exchange.reference import kinds
from tiltyard.exchange.reference.kinds import Entry
from tiltyard.exchange.reference.ladders import MOST_RUNGS, ladder_of
from tiltyard.exchange.reference.listings import ABOUT
from tiltyard.exchange.reference.manual import Ladder
from tiltyard.lab.tooltips.book import Tooltips
from tiltyard.lab.tooltips.openings import Openings
from tiltyard.lab.tooltips.values import Tooltip
from tiltyard.lab.tooltips.wording import lines_of, spoken
from tiltyard.packs.format.content import Passive, Unit
from tiltyard.packs.format.equipment import Gear
from tiltyard.packs.format.plane import Formation
from tiltyard.packs.format.scenarios import Instance, Scenario
from tiltyard.packs.format.talents import Talent
from tiltyard.packs.format.tiles import Terrain
from tiltyard.packs.format.values import Name
from tiltyard.packs.pack import Pack
from tiltyard.play.events import figure

_NO_OPENING = "A formula of its stats fails unless a scenario gives other values."


class Told(NamedTuple):
    """`about` is one of the `lines`, unless it is empty."""

    about: str
    lines: Sequence[str]
    properties: Mapping[str, int] = {}
    stats: Mapping[str, str] = {}
    ladder: Ladder | None = None


class Teller:
    def __init__(self, pack: Pack) -> None:
        self._tooltips = Tooltips(pack)
        self._stats = pack.game.stats
        self._symbols = pack.symbols()
        self._openings = Openings(self._symbols)

    def of(self, entry: Entry) -> Told:
        # A unit's or a scenario's inherited `about` describes the template, and is not written.
        about = str(getattr(entry.record, ABOUT) or "") if ABOUT in entry.written else ""
        match record := entry.record:
            case Unit():
                stats = self._opening(entry.name)
                lines = [about, *_headed(Responses=" ".join(record.responses))]
                return Told(about, [*lines, _NO_OPENING * (stats is None)], stats=stats or {})
            case Scenario():
                return Told(about, [about])
            case Formation():
                return Told(about, [about, *_formation(record)])
            case Terrain():
                pulses = Passive(about=record.about, effects=record.effects)
                tip = self._tooltips.of_stand_in(entry.name, pulses)
                return Told(tip.about, [*_untagged(tip), *_terrain(record)])
            case Talent():
                return self._talent(entry.name, record)
        section = kinds.PASSIVES if entry.kind is kinds.REACTIONS else entry.kind
        tip, rungs = self._tooltips.ladder(f"{section.key}.{entry.name}", MOST_RUNGS)
        return Told(tip.about, _untagged(tip), tip.properties, ladder=ladder_of(rungs))

    def _opening(self, unit: str) -> dict[str, str] | None:
        """Its stats and pools that are not 0."""
        self._symbols.named_parts = 0  # that limit is for one link
        if (view := self._openings.of(Instance(unit=Name(unit)))) is None:
            return None
        shown = {}
        for name in self._stats:
            if name in view.attributes:
                shown[spoken(name)] = spoken(view.attributes[name])
            elif value := view.stats[name]:
                percent = self._symbols.stats[name].percent
                shown[spoken(name)] = f"{_rounded(100 * value)}%" if percent else _rounded(value)
        pools = view.pools.items()
        return shown | {f"{spoken(name)} (pool)": _rounded(level) for name, level in pools if level}

    def _talent(self, name: str, talent: Talent) -> Told:
        patches = [talent.patch] if talent.patch else []
        gift = Gear(about=talent.about, modify=talent.modify, patches=patches)
        tip = self._tooltips.of_stand_in(name, gift)
        needs = f"{talent.needs} of its branch" * bool(talent.needs)
        gives = spoken(talent.grant or talent.passive or "")
        lent = "" if tip.about else self._about_what_it_gives(talent)
        return Told(tip.about or lent, [lent, *_untagged(tip), *_headed(Gives=gives, Needs=needs)])

    def _about_what_it_gives(self, talent: Talent) -> str:
        if talent.grant:
            return self._tooltips.about(f"abilities.{talent.grant}")
        return self._tooltips.about(f"passives.{talent.passive}") if talent.passive else ""


def _rounded(value: float) -> str:
    """As a tooltip rounds, unless that would leave nothing."""
    return figure(round(value, 2) or value)


def _untagged(tip: Tooltip) -> list[str]:
    """A card shows tags by itself."""
    return list(lines_of(structs.replace(tip, tags=[])))


def _headed(**facts: object) -> Iterable[str]:
    return [f"{spoken(label)}: {fact}" for label, fact in facts.items() if fact]


def _formation(formation: Formation) -> Iterable[str]:
    return _headed(
        Takes=f"{formation.at_least} or more allies, each within {formation.within} of another",
        Gives=spoken(formation.status),
    )


def _terrain(terrain: Terrain) -> Iterator[str]:
    if terrain.blocks:
        yield "No one can stand on it."
    yield from _headed(
        Cover=terrain.cover, HP=terrain.hp, Pulses_every=terrain.every, Lasts=terrain.duration
    )
