"""Conformance cases for a port of a game, as JSON Lines."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from tiltyard.errors import InputError
from tiltyard.exchange.parity.forms import FIELDS, FORMAT
from tiltyard.exchange.parity.formula_cases import PIPED, Probe, fighters_of, setting_of
from tiltyard.exchange.parity.luck_cases import Plain, luck_cases
from tiltyard.exchange.products import Export, Request
from tiltyard.play.fight import Fight

MOST_EVENTS = 1_000_000
_USUAL_SCENARIOS = 8
_USUAL_FIGHTS = 3
_USUAL_EVENTS = 5_000
_CASES_OF_A_SCENARIO = 20
"""Of stats, and again of pipelines."""
_FIGHTERS_PROBED = 12
_MOST_NAMES_TOLD = 100


def as_vectors(request: Request) -> Export:
    sizes, left_out = _scenarios(request)
    count = request.fights
    if count is None:
        count = max(min(_USUAL_EVENTS // sum(sizes.values()), _USUAL_FIGHTS), 1)
    if count < 1:
        raise InputError("vectors need at least one fight of each scenario")
    if (events := count * sum(sizes.values())) > MOST_EVENTS:
        cause = f"that is about {events:,} events, and vectors hold up to {MOST_EVENTS:,}"
        raise InputError(f"{cause}; ask for fewer fights or scenarios")
    names, formulas, fights = set[str](), list[Plain](), list[str]()
    sampler = _Sampler()
    for scenario in sizes:
        for index in range(count):
            fight = _fight(request, scenario, index)
            opening = {"type": "fight", **setting_of(fight), "fighters": fighters_of(fight)}
            fights += map(_line, [opening, *(event.to_json() for event in fight.run().events)])
            if index == 0:
                formulas += sampler.cases(fight)
                names |= _keyed_names(fight)
    cases = [*luck_cases(request.seed, sorted(names)), *formulas]
    rules, left_out = fight.stage.rules, [*left_out, *sampler.left_out()]
    header = {
        "type": "header",
        "format": FORMAT,
        "game": str(request.pack.game.name or ""),
        "rules": request.pack.fingerprint,
        "step_s": None if fight.in_rounds else str(Fraction(*rules.step)),
        "hp_unit": str(Fraction(1, rules.health_scale)),
        "cases": len(cases),
        "fights": count * len(sizes),
        "fields": FIELDS,
        "left_out": left_out,
    }
    lines = [*map(_line, [header, *cases]), *fights]
    return Export("".join(lines).encode(), notes=[f"Left out {each}." for each in left_out])


def _fight(request: Request, scenario: str, index: int, *, record: bool = True) -> Fight:
    """Linking is most of the cost, so it shares the rules that its cases are explained by."""
    fight = Fight(request.pack, scenario, request.seed, index, explain=True)
    fight.world.journal.recording, fight.world.journal.explaining = record, False
    return fight


def _line(plain: Plain) -> str:
    return json.dumps(plain, separators=(",", ":")) + "\n"


def _scenarios(request: Request) -> tuple[dict[str, int], list[str]]:
    """Those to write, each with the events in its first fight, and what that leaves out."""
    pack = request.pack

    def size(name: str) -> int:
        return _fight(request, name, 0, record=False).run().event_count

    if request.scenarios:
        return {name: size(name) for name in map(pack.scenario_name, request.scenarios)}, []
    known = sorted(map(str, pack.game.scenarios))
    if not known:
        raise InputError("vectors are cut from fights, and this game has no scenario")
    tried = {name: size(name) for name in _spread(known, _USUAL_SCENARIOS)}
    kept: dict[str, int] = {}
    for name in sorted(tried, key=tried.__getitem__):
        if not kept or sum(kept.values()) + tried[name] <= _USUAL_EVENTS:
            kept[name] = tried[name]
    rest = [name for name in known if name not in kept]
    told = ", ".join(rest[:_MOST_NAMES_TOLD]) + ", ..." * (len(rest) > _MOST_NAMES_TOLD)
    note = f"{len(rest)} of {len(known)} scenarios, which --scenario can ask for: {told}"
    return dict(sorted(kept.items())), [note] * bool(rest)


def _spread(things: Sequence[str], most: int) -> list[str]:
    count = min(len(things), most)
    return [things[position * len(things) // count] for position in range(count)]


def _keyed_names(fight: Fight) -> set[str]:
    """The identities of the scenario's fighters and sides, and the labels of its streams."""
    stage = fight.stage
    fighters = (str(fighter.identity) for fighter in stage.fighters)
    return {*fighters, *map(str, stage.rules.sides), *stage.symbols.stream_labels}


class _Sampler:
    """Picks stats and hits that differ from those that it has picked already."""

    def __init__(self) -> None:
        self._seen: set[object] = set()
        self._passed_over = Counter[str]()

    def cases(self, fight: Fight) -> Iterator[Plain]:
        yield from self._stats(fight)
        yield from self._pipelines(fight)

    def left_out(self) -> list[str]:
        return [
            f"{count} more {sort} cases, beyond {_CASES_OF_A_SCENARIO} for each scenario"
            for sort, count in sorted(self._passed_over.items())
            if count
        ]

    def _stats(self, fight: Fight) -> list[Plain]:
        """At the start and half-way, when statuses have a part in them."""
        probe, found = Probe(fight), dict[object, Plain]()
        units = _spread([str(each.name) for each in fight.stage.fighters], _FIGHTERS_PROBED)
        for step in sorted({0, fight.now // 2}):
            for case in (case for unit in units for case in probe.stats(step, unit)):
                found.setdefault((case["stat"], str(case["steps"])), case)
        # One of each stat comes before a second of any, and the longer working before the shorter.
        fresh = [(sort, case) for sort, case in found.items() if sort not in self._seen]
        fresh.sort(key=lambda pair: -len(str(pair[1]["steps"])))
        ranks, turns = Counter[str](), dict[object, int]()
        for sort, case in fresh:
            turns[sort] = ranks[case["stat"]]
            ranks[case["stat"]] += 1
        chosen = self._take("stat", sorted(turns, key=turns.__getitem__))
        return [case for sort, case in found.items() if sort in chosen]

    def _pipelines(self, fight: Fight) -> Iterator[Plain]:
        found: dict[object, tuple[int, int]] = {}
        for event in fight.events:
            if event.kind in PIPED:
                luck = tuple(d.needed is not None and d.roll < d.needed for d in event.draws)
                sort = (event.kind, event.subject, event.flags, luck)
                found.setdefault(sort, (event.step, event.number))
        # Heals are the rarer, so they come first.
        fresh = [sort for sort in found if sort not in self._seen]
        fresh.sort(key=lambda sort: fight.events[found[sort][1]].kind != "heal")
        probe, chosen = Probe(fight), self._take("pipeline", fresh)
        for place in sorted(found[sort] for sort in chosen):
            if case := probe.pipeline(*place):
                yield case

    def _take(self, what: str, best_first: list[object]) -> set[object]:
        chosen = set(best_first[:_CASES_OF_A_SCENARIO])
        self._passed_over[what] += len(best_first) - len(chosen)
        self._seen |= chosen
        return chosen
