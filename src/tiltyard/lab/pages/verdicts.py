"""The pages of the gates, and of tuning to them."""

from collections.abc import Sequence

from tiltyard.lab.expectations import BREACHES
from tiltyard.lab.pages.blocks import (
    Chart,
    Heading,
    Listing,
    Note,
    Page,
    Table,
    Tone,
    both,
    count,
    effort_note,
    witness_note,
)
from tiltyard.lab.studies.gate import Finding, Gates, Judgement
from tiltyard.lab.studies.tune import Tuning
from tiltyard.packs.format.players import KINDS
from tiltyard.play.orders import NOTHING_TO_DECIDE

_TONES: dict[str, Tone] = {"pass": "good", "fail": "bad", "inconclusive": "doubt"}
_MOST_SHOWN = 12


def gates_page(result: Gates) -> Page:
    passed = sum(each.verdict == "pass" for each in result.gates)
    verb = "passes" if 1 in (passed, len(result.gates)) else "pass"
    page = Page(f"{result.game}: {passed} of {count(len(result.gates), 'gate')} {verb}")
    wanting = [each.name for each in result.gates if each.verdict != "pass"]
    if wanting and passed:
        page.add(Note(f"Not passing: {', '.join(wanting)}.", "bad"))
    for each in result.gates:
        _add_judgement(page, each)
    if result.effort.played or result.effort.reused or not result.audits:
        page.add(effort_note(result.effort))
    if result.audits:
        page.add(Note(f"Ran {count(result.audits, 'audit')}, whose own fights are not counted."))
    return page


def evidence(each: Judgement) -> list[str]:
    """In a line for each: what was measured, at the settings that matter most."""
    if each.entries is not None:
        return each.offenders or [f"entries that it is about: {each.entries:,}"]
    notable = [finding for finding in each.findings if finding.verdict != "pass"]
    is_brief = len(each.findings) <= len(KINDS)
    ends = each.findings if is_brief else [each.findings[0], each.findings[-1]]
    notable.sort(key=lambda finding: finding.verdict != "fail")
    lines = [_told(finding) for finding in notable or ends]
    if not notable and (between := len(each.findings) - len(ends)):
        lines.insert(1, f"... and it passes at {count(between, 'setting')} between ...")
    return lines


def pointers(each: Judgement, game: Sequence[str] = ()) -> list[Note]:
    """Where to see a failure, or what to do about a gate that could not be called."""
    if each.witness is not None:
        moment = [Note(f"It first breaks at {each.broken_at}.")] if each.broken_at else []
        return [witness_note(each.witness, game), *moment]
    if each.verdict != "inconclusive":
        return []
    if not each.findings:
        return [Note("No entry is one that it is about. Check its `every` and `where`.")]
    if any(finding.players_idle for finding in each.findings):
        return [Note(f"{NOTHING_TO_DECIDE} The gate shows nothing about them.")]
    near = "It is too near its limit to call. Move it clear, or allow more fights"
    always = "What must hold of every fight goes under `at_the_end`."
    return [Note(f"{near} with -n. {always}", brief=f"{near}. {always}")]


def _told(finding: Finding) -> str:
    at = "".join(f"{name} {value}: " for name, value in finding.at.items())
    if [figure.name for figure in finding.figures] == [BREACHES]:
        broken = finding.figures[0].estimate.value
        return f"{at}broken in {broken:,.0f} of {count(finding.fights, 'fight')}"
    figures = ", ".join(f"{f.name} {both(f.estimate, f.unit)}" for f in finding.figures)
    return f"{at}{figures}, in {count(finding.fights, 'fight')}"


def _add_judgement(page: Page, each: Judgement, game: Sequence[str] = ()) -> None:
    page.add(
        Heading(
            f"{each.verdict.upper()} {each.name}{f': {each.about}' * bool(each.about)}",
            _TONES[each.verdict],
        )
    )
    lines = evidence(each)
    more = [f"and {len(lines) - _MOST_SHOWN:,} more"] * (len(lines) > _MOST_SHOWN)
    page.add(Listing("\n".join([each.rule, *lines[:_MOST_SHOWN], *more])))
    for place, figure in enumerate(each.findings[0].figures if each.findings else ()):
        if figure.name == BREACHES and len(each.findings) == 1:
            continue
        at = {", ".join(f.at.values()) or figure.name: f.figures[place] for f in each.findings}
        points = {figure.name: {label: own.estimate for label, own in at.items()}}
        fights = {figure.name: {label: own.fight for label, own in at.items()}}
        across = ", ".join(each.findings[0].at)
        page.add(Chart(figure.name, figure.unit, points, across, lines=len(at) > 1, fights=fights))
    page.add(*pointers(each, game))


def tuning_page(result: Tuning, diff: str, game: Sequence[str], obstacle: str) -> Page:
    """`game` is as for `witness_note`, and `obstacle` is why there can be no `diff`."""
    if result.solved:
        news = "this passes every gate" if result.adjustments else "every gate passes as it is"
        page = Page(f"{result.game}: {news}")
    else:
        page = Page(f"{result.game}: none of {count(result.tried, 'setting')} passes every gate")
    for together in result.conflicts:
        cause = "cannot be met in these ranges" if len(together) == 1 else "conflict"
        page.add(Note(f"{' and '.join(together)} {cause}.", "bad"))
    if not (result.solved or result.conflicts):
        page.add(Note("Some come too near a limit to call. More fights may settle them.", "doubt"))
    if not result.solved:
        spans = (f"{name}: {len(v)} values, {v[0]} to {v[-1]}" for name, v in result.ranges.items())
        page.add(
            Note("It may need wider ranges or finer steps, as in NAME=10..15:0.25, than these:"),
            Listing("\n".join(spans)),
            Heading("The nearest miss" if result.adjustments else "Nothing tried does better"),
        )
    page.add(
        Table(["value", "from", "to"], [[a.path, a.before, a.after] for a in result.adjustments])
    )
    for each in result.gates:
        _add_judgement(page, each, game)
    if diff:
        page.add(Heading("The edit"), Listing(diff, is_a_diff=True))
    elif obstacle and result.solved and result.adjustments:
        page.add(Note(f"No edit is shown: {obstacle}.", "doubt"))
    page.add(effort_note(result.effort))
    return page
