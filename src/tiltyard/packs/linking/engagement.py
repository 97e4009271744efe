"""Linking a pursuer's conduct, and the system that runs it."""

from msgspec.structs import replace

from tiltyard.engine.engagement.conduct import Conduct, SearchLimits
from tiltyard.engine.engagement.cycle import PHASES, Timers
from tiltyard.engine.engagement.system import Engagement
from tiltyard.engine.space.geometry import FARTHEST, METRE
from tiltyard.engine.systems.gauntlet import CLEARED, GAUNTLET_CELLS
from tiltyard.engine.systems.steering import Steering
from tiltyard.packs import limits
from tiltyard.packs.format import engagement as written
from tiltyard.packs.format.effects import Selector
from tiltyard.packs.format.values import Expression
from tiltyard.packs.formulas.compiler import compile_formula
from tiltyard.packs.formulas.context import BOTH, Context
from tiltyard.packs.linking.layouts import length_of
from tiltyard.packs.linking.roster import constant_of
from tiltyard.packs.linking.selectors import flatten, link_selector, tighter
from tiltyard.packs.linking.spans import link_span
from tiltyard.packs.linking.symbols import Symbols

_FOE = Selector(side="foe")
_USUAL_ROWS = [_FOE, Selector(side="enemy", nearest=True)]


def sighted(symbols: Symbols, entry: written.Engagement, rows: list[Selector]) -> list[Selector]:
    """A pursuer's `engage` finds only those that it can see."""
    return [
        replace(
            flat,
            place=flat.place if flat.place.line else entry.place,
            within=tighter("min", flat.within, entry.sight),
            through_walls=False,
        )
        for flat in (flatten(symbols, row) for row in rows or _USUAL_ROWS)
    ]


def engagement_system(symbols: Symbols, steering: Steering) -> Engagement:
    legs = symbols.named_cells("gauntlet", count=GAUNTLET_CELLS) + CLEARED
    phases = [symbols.subject(name) for name in PHASES]
    return Engagement(steering, phases, symbols.named_cells("stage"), legs)


def link_conduct(symbols: Symbols, entry: written.Engagement) -> Conduct:
    _check(symbols, entry)
    own, search = _Figures(symbols, entry), _Figures(symbols, entry.search)
    context = Context("engagement", BOTH, choosing=True)
    ranged, melee = (
        symbols.words(names, symbols.ability_words, "ability or tag")
        for names in (entry.ranged, entry.melee)
    )
    return Conduct(
        timers=Timers(
            own.time("pursue"),
            own.time("confirm", least=0),
            own.time("breakoff"),
            own.time("assess_every"),
        ),
        search=SearchLimits(
            travel=search.length("travel"),
            viewpoints=search.count("viewpoints"),
            inspections=search.count("inspections"),
            time=search.time("time"),
            inspect=search.time("inspect"),
            lead=search.time("lead", least=0),
        ),
        watch=link_selector(symbols, sighted(symbols, entry, [_FOE])[0], context),
        ranged=ranged,
        melee=melee,
        close_to=compile_formula(symbols, entry.close_to, context, "close_to")[0],
        stagger=own.time("stagger", least=0),
        observe=own.time("observe"),
        memory=own.time("memory"),
        retry=own.time("retry"),
        clearance=own.time("clearance", least=0),
        longest_route=own.length("longest_route", least=1),
        footprint=own.length("footprint", least=1),
        region=own.length("region", least=1),
        earshot=own.length("earshot"),
        regroup=own.length("regroup"),
    )


def _check(symbols: Symbols, entry: written.Engagement) -> None:
    report, plane = symbols.problems.add, symbols.game.plane
    if symbols.tiles or symbols.in_rounds or (plane and plane.directions == "compass"):
        cause = "an `engagement` needs real time, and a plane that is walked in any direction"
        report(entry.place, cause)
    if not (entry.ranged or entry.melee):
        fix = "name its attacks, or their tags, under `ranged` or `melee`"
        report(entry.place, "nothing would ever confirm this unit's fight", fix)
    for name in set(entry.ranged) & set(entry.melee):
        report(entry.place, f"`{name}` is under both `ranged` and `melee`")


class _Figures:
    """The constants of one record, by key."""

    def __init__(self, symbols: Symbols, record: written.Engagement | written.Search) -> None:
        self._symbols = symbols
        self._record = record

    def time(self, key: str, *, least: int = 1) -> int:
        text: Expression | None = getattr(self._record, key)
        span = link_span(self._symbols, text, Context("engagement", BOTH), key)
        if text is not None and span.varies:
            cause = f"`{key}` must be a constant, and `{text}` is not"
            self._symbols.problems.add(text.place, cause, "it can read parameters")
        elif text is not None and span.fixed < least:
            self._symbols.problems.add(text.place, f"`{key}` must be at least a step")
        return max(int(span.fixed), least)

    def length(self, key: str, *, least: int = 0) -> int:
        text: Expression = getattr(self._record, key)
        if constant_of(self._symbols, text) is None:
            return METRE
        value = length_of(self._symbols, text)
        if not least * METRE <= value <= FARTHEST:
            cause = f"`{key}` goes from {least} to {FARTHEST // METRE:,}, and this is `{text}`"
            self._symbols.problems.add(text.place, cause)
            return METRE
        return value

    def count(self, key: str) -> int:
        text: Expression = getattr(self._record, key)
        value = constant_of(self._symbols, text) or 0
        if value.denominator != 1 or not 0 <= value <= limits.STACKS:
            cause = f"expected a whole number from 0 to {limits.STACKS:,}, found `{text}`"
            self._symbols.problems.add(text.place, cause)
            return 0
        return int(value)
