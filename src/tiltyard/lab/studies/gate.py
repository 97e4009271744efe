"""A pack's principles, judged: pass, fail or inconclusive."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct

from tiltyard.errors import InputError, suggest
from tiltyard.lab.arguments import Texts, listed
from tiltyard.lab.audits import run_audit
from tiltyard.lab.content_rules import offenders
from tiltyard.lab.expectations import Case, cases_of
from tiltyard.lab.quantities import check_fights
from tiltyard.lab.running.bench import Bench, Effort
from tiltyard.lab.samples import Sample, play
from tiltyard.lab.specimens import Specimen
from tiltyard.lab.statistics import Estimate, z_for
from tiltyard.lab.witnesses import Witness, first_moment, witness
from tiltyard.packs.format.lab import Gate
from tiltyard.packs.pack import Pack
from tiltyard.packs.variants import Changes

RISK = 0.05
"""The most that the chance of any wrong pass or fail, among all the gates, comes to."""
FIRST_LOOK = 1000
MOST_FIGHTS = 64_000
_GROWTH = 4

Verdict = Literal["pass", "fail", "inconclusive"]


class Figure(Struct, frozen=True):
    name: str
    unit: str
    estimate: Estimate
    fight: Specimen


class Finding(Struct, frozen=True):
    """A gate at one setting of its parameters. With `players_idle`, it cannot pass."""

    at: dict[str, str]
    verdict: Verdict
    fights: int
    figures: list[Figure]
    players_idle: bool


class Judgement(Struct, frozen=True):
    """A gate on fights has `findings`. One on content has the `offenders` among its `entries`.

    `broken_at` is the moment at which the witness first breaks what should `always` hold.
    """

    name: str
    about: str
    rule: str
    verdict: Verdict
    findings: list[Finding] = []
    entries: int | None = None
    offenders: list[str] = []
    witness: Witness | None = None
    broken_at: str | None = None


class Gates(Struct, frozen=True):
    """`effort` leaves out the time and the fights of its `audits`, which play for themselves."""

    game: str
    seed: str
    passed: bool
    gates: list[Judgement]
    effort: Effort
    audits: int


def chosen_gates(pack: Pack, names: Sequence[str]) -> dict[str, Gate]:
    gates = {str(name): gate for name, gate in pack.game.gates.items()}
    if not gates:
        scenario, entry = next(iter(pack.game.scenarios.items()), ("SCENARIO", None))
        expect = f"win_rate({next(iter(entry.sides)) if entry else 'SIDE'}) >= 40%"
        example = f"gates: {{fair: {{scenario: {scenario}, expect: {expect}}}}}"
        raise InputError(f"{pack.title} has no `gates`; add one such as `{example}`")
    for name in names:
        if name not in gates:
            raise InputError(f"unknown gate `{name}`; {suggest(name, gates)}")
    return {name: gates[name] for name in names or gates}


def gate(
    bench: Bench,
    pack: Pack,
    names: Texts = (),
    *,
    fights: int = MOST_FIGHTS,
    seed: int = 0,
    replays: str | Path | None = None,
    turning_to: Callable[[str, int, int], object] = lambda name, done, total: None,
) -> Gates:
    """`turning_to` hears of each gate that the bench does not play, since an audit may be long."""
    folder = None if replays is None else Path(replays)
    gates = chosen_gates(pack, listed(names))
    of_fights = {name: each for name, each in gates.items() if each.scenario is not None}
    judged = {each.name: each for each in judge(bench, pack, of_fights, {}, fights, seed, folder)}
    effort = bench.effort()  # before any audit, whose time would spoil the rate
    for name, each in gates.items():
        if name not in judged:
            turning_to(name, len(judged), len(gates))
            judged[name] = _of_content(pack, name, each)
    judgements = [judged[name] for name in gates]
    passed = all(each.verdict == "pass" for each in judgements)
    audits = sum(each.audit is not None for each in gates.values())
    return Gates(pack.title, str(seed), passed, judgements, effort, audits)


class Docket:
    """A pack's gates, to judge one at a time. Each gets the verdict that `gate` would give it."""

    def __init__(self, pack: Pack, seed: int = 0) -> None:
        self._pack, self._seed = pack, seed
        cases = (
            case for each in pack.game.gates.values() for case in cases_of(pack, each, {}, seed)
        )
        self._z = sureness(list(cases), MOST_FIGHTS)

    def judge(self, bench: Bench, name: str) -> Judgement:
        gates = chosen_gates(self._pack, [name])
        return judge(bench, self._pack, gates, {}, MOST_FIGHTS, self._seed, z=self._z)[0]


def looks(most: int) -> list[int]:
    counts = [FIRST_LOOK * _GROWTH**power for power in range(16)]
    return [*(count for count in counts if count < most), most]


def sureness(cases: Sequence[Case], most: int) -> float:
    """The `z` that shares the risk among every statistic, at every look that it may get."""
    return z_for(RISK / max(sum(case.statistics for case in cases), 1) / len(looks(most)))


def judge(
    bench: Bench,
    pack: Pack,
    gates: dict[str, Gate],
    changes: Changes,
    most: int,
    seed: int,
    replays: Path | None = None,
    z: float | None = None,
) -> list[Judgement]:
    """Only what is still in doubt gets more fights. `z` is their own `sureness` unless given."""
    check_fights(most)
    cases = {name: cases_of(pack, each, changes, seed) for name, each in gates.items()}
    doubtful = [case for own in cases.values() for case in own]
    limits = {case: gates[name].fights or most for name, own in cases.items() for case in own}
    z, samples, played = z or sureness(doubtful, most), dict[Case, Sample](), 0
    for count in looks(most):
        trials = [case.trial(min(count, limits[case]) - played, played) for case in doubtful]
        for case, sample in zip(doubtful, play(bench, pack, trials), strict=True):
            samples[case] = samples[case] + sample if played else sample
        doubtful = [
            case
            for case in doubtful
            if count < limits[case] and case.wants_more(samples[case], z, most)
        ]
        played = count
    changed = (
        pack.with_overrides(changes)
        if changes and any(g.scenario is None for g in gates.values())
        else pack
    )
    return [
        _of_content(changed, name, each)
        if each.scenario is None
        else _of_fights(pack, name, each, {c: samples[c] for c in cases[name]}, z, replays)
        for name, each in gates.items()
    ]


def _of_content(pack: Pack, name: str, rule: Gate) -> Judgement:
    entries, found = run_audit(pack, rule.audit) if rule.audit else offenders(pack, rule)
    # A rule that is about nothing has most likely been miswritten.
    verdict: Verdict = "fail" if found else "pass" if entries else "inconclusive"
    text = f"of {rule.every}{f' where {rule.where}' if rule.where else ''}: {rule.holds}"
    text = f"the audit {rule.audit}" if rule.audit else text
    return Judgement(name, str(rule.about or ""), text, verdict, entries=entries, offenders=found)


def _of_fights(
    pack: Pack, name: str, rule: Gate, samples: dict[Case, Sample], z: float, replays: Path | None
) -> Judgement:
    findings, shown, moment = [], None, None
    for case, sample in samples.items():
        margin = case.margin(sample, z)
        # Players who had nothing to decide have shown nothing about how it is played.
        holds = margin.low >= 0 and not sample.players_idle
        verdict: Verdict = "pass" if holds else "fail" if margin.high < 0 else "inconclusive"
        measured = zip(case.figures(sample, z), case.specimens(sample), strict=True)
        figures = [Figure(*figure, fight) for figure, fight in measured]
        findings.append(Finding(case.at, verdict, len(sample), figures, sample.players_idle))
        if verdict == "fail" and shown is None:
            shown = witness(pack, sample.setup, case.worst_fight(sample), name, replays)
            moment = first_moment(pack, sample.setup, shown.index) if rule.always else None
    verdicts = {finding.verdict for finding in findings}
    worst: Verdict = (
        "fail" if "fail" in verdicts else "pass" if verdicts == {"pass"} else "inconclusive"
    )
    text = str(
        rule.expect or (f"always {rule.always}" if rule.always else f"at the end {rule.at_the_end}")
    )
    return Judgement(
        name, str(rule.about or ""), text, worst, findings, witness=shown, broken_at=moment
    )
