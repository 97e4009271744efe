"""The page that sets the three kinds of player side by side."""

from tiltyard.lab.pages.blocks import (
    Chart,
    Heading,
    Note,
    Page,
    Table,
    amount,
    both,
    count,
    effort_note,
)
from tiltyard.lab.studies.players import Figure, Habit, PlayerStudy
from tiltyard.packs.format.players import EVERY_SIDE, KINDS

_MOST_HABITS = 10


def players_page(result: PlayerStudy) -> Page:
    whom = "every side" if result.side == EVERY_SIDE else result.side
    fights = count(result.fights, "fight")
    page = Page(f"{result.game}, {result.scenario}: three players for {whom}, {fights} each")
    page.add(
        Table(
            ["", "player", "figure", "against scripted", ""],
            [row for figure in result.figures for row in _rows(figure)],
            text_columns=2,
            fights=[figure.fights[kind] for figure in result.figures for kind in KINDS],
        )
    )
    for figure in result.figures:
        bars = {str(kind): estimate for kind, estimate in figure.estimates.items()}
        shown = {str(kind): fight for kind, fight in figure.fights.items()}
        page.add(Chart(figure.name, figure.unit, {whom: bars}, fights={whom: shown}))
    page.add(Heading("What the searcher does differently"), Note(_summary(result)))
    columns = ["side", "unit", "what it orders", "times a fight", "uses: scripted", "searching"]
    page.add(Table(columns, list(map(_habit, result.habits[:_MOST_HABITS])), text_columns=3))
    page.add(effort_note(result.effort))
    return page


def _rows(figure: Figure) -> list[list[str]]:
    rows: list[list[str]] = []
    for kind, estimate in figure.estimates.items():
        change = figure.changes.get(kind)
        shift = both(change.estimate, figure.unit, signed=True) if change else ""
        verdict = "moved" if change and change.moved else ""
        rows.append(
            ["" if rows else figure.name, kind, both(estimate, figure.unit), shift, verdict]
        )
    return rows


def _summary(result: PlayerStudy) -> str:
    if result.habits:
        return f"It gives {amount(result.orders['searching'], '')} orders a fight."
    if result.orders["careless"]:
        return "Nothing: no order that it tried was clearly better than the script."
    return "Nothing, and nor did the careless player. There may be nothing here to decide."


def _habit(habit: Habit) -> list[str]:
    if habit.unit is None:
        what = f"the directive {habit.order}"
    elif habit.order == habit.instead_of:
        what = f"{habit.order} on another target"
    else:
        what = f"{habit.order} in place of {habit.instead_of or 'waiting'}"
    uses = (amount(habit.uses[kind], "") if habit.uses else "" for kind in KINDS[1:])
    return [habit.side, habit.unit or "", what, amount(habit.times_a_fight, ""), *uses]
