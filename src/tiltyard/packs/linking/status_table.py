"""The statuses that a scenario reaches. Each starts as a shell, so they can name each other."""

from collections.abc import Mapping
from functools import cached_property
from math import lcm
from typing import NamedTuple

from tiltyard.engine import statuses, units
from tiltyard.engine.chance import CERTAIN
from tiltyard.engine.spans import Span
from tiltyard.engine.statuses import Status
from tiltyard.engine.vocabulary import Subject
from tiltyard.packs import limits
from tiltyard.packs.format import content
from tiltyard.packs.format.effects import Invoke, all_of
from tiltyard.packs.format.equipment import Gear
from tiltyard.packs.format.game import Game
from tiltyard.packs.format.values import Expression, Name
from tiltyard.packs.formulas.context import Context
from tiltyard.packs.linking.equipment import Piece, least_properties
from tiltyard.packs.linking.roster import Fighter
from tiltyard.packs.linking.spans import link_span
from tiltyard.packs.linking.symbols import Symbols
from tiltyard.packs.linking.words import DISABLED

FOREVER = "forever"
_STACKING = {
    "refresh": statuses.REFRESH,
    "stack": statuses.STACK,
    "replace": statuses.REPLACE,
    "longer": statuses.LONGER,
    "independent": statuses.INDEPENDENT,
    "strongest": statuses.STRONGEST,
}
_PREVENTS = {
    "acting": units.CANNOT_ACT,
    "moving": units.CANNOT_MOVE,
    "forced_moves": units.CANNOT_BE_MOVED,
    "targeting": units.CANNOT_BE_TARGETED,
    "deciding": units.CANNOT_DECIDE,
    "protecting": units.CANNOT_PROTECT,
}


class Wearing(NamedTuple):
    """`wearer` is one of the fighters that have this version of a passive."""

    piece: Piece
    wearer: Fighter | None


class StatusTable:
    def __init__(self, symbols: Symbols) -> None:
        self._symbols = symbols
        self._by_name: dict[tuple[str, object], Status] = {}
        self.worn: dict[Status, Wearing] = {}
        self.all: list[Status] = []
        self.unfilled: list[tuple[Status, content.Carried]] = []

    @cached_property
    def _invokers(self) -> set[Name]:
        """The passives that differ with their wearer's abilities."""
        return {
            name
            for name, entry in self._symbols.game.passives.items()
            for effects in (entry.effects, *(hook.effects for hook in entry.hooks))
            if any(isinstance(effect, Invoke) for effect in all_of(effects))
        }

    def status(self, name: Name) -> Status | None:
        game = self._symbols.game
        if name in game.passives and name not in game.statuses:
            fix = "give it to a unit under `passives`, or make it a status"
            self._symbols.problems.add(name.place, f"`{name}` is a passive, not a status", fix)
        elif self._symbols.knows(name, game.statuses, "status"):
            return self._named(name, game.statuses[name])
        return None

    def passive(
        self,
        name: Name,
        slot: str = "",
        properties: Mapping[str, int] | None = None,
        wearer: Fighter | None = None,
    ) -> Status | None:
        """Each version of an item is a passive of its own, with its properties as constants."""
        game = self._symbols.game
        if not self._symbols.knows(name, game.passives, "passive"):
            return None
        entry, values = game.passives[name], {}
        if isinstance(entry, Gear):
            values = least_properties(game) | dict(properties or {})
        version: tuple[object, ...] = (slot, *sorted(values.items()))
        if wearer and name in self._invokers:
            version += (*wearer.outfit.abilities, *(patch.key for patch in wearer.patches))
        status = self._named(name, entry, version)
        self.worn.setdefault(status, Wearing(Piece(name, slot, values), wearer))
        return status

    def _named(self, name: Name, entry: content.Carried, version: object = None) -> Status:
        if (name, version) not in self._by_name:
            tags = [*entry.tags, *[Name(DISABLED)] * ("acting" in entry.prevents)]
            self._by_name[name, version] = self.add(self._symbols.subject(name, tags), entry)
        return self._by_name[name, version]

    def add(self, subject: Subject, entry: content.Carried) -> Status:
        symbols = self._symbols
        timed = entry if isinstance(entry, content.Status) else None
        absorbs = timed is not None and _absorbs(timed)
        traits = sum(_PREVENTS[what] for what in set(entry.prevents))
        traits |= units.HAS_IMMUNITY * bool(entry.immune) | units.HAS_SILENCE * bool(entry.silences)
        traits |= units.HAS_BARRIER * absorbs | units.HAS_BLOCK * bool(timed and timed.blocks)
        stacking = self._stacking(timed) if timed else statuses.REFRESH
        most = limits.STACKS if stacking < statuses.INDEPENDENT else limits.COPIES_OF_A_STATUS
        if timed and (timed.max_stacks or 0) > most:
            cause = f"a unit holds at most {most:,} copies of a status"
            symbols.problems.add(timed.place, cause, "lower `max_stacks`")
        limited = sorted(symbols.game.resolve.most_statuses.items())
        status = Status(
            subject=subject,
            index=len(self.all),
            passive=timed is None,
            stacking=stacking,
            max_stacks=min(timed.max_stacks or most, most) if timed else 1,
            carry_over=self._carry_over(timed),
            magnitude_scale=symbols.health_scale if absorbs else lcm(symbols.precision, CERTAIN),
            traits=traits,
            immune=symbols.words(entry.immune, symbols.all_words, "status or tag"),
            silences=symbols.words(entry.silences, symbols.ability_words, "ability or tag"),
            persists=timed is None or timed.persists,
            quotas=[
                statuses.Quota(symbols.word(tag), n) for tag, n in limited if tag in entry.tags
            ],
        )
        self.all.append(status)
        self.unfilled.append((status, entry))
        return status

    def _carry_over(self, entry: content.Status | None) -> tuple[int, int]:
        if entry is None or entry.carry_over is None:
            return 0, 1
        if not 0 <= entry.carry_over.value <= 10:
            self._symbols.problems.add(entry.carry_over.place, "`carry_over` goes from 0% to 1000%")
            return 0, 1
        return entry.carry_over.value.as_integer_ratio()

    def _stacking(self, entry: content.Status) -> int:
        allowed = _stackings_for(self._symbols.game, entry)
        if entry.stacking is not None and entry.stacking not in allowed:
            cause = f"a barrier or a disabling status cannot stack by `{entry.stacking}`"
            self._symbols.problems.add(entry.place, cause, f"use {' or '.join(allowed)}")
        return _STACKING[stacking_of(self._symbols.game, entry)]


def stacking_of(game: Game, entry: content.Status) -> str:
    return entry.stacking or _stackings_for(game, entry)[0]


def _stackings_for(game: Game, entry: content.Status) -> list[str]:
    """Those that it may have, with its default first."""
    if game.control is not None and game.control.tag in entry.tags:
        return ["longer", "independent"]
    if _absorbs(entry):
        return ["independent", "refresh", "replace"]
    stacks = entry.blocks or (entry.max_stacks or 1) > 1
    return ["stack", *_STACKING] if stacks else list(_STACKING)


def _absorbs(entry: content.Status) -> bool:
    return (entry.absorbs or "false").lower() != "false"


def link_duration(symbols: Symbols, text: Expression, context: Context) -> Span:
    if text.lower() == FOREVER:
        fix = "write it in lower case, as a status's own `duration`"
        symbols.problems.add(text.place, f"`{text}` cannot be used here", fix)
        text = Expression("1 round" if symbols.in_rounds else "1s", text.place)
    return link_span(symbols, text, context, "duration", carried=True)
