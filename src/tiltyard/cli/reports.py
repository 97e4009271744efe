"""How a fight, its diagnosis, a preview and an explanation look in the terminal."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from tiltyard.cli.output import heading, say, say_wrapped, table
from tiltyard.lab.attempts import Comparison
from tiltyard.lab.diagnosis import Diagnosis, Fall, Finding, Moment
from tiltyard.lab.digests import digest
from tiltyard.lab.explanations import Explanation
from tiltyard.lab.floor_plans import FloorPlan
from tiltyard.lab.foes import Action, Foe, notes_of
from tiltyard.lab.narration import decimals_of, outcome_of, sentence
from tiltyard.lab.preview import Preview
from tiltyard.lab.questions import outline
from tiltyard.lab.sketches import Sketch
from tiltyard.lab.telling import short_telling
from tiltyard.packs.linking.players import kinds_of
from tiltyard.play.events import Line, Number, figure
from tiltyard.play.fight import Fight
from tiltyard.play.orders import who_plays

_LEAD_UP_SHOWN = 4
_COLOURS = {
    "fall": "red",
    "lost": "red",
    "heal": "green",
    "revive": "green",
    "use": "cyan",
    "refuse": "yellow",
    "fizzle": "yellow",
    "interrupt": "yellow",
    "brownout": "yellow",
    "shutdown": "yellow",
    "operate": "magenta",
    "expose": "magenta",
    "directive": "magenta",
    "announce": "magenta",
    "phase": "blue",
    "leave": "magenta",
    "stage": "magenta",
}


def show_title(fight: Fight) -> None:
    training = " (training, no rewards)" if fight.training else ""
    say(
        f"{fight.pack.title}, {fight.scenario}: fight {fight.index} of seed {fight.seed}{training}",
        bold=True,
    )
    for line in who_plays(kinds_of(fight.pack.game, fight.stage.scenario)):
        say(line)


def show_notes(fight: Fight) -> None:
    """What the scenario tells whoever plays it, such as instructions."""
    for title, lines in notes_of(fight.stage.scenario).items():
        heading(title.replace("_", " ").capitalize())
        for line in lines:
            say_wrapped("  - ", line.split())


def stamp(time_s: Number, fight: Fight) -> str:
    """A time for the head of a line, as wide as any other."""
    decimals = decimals_of(fight)
    return f"round {time_s:<2}" if fight.in_rounds else f"{time_s:{decimals + 5}.{decimals}f}s"


def _timed(moment: Moment) -> str:
    return f"{moment.when} #{moment.event}: {moment.text}"


def show_narration(fight: Fight, *, everything: bool) -> None:
    say()
    for event in fight.events if everything else short_telling(fight):
        lead = f"{stamp(event.time_s, fight)} {f'#{event.number}':>6}"
        told = sentence(event, fight, in_full=everything)
        say(f"{lead}  {told}", colour=_COLOURS.get(event.kind))


def show_result(fight: Fight, saved: Path | None) -> None:
    say()
    say(f"{outcome_of(fight)}. {fight.event_count:,} events, hash {fight.hash}.", bold=True)
    if saved is not None:
        say(f"Saved to {saved}.")


def _show_finding(label: str, finding: Finding | None) -> None:
    if finding is not None:
        say(f"  {label}: {_timed(finding.moment)}")
        if finding.because:
            say(f"    because {finding.because}")


def _show_records(records: Sequence[Struct]) -> None:
    """One row for each, without the columns that are empty in all."""
    fields = [f for f in records[0].__struct_fields__ if any(getattr(r, f) for r in records)]

    def cell(value: str | float | list[str]) -> str:
        if isinstance(value, int | float):
            return figure(round(value, 2)) if value else ""
        return value if isinstance(value, str) else ", ".join(value)

    headers = [field.removesuffix("_s").replace("resource_", "pool ") for field in fields]
    table(headers, ([cell(getattr(r, field)) for field in fields] for r in records), text_columns=2)


def _show_fall(fall: Fall, most: int) -> None:
    say(f"  {_timed(fall.moment)}")
    hidden = max(len(fall.lead_up) - most, 0)
    if hidden and most:
        say(f"      ({hidden} earlier, with --all)")
    for moment in fall.lead_up[hidden:]:
        say(f"      {_timed(moment)}")


def show_diagnosis(diagnosis: Diagnosis, *, everything: bool) -> None:
    heading(f"Diagnosis for {diagnosis.side}: {diagnosis.result}")
    rows = [(t.unit, " or ".join(t.predicted), t.actual or "none") for t in diagnosis.first_targets]
    if rows:
        table(["first target of", "predicted", "actual"], rows, text_columns=3)
    if diagnosis.exposed_at_start:
        say(f"  Exposed from the start: {', '.join(diagnosis.exposed_at_start)}")
    if diagnosis.first_telegraph is not None:
        say(f"  First telegraph: {_timed(diagnosis.first_telegraph)}")
    _show_finding("First departure from the plan", diagnosis.first_divergence)
    _show_finding("First loss of cover", diagnosis.first_exposure)
    _show_finding("First that could have been prevented", diagnosis.first_preventable)
    if diagnosis.falls:
        heading("Falls")
        for fall in diagnosis.falls:
            most = _LEAD_UP_SHOWN if fall.side == diagnosis.side else 0
            _show_fall(fall, len(fall.lead_up) if everything else most)
    if diagnosis.lost:
        say(f"  Beyond rescue at the end: {', '.join(diagnosis.lost)}")
    if diagnosis.departures:
        heading("Departures")
    for moment in diagnosis.departures:
        say(f"  {_timed(moment)}")
    heading("What each gave")
    _show_records(diagnosis.contributions)
    if diagnosis.waste:
        heading("What went to waste")
        _show_records(diagnosis.waste)
    if diagnosis.leads:
        heading("Worth a look")
        table(
            ["", ""], [(lead.category, lead.evidence) for lead in diagnosis.leads], text_columns=2
        )
    say()
    say("  " + ", ".join(f"{kind} {code}" for kind, code in diagnosis.transactions.items()))


def show_comparison(comparison: Comparison, fight: Fight) -> None:
    heading(f"Two attempts by {comparison.side}")
    for change in comparison.changes:
        say(f"  changed {change}")
    both = {"before": comparison.before, "now": comparison.after}
    rows = [
        (when, a.result, fight.moment(a.duration_s), ", ".join(a.falls) or "none")
        for when, a in both.items()
    ]
    table(["", "result", "at", "fell"], rows, text_columns=4)
    if comparison.before.hash == comparison.after.hash:
        say("  They played out the same.")
    for when, attempt in both.items():
        if attempt.parts_at is not None:
            say(f"  First difference, {when}: {_timed(attempt.parts_at)}")
    shifts = [
        (
            unit,
            ", ".join(f"{measure} {'+' * (by > 0)}{figure(by)}" for measure, by in moved.items()),
        )
        for unit, moved in comparison.shifts.items()
    ]
    if shifts:
        table(["", ""], shifts, text_columns=2)


def _show_lines(lines: Sequence[Line]) -> None:
    for line in outline(lines):
        say(f"  {line}")


def show_explanation(explanation: Explanation, fight: Fight, *, everything: bool) -> None:
    say(f"At {fight.moment(explanation.time_s)}, {explanation.title}", bold=True)
    buckets = fight.pack.game.hit.buckets
    in_short = buckets and explanation.kind == "damage" and not everything
    if in_short:
        rows = digest(explanation.lines, buckets)
        table(["", "", ""], [(r.name, r.value, ", ".join(r.reads)) for r in rows], text_columns=3)
    else:
        _show_lines(explanation.lines)
    for title, lines in (
        ("It affects", explanation.affects),
        ("It followed from", explanation.causes),
        ("It did not set off", () if in_short else explanation.unfired),
    ):
        if lines:
            heading(title)
            _show_lines(lines)
    if in_short:
        say()
        say("--all shows every formula, and each hook and reaction that did not fire.")


def _show_action(action: Action) -> None:
    tags = f" [{', '.join(action.tags)}]" if action.tags else ""
    about = f"{action.about} " if action.about else ""
    say(f"    {action.name}{tags}: {about}Aims at {action.aims}.")
    trial = action.trial
    facts = [f"can reach {', '.join(trial.reaches)}"] if trial.reaches else []
    for stream, bounds in trial.chances.items():
        facts.append(f"{stream} {' to '.join(dict.fromkeys(f'{c:.0%}' for c in bounds))}")
    facts += [f"{name}'s protector takes {share:.0%}" for name, share in trial.splits.items()]
    if facts:
        say(f"      {'; '.join(facts)}")
    if action.telegraph_s is not None and action.window_s is not None:
        earliest, latest = action.window_s
        first = f"from {figure(earliest)}s" + (f" to {figure(latest)}s" if latest else "")
        stop = "can" if action.interruptible else "cannot"
        warning = f"{figure(action.telegraph_s)}s telegraph, first {first}; {stop} be interrupted"
        say(f"      {warning}; if its target is lost: {action.lost_target}", colour="cyan")
    if action.tell:
        say(f"      a fake: {action.tell}", colour="yellow")


def _show_foe(foe: Foe) -> None:
    place = f" in {' and '.join(foe.slots)}" if foe.slots else ""
    stats = [f"{name} {figure(value)}" for name, value in foe.stats.items()]
    facts = [
        f"{figure(foe.hp)} HP",
        *stats,
        *foe.tags,
        *([f"arrives {foe.arrives}"] if foe.arrives else []),
    ]
    if foe.threatens:
        facts.append(f"threatens lane {' and '.join(map(str, foe.threatens))}")
    heading(f"  {foe.name}{place} ({', '.join(facts)})")
    can = [f"Can bring {', '.join(foe.capabilities)}."] if foe.capabilities else []
    for line in filter(None, [foe.about, *can, *foe.rules]):
        say(f"    {line}")
    for action in foe.actions:
        _show_action(action)
    for title, lines in {"answers": foe.responses, **foe.notes}.items():
        if lines:
            say(f"    {title}: {(' ' if lines[0].endswith('.') else ', ').join(lines)}")


def _show_ground(ground: Sketch) -> None:
    heading("  The ground, with (0, 0) at the bottom left")
    for row in ground.rows:
        say(f"    {' '.join(row)}")
    say(f"    {', '.join(f'{symbol} {meaning}' for symbol, meaning in ground.key.items())}")


def show_floor_plan(title: str, plan: FloorPlan) -> None:
    west, south, east, north = map(figure, plan.shown)
    heading(f"{title}, from ({west}, {south}) to ({east}, {north}), {plan.scale:g}m a column")
    edge = "─" * len(plan.rows[0])
    for line in (f"┌{edge}┐", *(f"│{row}│" for row in plan.rows), f"└{edge}┘"):
        say(f"  {line}")
    say_wrapped("  ", (f"{symbol} {meaning}" for symbol, meaning in plan.key.items()), "   ")


def show_preview(preview: Preview, fight: Fight) -> None:
    say(": ".join(filter(None, [preview.scenario, preview.about])), bold=True)
    facts = {
        f"objective of {preview.side}": [preview.objective],
        "time limit": [preview.time_limit, *preview.timeline],
        "gauntlet": preview.legs,
        "retreat": [preview.retreat or ""],
        "threats": [", ".join(preview.threats)],
        "directives": [", ".join(preview.directives)],
        "standing order": [preview.standing_order or ""],
        "reactions": preview.reactions,
        "formations": preview.formations,
        "deception": [preview.deception or ""],
        **preview.notes,
    }
    table(
        ["", ""],
        [(k, "\n".join(lines)) for k, lines in facts.items() if any(lines)],
        text_columns=2,
    )
    if preview.ground is not None:
        _show_ground(preview.ground)
    if preview.map is not None:
        show_floor_plan("  The ground", preview.map)
    for foe in preview.foes:
        _show_foe(foe)
    if preview.exposure:
        heading("Where you are open")
        for line in preview.exposure:
            say(f"  {line}")
    if preview.approaches:
        heading("Expected to close in first")
        walks = [(guess.unit, " or ".join(guess.targets)) for guess in preview.approaches]
        table(["unit", "on"], walks, text_columns=2)
    if not preview.first_targets:
        return
    heading("Expected first attacks")
    rows = [
        (
            guess.unit,
            fight.moment(guess.time_s),
            guess.ability,
            " or ".join(guess.targets),
            _scores(guess.scores),
        )
        for guess in preview.first_targets
    ]
    table(["unit", "ready", "with", "target", "scores"], rows, text_columns=5)


def _scores(candidates: Sequence[Line]) -> str:
    scored = sorted((c for c in candidates if c.value is not None), key=lambda c: -(c.value or 0))
    return ", ".join(f"{c.label} {figure(round(c.value or 0, 2))}" for c in scored[:6])
