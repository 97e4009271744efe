"""What the workers do after an edit."""

from collections.abc import Collection
from functools import cache
from pathlib import Path

from msgspec import Struct

from tiltyard.errors import TiltyardError
from tiltyard.lab.edits import edits_between, shown
from tiltyard.lab.pages.verdicts import evidence
from tiltyard.lab.reach import touched_scenarios
from tiltyard.lab.running.bench import Bench
from tiltyard.lab.specimens import Specimen
from tiltyard.lab.studies.compare import Change
from tiltyard.lab.studies.estimate import Outlook, estimate
from tiltyard.lab.studies.gate import Docket
from tiltyard.packs.format.values import Name
from tiltyard.packs.pack import Pack
from tiltyard.studio.studies.labour import Line
from tiltyard.studio.versions import Version

MOST_SCENARIOS = 6
_WITH_NO_EDIT = 2
_MOST_LINES = 3


class Figures(Struct, frozen=True):
    """`edits` are the first few of `edit_count`. `more` touched scenarios are left out."""

    outlooks: list[Outlook] = []
    edits: list[Change] = []
    edit_count: int = 0
    touched: list[str] = []
    more: int = 0


class Ruling(Struct, frozen=True):
    """A gate's verdict on the `rules` with this fingerprint, which may also be `error`."""

    rules: str
    gate: str
    verdict: str
    evidence: list[str]
    fight: Specimen | None = None


def figures(line: Line, old: Version | None, new: Version, pinned: str | None, store: Path) -> None:
    before, after = old and old.pack, new.pack
    edits = list(edits_between(before.data, after.data)) if before else []
    touched = touched_scenarios(before, after) if before else []
    known = list(map(str, after.game.scenarios))
    wanted = dict.fromkeys([*(n for n in known if n == pinned), *touched]) or known[:_WITH_NO_EDIT]
    names = list(wanted)[:MOST_SCENARIOS]
    listed = [Change(e.path, shown(e.before), shown(e.after)) for e in edits[:_MOST_LINES]]
    with _bench(line, store) as first, _bench(line, store) as second:
        for outlooks in estimate((first, before) if before else None, (second, after), names):
            line.tell(Figures(outlooks, listed, len(edits), touched, len(wanted) - len(names)))


def gates(
    line: Line, old: Version | None, new: Version, known: Collection[tuple[str, str]], store: Path
) -> None:
    """The earlier verdicts come last, but for a gate that does not pass: did the edit break it?"""
    judged, docket_of = set(known), cache(lambda version: Docket(version.pack))

    def judge(version: Version | None, name: str) -> bool:
        """Whether it has just been found wanting."""
        if not version or (version.fingerprint, name) in judged:
            return False
        judged.add((version.fingerprint, name))
        if name not in version.pack.game.gates:
            return False
        line.tell(ruling := _ruling(bench, docket_of(version), version.fingerprint, name))
        return ruling.verdict != "pass"

    names = _in_order(new.pack, touched_scenarios(old.pack, new.pack) if old else [])
    with _bench(line, store) as bench:
        for name in names:
            if judge(new, name):
                judge(old, name)
        for name in names:
            judge(old, name)


def _bench(line: Line, store: Path) -> Bench:
    return Bench(jobs=1, store=store, progress=line.heed)


def _in_order(pack: Pack, touched: list[str]) -> list[str]:
    """Rules about content are quick, and audits are slow."""

    def turn(name: str) -> tuple[bool, bool, bool]:
        gate = pack.game.gates[Name(name)]
        return bool(gate.audit), bool(gate.scenario), gate.scenario not in touched

    return sorted(map(str, pack.game.gates), key=turn)


def _ruling(bench: Bench, docket: Docket, rules: str, name: str) -> Ruling:
    try:
        judged = docket.judge(bench, name)
    except TiltyardError as error:
        return Ruling(rules, name, "error", str(error).splitlines()[:_MOST_LINES])
    usual = next((figure.fight for each in judged.findings for figure in each.figures), None)
    fight = judged.witness.specimen if judged.witness else usual
    return Ruling(rules, name, judged.verdict, evidence(judged)[:_MOST_LINES], fight)
