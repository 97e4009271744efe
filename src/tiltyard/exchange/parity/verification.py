"""Checking a trace against the rules. It holds one fight at a time, and stops at a difference."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from msgspec import structs

from tiltyard.errors import InputError, PackError
from tiltyard.exchange.parity import forms, luck_cases
from tiltyard.exchange.parity.differences import Account
from tiltyard.exchange.parity.forms import FightLine, Header, LoggedEvent, Setting
from tiltyard.exchange.parity.formula_cases import Probe, fighters_of, setting_of
from tiltyard.exchange.parity.likeness import mismatches_in
from tiltyard.exchange.parity.luck_cases import Plain
from tiltyard.exchange.parity.matching import Matcher
from tiltyard.exchange.parity.sightings import Clock, Scope
from tiltyard.exchange.parity.traces import Entry, Source, Trace, check_agreement
from tiltyard.exchange.parity.verdicts import Coverage, Difference, Verdict
from tiltyard.lab.explanations import explain_event, explain_stat
from tiltyard.packs.pack import Pack
from tiltyard.play.fight import Fight

_SPARE_EVENTS = 10_000
"""With this many more events than Tiltyard has, a fight differs, and no more need be read."""
_MOST_MISMATCHES = 10


def verify(pack: Pack, source: Source, **terms: Any) -> Verdict:
    trace = Trace(source, {key: value for key, value in terms.items() if value is not None})
    verdict = Verdict(trace.name)
    verdict.difference = next(_differences(pack, trace, verdict), None)
    if verdict.ok and not (verdict.events or verdict.cases):
        raise InputError(
            f"{trace.name}: nothing was compared; no fight has an event of its `kinds`"
        )
    return verdict


def _differences(pack: Pack, trace: Trace, verdict: Verdict) -> Iterator[Difference]:
    """Each header starts a section of its own, so that traces can be joined end to end."""
    section = None
    for entry in trace:
        if isinstance(entry.content, Header):
            if section is not None:
                yield from section.finish()
            section = _Section(pack, trace, entry.content, verdict, entry.line)
        else:
            section = section or _Section(pack, trace, trace.terms, verdict, entry.line)
            yield from section.read(entry)
    if section is None:
        raise InputError(f"{trace.name}: the trace is empty")
    yield from section.finish()


class _Section:
    def __init__(self, pack: Pack, trace: Trace, header: Header, verdict: Verdict, line: int):
        self._pack, self._trace, self._header, self._verdict = pack, trace, header, verdict
        self._scope = Scope(header, verdict)
        self._line = line
        self._fights = self._cases = 0
        self._fight: Fight | None = None
        self._entries: list[Entry] = []
        self._probed: tuple[object, Probe] | None = None
        if header.rules not in (None, pack.fingerprint):
            verdict.note(f"The trace is of rules {header.rules}, and these are {pack.fingerprint}.")
        if header.tolerance:
            verdict.note(f"Numbers may be off by {header.tolerance:g}.")
        for kind in header.kinds or ():
            verdict.kinds.setdefault(kind, Coverage())

    def read(self, entry: Entry) -> Iterator[Difference]:
        content = entry.content
        if isinstance(content, LoggedEvent):
            if self._fight is None:
                if self._fights:
                    raise self._trace.error("events must come straight after their `fight` line")
                yield from self._open(FightLine())
            assert self._fight is not None
            self._line = entry.line
            if self._scope.takes(content.kind):
                self._entries.append(entry)
            if len(self._entries) > self._fight.event_count + _SPARE_EVENTS:
                yield from self._close()
        else:
            yield from self._close()
            self._line = entry.line
            yield from self._open(content) if isinstance(content, FightLine) else self._case(entry)

    def finish(self) -> Iterator[Difference]:
        yield from self._close()
        header = self._header
        if not (self._fights or self._cases):
            raise self._trace.error("the trace has a header, and nothing under it", self._line)
        fights = 1 if header.fights is None else header.fights
        for what, count, due in (
            ("fights", self._fights, fights),
            ("cases", self._cases, header.cases),
        ):
            if due is not None and count != due:
                yield Difference(
                    sort="count",
                    line=self._line,
                    summary=f"the number of {what} is {count}, and should be {due}",
                    likely_cause=f"the trace stops early, or the header's `{what}` is wrong",
                )

    @contextmanager
    def _blaming_the_line(self) -> Iterator[None]:
        try:
            yield
        except PackError as error:
            causes = ("; ".join(filter(None, problem[1:])) for problem in error.problems)
            raise self._trace.error("\n".join(causes)) from None
        except InputError as error:
            raise self._trace.error(error) from None

    def _setting(self, own: Setting, position: int) -> tuple[str | None, int, int, list[Plain]]:
        """With no `index` of their own, fights count up from the header's."""
        header = self._header
        check_agreement(own, self._trace.terms, ("scenario", "seed", "commands"))
        return (
            header.scenario if own.scenario is None else own.scenario,
            int((header.seed or 0) if own.seed is None else own.seed),
            (header.index or 0) + position if own.index is None else own.index,
            (header.commands or []) if own.commands is None else own.commands,
        )

    def _begin(self, scenario: str | None, seed: int, index: int, commands: list[Plain]) -> Fight:
        fight = Fight(self._pack, scenario, seed, index)
        for command in commands:
            fight.command(command)
        return fight

    def _open(self, opening: FightLine) -> Iterator[Difference]:
        if self._fights and self._header.fights is None:
            cause = "a trace of several fights must say how many, so that a short one cannot pass"
            raise self._trace.error(f"{cause}; give `fights` in its header, or -n")
        with self._blaming_the_line():
            fight = self._begin(*self._setting(opening, self._fights))
        self._fights += 1
        if opening.fighters is not None:
            theirs, ours = {"fighters": opening.fighters}, {"fighters": fighters_of(fight)}
            if difference := self._compare("the fighters differ at the start", theirs, ours):
                self._verdict.fight = fight
                yield structs.replace(difference, **setting_of(fight), time_s=0)
        self._fight = fight.run()

    def _close(self) -> Iterator[Difference]:
        fight, entries, header, verdict = self._fight, self._entries, self._header, self._verdict
        if fight is None:
            return
        self._fight, self._entries = None, []
        first = entries[0].content if entries else None
        clock = Clock(fight, first if isinstance(first, LoggedEvent) else None)
        theirs = self._scope.theirs(self._trace, entries, clock)
        ours = self._scope.ours(fight.events, clock)
        if header.order == "any":
            verdict.note(f"Order within a {'round' if clock.counts_rounds else 'step'} is free.")
        matcher = Matcher(theirs, ours, header.tolerance, in_order=header.order == "exact")
        parting = matcher.first_parting()
        for kind, count in Counter(each.kind for each in matcher.agreed).items():
            verdict.kinds[kind].events += count
        if parting is None:
            verdict.fights += 1
        else:
            verdict.fight = fight
            yield Account(fight, header, clock, theirs, self._line).difference(parting)

    def _case(self, entry: Entry) -> Iterator[Difference]:
        case, verdict = entry.content, self._verdict
        self._cases += 1
        with self._blaming_the_line():
            ours = self._answer(case)
        theirs = {key: getattr(case, key) for key in entry.given if getattr(case, key) is not None}
        theirs.pop("commands", None)
        for key in theirs.keys() & {"input", "output", "key", "luck", "bits"}:
            theirs[key] = luck_cases.word(int(theirs[key], 16))
        if "seed" in theirs:
            theirs["seed"] = str(theirs["seed"])
        sort = ours["type"]
        exact = not isinstance(case, Setting)
        difference = self._compare(f"this `{sort}` case differs", theirs, ours, exact=exact)
        if difference is None:
            verdict.cases[sort] = verdict.cases.get(sort, 0) + 1
        elif isinstance(case, forms.StatCase | forms.PipelineCase):
            yield self._with_working(difference, case)
        else:
            yield difference

    def _answer(self, case: forms.Line) -> Plain:
        match case:
            case forms.KeyCase():
                return luck_cases.key_case(case.name)
            case forms.MixCase():
                return luck_cases.mix_case(int(case.input, 16))
            case forms.LuckCase():
                return luck_cases.luck_case(int(case.seed), case.index, case.identity)
            case forms.RollCase():
                return luck_cases.roll_case(
                    int(case.luck, 16), case.stream, case.number, case.sides
                )
            case forms.StatCase():
                return self._probe(case).stat(case.step, case.unit, case.stat)
        assert isinstance(case, forms.PipelineCase)
        found = self._probe(case).pipeline(case.step, case.event)
        # Under other rules, the fight may have gone another way by then.
        return found or {"type": "pipeline", **setting_of(self._probe(case).fight)}

    def _probe(self, case: Setting) -> Probe:
        setting = self._setting(case, 0)
        if self._probed is None or self._probed[0] != setting:
            self._probed = setting, Probe(self._begin(*setting))
        return self._probed[1]

    def _with_working(
        self, difference: Difference, case: forms.StatCase | forms.PipelineCase
    ) -> Difference:
        fight = self._verdict.fight = self._probe(case).fight
        difference = structs.replace(difference, **setting_of(fight))
        if isinstance(case, forms.StatCase):
            working = explain_stat(fight, case.unit, case.stat, case.step)
        elif self._probe(case).pipeline(case.step, case.event):
            working = explain_event(fight, case.event)
            difference = structs.replace(difference, event=case.event)
        else:
            cause = f"event {case.event} is no hit or heal of step {case.step} under these rules"
            return structs.replace(difference, mismatches=(), likely_cause=cause)
        return structs.replace(difference, time_s=working.time_s, explanation=working)

    def _compare(
        self, summary: str, theirs: Plain, ours: Plain, *, exact: bool = False
    ) -> Difference | None:
        found = [*mismatches_in(theirs, ours, 0 if exact else self._header.tolerance, "")]
        if not found:
            return None
        shown = tuple(found[:_MOST_MISMATCHES])
        return Difference(sort="case", line=self._line, summary=summary, mismatches=shown)
