"""The pages of the studies that change something: compare, sweep and weights."""

from math import ceil

from tiltyard.lab.pages.blocks import (
    Chart,
    Heading,
    Heat,
    Note,
    Page,
    Table,
    amount,
    both,
    count,
    effort_note,
    interval,
    parting_lines,
)
from tiltyard.lab.studies.compare import Comparison, Matchup, Movement
from tiltyard.lab.studies.sweep import Reached, Sweep
from tiltyard.lab.studies.weights import Weights, Worth

_MOST_EDITS_SHOWN = 40
_MOST_ROWS = 60
_MOST_COLUMNS = 12
_MOST_JUMPS = 12
_LONGEST_VALUE = 70


def comparison_page(result: Comparison) -> Page:
    versions = result.old if result.old == result.new else f"{result.old} against {result.new}"
    page = Page(f"{versions}: {count(result.fights, 'paired fight')} of each scenario")
    moved = [each for each in result.matchups if any(m.moved for m in each.movements)]
    if moved:
        page.add(Note(f"Moved: {', '.join(each.scenario for each in moved)}.", "doubt"))
    elif any(each.changed for each in result.matchups):
        page.add(
            Note(
                "Some fights play differently, but no figure moved by more than luck would.", "good"
            )
        )
    else:
        page.add(Note("Nothing moved: every fight plays the same.", "good"))
    if not result.edits:
        ways = "--set PATH=VALUE, a second game, or PATH@REVISION"
        same = "Both versions are the same."
        page.add(Note(f"{same} Name another with {ways}; --param sets both.", brief=same))
    for title, names in (("New", result.added), ("Removed", result.removed)):
        if names:
            page.add(Note(f"{title} scenarios, not compared: {', '.join(names)}."))
    if result.unpaired:
        page.add(Note(f"Not compared, since their sides differ: {', '.join(result.unpaired)}."))
    edits = [[e.path, _short(e.before), _short(e.after)] for e in result.edits[:_MOST_EDITS_SHOWN]]
    page.add(
        Heading(count(len(result.edits), "edit")), Table(["value", "before", "after"], edits, 3)
    )
    if len(result.edits) > len(edits):
        page.add(_left_out(f"{len(result.edits) - len(edits):,} more"))
    for matchup in result.matchups:
        if matchup.changed:
            _add_matchup(page, matchup)
    if untouched := [each.scenario for each in result.matchups if not each.changed]:
        page.add(Heading("Unchanged"), Note(", ".join(untouched)))
    shifts = {each.scenario: each.movements[0] for each in result.matchups}
    if len(units := {movement.unit for movement in shifts.values()}) == 1:
        bars = {f"{name}: {movement.metric}": movement.shift for name, movement in shifts.items()}
        fights = dict(zip(bars, (movement.fight for movement in shifts.values()), strict=True))
        page.add(Chart("Change", units.pop(), {"change": bars}, fights={"change": fights}))
    page.add(effort_note(result.effort))
    return page


def _left_out(things: str) -> Note:
    return Note(f"And {things}, which --json lists.", brief=f"And {things}.")


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST_VALUE else f"{text[: _LONGEST_VALUE - 3]}..."


def _add_matchup(page: Page, matchup: Matchup) -> None:
    rows = [
        [
            m.metric,
            amount(m.before.value, m.unit),
            amount(m.after.value, m.unit),
            both(m.shift, m.unit, signed=True),
            "moved" * m.moved,
        ]
        for m in matchup.movements
    ]
    shares = f"{matchup.changed:.0%} of fights change, {matchup.flipped:.1%} flip"
    page.add(
        Heading(f"{matchup.scenario}: {shares}"),
        Table(
            ["metric", "before", "after", "change (95%)", ""],
            rows,
            fights=[m.fight for m in matchup.movements],
        ),
    )
    leading = next((movement for movement in matchup.movements if movement.parts), None)
    if leading is not None:
        _add_parts(page, leading)
    if matchup.parting is not None:
        fight, index = matchup.movements[0].fight, matchup.parting.index
        pair = {
            "Watch before": fight.numbered(index, old=True),
            "Watch after": fight.numbered(index),
        }
        page.add(
            Note(f"Fight {index} first differs at:", fights=pair), parting_lines(matchup.parting)
        )


def _blame(movement: Movement) -> str:
    large = [part for part in movement.parts if part.shift.value / movement.shift.value > 0.5]
    if not large:
        return f"No one edit makes most of the change in {movement.metric}."
    names = ", ".join(part.edit for part in large)
    if len(large) == 1:
        return f"Most of the change in {movement.metric} comes from {names}."
    if all(part.alone for part in large):
        return f"Any one of these makes most of the change in {movement.metric}: {names}."
    return f"The change in {movement.metric} comes from these together: {names}."


def _add_parts(page: Page, movement: Movement) -> None:
    page.add(Note(_blame(movement)))
    if len(movement.parts) > 1:
        rows = [
            [
                part.edit,
                "alone" if part.alone else "on top of the rest",
                both(part.shift, movement.unit, signed=True),
            ]
            for part in movement.parts
        ]
        page.add(Table(["edit", "made", movement.metric], rows, 2))


def sweep_page(result: Sweep) -> Page:
    page = Page(f"{result.scenario}: {result.metric} over {' and '.join(result.over)}")
    (_add_line if len(result.over) == 1 else _add_grid)(page, result)
    if result.flat:
        page.add(Note("No value changed any fight: nothing in this scenario reads it.", "doubt"))
    if result.reached:
        page.add(
            Heading(f"Reaching {result.target}"),
            *(_reached(result, r) for r in result.reached[:_MOST_ROWS]),
        )
    page.add(Heading(count(len(result.breakpoints), "breakpoint")))
    largest = sorted(result.breakpoints, key=lambda b: -abs(b.shift.value))[:_MOST_JUMPS]
    fights = {point.at: point.fight for point in result.points}
    for jump in (each for each in result.breakpoints if each in largest):
        span = f"{', '.join(jump.before)} to {', '.join(jump.after)}"
        ends = {"Watch before": fights[jump.before], "Watch after": fights[jump.after]}
        if jump.parting is not None:
            ends = {label: fight.numbered(jump.parting.index) for label, fight in ends.items()}
        page.add(Note(f"From {span}: {both(jump.shift, result.unit, signed=True)}", fights=ends))
        if jump.parting is not None:
            page.add(parting_lines(jump.parting))
    if smaller := len(result.breakpoints) - len(largest):
        page.add(_left_out(f"{smaller:,} smaller"))
    page.add(effort_note(result.effort))
    return page


def _thinned(values: list[str], most: int) -> list[str]:
    """Evenly spaced, with both ends."""
    places = (round(i * (len(values) - 1) / (most - 1)) for i in range(most))
    return values if len(values) <= most else [values[place] for place in places]


def _add_line(page: Page, result: Sweep) -> None:
    [name], estimates = result.over, {point.at[0]: point.estimate for point in result.points}
    jumps = {jump.after[0] for jump in result.breakpoints}
    values = [0, *(each.value for each in estimates.values())]
    low, high = min(values), max(values)

    def row(at: str) -> list[str]:
        each = estimates[at]
        bar = "#" * ceil(24 * (each.value - low) / (high - low or 1))
        return [
            at,
            bar,
            "jump" * (at in jumps),
            amount(each.value, result.unit),
            interval(each, result.unit),
        ]

    rows = [row(at) for at in _thinned(list(estimates), _MOST_ROWS)]
    fights = {result.metric: {point.at[0]: point.fight for point in result.points}}
    page.add(
        Chart(
            result.metric, result.unit, {result.metric: estimates}, name, lines=True, fights=fights
        )
    )
    page.add(Table([name, "", "", result.metric, "95% interval"], rows, 3, sketch=1))


def _add_grid(page: Page, result: Sweep) -> None:
    (down, rows), (across, columns) = ((name, list(values)) for name, values in result.over.items())
    at = {point.at: point.estimate.value for point in result.points}
    values = [[at[row, column] for column in columns] for row in rows]
    fight_at = {point.at: point.fight for point in result.points}
    fights = [[fight_at[row, column] for column in columns] for row in rows]
    page.add(Heat(result.metric, result.unit, rows, columns, values, (down, across), fights=fights))
    shown = _thinned(columns, _MOST_COLUMNS)
    cells = [
        [row, *(amount(at[row, c], result.unit) for c in shown)]
        for row in _thinned(rows, _MOST_ROWS)
    ]
    page.add(Note(f"Down: {down}. Across: {across}."), Table(["", *shown], cells))


def _reached(result: Sweep, reached: Reached) -> Note:
    name, *others = result.over
    given = "".join(f"With {other} {at}: " for other, at in zip(others, reached.at, strict=True))
    if reached.likely is None:
        return Note(f"{given}no {name} in the range does.", "doubt")
    sure = f"surely from {reached.surely}" if reached.surely else "though never beyond doubt"
    caution = f", {sure}" * (reached.surely != reached.likely)
    return Note(f"{given}first at {name} {reached.likely}{caution}.", "good")


def weights_page(result: Weights) -> Page:
    page = Page(f"{result.scenario}: what {result.fighter}'s stats are worth in {result.metric}")
    page.add(Note(f"As it stands: {both(result.baseline, result.unit)}."))
    idle = [w.stat for w in result.weights if w.up.verdict == w.down.verdict == "unused"]
    live = [weight for weight in result.weights if weight.stat not in idle]
    series = {
        way: {weight.stat: getattr(weight, way).shift for weight in live} for way in ("up", "down")
    }
    rows = [
        [
            weight.stat * first,
            weight.value * first,
            worth.change,
            both(worth.shift, result.unit, signed=True),
            amount(worth.per_point, result.unit, signed=True),
            worth.verdict * (worth.verdict != "matters"),
        ]
        for weight in live
        for worth, first in ((weight.up, True), (weight.down, False))
    ]
    fights = {way: {weight.stat: getattr(weight, way).fight for weight in live} for way in series}
    page.add(Chart(f"Change in {result.metric}", result.unit, series, fights=fights))
    page.add(Table(["stat", "now", "by", "change (95%)", "per point", ""], rows, 2))
    worths = [(weight.stat, worth) for weight in live for worth in (weight.up, weight.down)]
    page.add(*(Note(f"{stat} {w.change}: {w.note}.") for stat, w in worths if w.note))
    if any(_looks_real(worth) for _, worth in worths):
        page.add(
            Note(
                "Among this many weights an interval can miss zero by luck, and "
                '"indistinguishable" allows for their number. Try more fights.'
            )
        )
    if idle:
        page.add(Note(f"No fight here depends on {', '.join(idle)}."))
    page.add(effort_note(result.effort))
    return page


def _looks_real(worth: Worth) -> bool:
    return worth.verdict == "indistinguishable" and not worth.shift.low <= 0 <= worth.shift.high
