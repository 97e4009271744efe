"""The pages of the studies that try many builds: matrix, optimise and hunt."""

from tiltyard.lab.pages.blocks import (
    Chart,
    Heading,
    Heat,
    Listing,
    Note,
    Page,
    Table,
    amount,
    both,
    count,
    effort_note,
    witness_note,
)
from tiltyard.lab.statistics import Estimate
from tiltyard.lab.studies.hunt import Hunt
from tiltyard.lab.studies.matrix import Addition, Matrix
from tiltyard.lab.studies.optimise import Finalist, Optimum
from tiltyard.packs.files.tree import from_plain, to_plain
from tiltyard.packs.files.yaml_edits import on_one_line

_MOST_IN_A_GRID = 16
_PAIRS_SHOWN = 5


def matrix_page(result: Matrix) -> Page:
    size = "one against one" if result.team_size == 1 else f"teams of {result.team_size}"
    page = Page(
        f"{count(result.bouts, 'pairing')}, {size}, with {count(result.fights, 'fight')} each"
    )
    (_add_standings if result.standings else _add_additions)(page, result)
    if result.illegal:
        page.add(Note(f"{count(result.illegal, 'pairing')} could not be fielded."))
    if result.stalled:
        named = "; ".join(result.stalled[:_PAIRS_SHOWN])
        stalled = count(len(result.stalled), "pairing")
        page.add(Note(f"{stalled} mostly ran out of time, such as: {named}.", "doubt"))
    rows = [
        [u.unit, f"{u.row}: {u.ability}", "nor does any other row of it" * u.whole_ability]
        for u in result.unused
    ]
    page.add(
        Heading(f"{count(len(rows), 'priority row')} never fired"),
        Table(["unit", "row", ""], rows, 3),
    )
    page.add(effort_note(result.effort))
    return page


def _add_standings(page: Page, result: Matrix) -> None:
    names, by_wins = [each.name for each in result.standings], result.metric == "score"
    rows = [
        [
            f"{place}. {each.name}",
            ", ".join(each.dominated_by[:3]) + " and more" * (len(each.dominated_by) > 3),
            f"{each.rating:+.0f}" if by_wins else amount(each.rating, result.unit, signed=True),
            f"{each.mix:.0%}" * (each.mix > 0),
        ]
        for place, each in enumerate(result.standings, 1)
    ]
    page.add(
        Table(["", "dominated by", "Elo" if by_wins else "mean lead", "equilibrium mix"], rows, 2)
    )
    values = [[estimate.value for estimate in row] for row in result.scores]
    title = (
        "Row's share of the wins, a draw being half"
        if by_wins
        else f"Row's lead in {result.metric}"
    )
    page.add(
        Heat(
            title, result.unit, names, names, values, middle=0.5 * by_wins, fights=result.specimens
        )
    )
    if len(names) <= _MOST_IN_A_GRID:
        cells = [
            [
                f"{i + 1}. {name}",
                *(
                    "" if i == j else f"{v:.0%}" if by_wins else amount(v, result.unit)
                    for j, v in enumerate(row)
                ),
            ]
            for i, (name, row) in enumerate(zip(names, values, strict=True))
        ]
        page.add(
            Heading(title), Table(["", *(str(place + 1) for place in range(len(names)))], cells)
        )
    page.add(Heading(count(len(result.cycles), "counter cycle")))
    page.add(*(Note(" beats ".join([*ring, ring[0]])) for ring in result.cycles))


def _add_additions(page: Page, result: Matrix) -> None:
    def table(title: str, additions: list[Addition]) -> Table:
        rows = [
            [" + ".join(a.units), both(a.adds, result.unit, signed=True), "clear" * a.clear]
            for a in additions
        ]
        return Table(
            [title, f"{result.metric} (95%)", ""], rows, fights=[a.fight for a in additions]
        )

    bars = {each.units[0]: each.adds for each in result.units}
    fights = {each.units[0]: each.fight for each in result.units}
    page.add(
        Heading("What each unit adds, over an average one"),
        Chart("Adds", result.unit, {"adds": bars}, fights={"adds": fights}),
        table("unit", result.units),
    )
    ends = range(_PAIRS_SHOWN, len(result.pairs) - _PAIRS_SHOWN)
    shown = [pair for place, pair in enumerate(result.pairs) if pair.clear or place not in ends]
    page.add(Heading("What pairs add, over their two parts"), table("pair", shown))


def _choices(choices: dict[str, str]) -> Listing:
    return Listing(
        "\n".join(f"{name}: {option}" for name, option in choices.items())
        or "the scenario as it is written"
    )


def _differences(best: Finalist, other: Finalist) -> dict[str, str]:
    choices = dict.fromkeys(best.choices, "as written") | other.choices
    own = {name: option for name, option in choices.items() if best.choices.get(name) != option}
    return own | ({"all else": "as the first"} if len(own) < len(choices) else {})


def _tried(tried: int, complete: bool) -> str:
    return f"all {count(tried, 'build')}" if complete and tried > 1 else count(tried, "build")


def optimum_page(result: Optimum) -> Page:
    page = Page(
        f"{result.scenario}: the best of {_tried(result.tried, result.complete)} for {result.side}"
    )
    bars, fights = {"as written": result.as_written}, {"as written": result.as_written_fight}
    page.add(Note(f"As written: {result.metric} {both(result.as_written, result.unit)}."))
    for place, each in enumerate(result.finalists, 1):
        bars[f"build {place}"], fights[f"build {place}"] = each.estimate, each.fight
        gain = both(each.gain, result.unit, signed=True)
        page.add(
            Heading(f"{place}. {amount(each.estimate.value, result.unit)}, a change of {gain}"),
            _choices(each.choices if place == 1 else _differences(result.finalists[0], each)),
        )
    for path, roster in result.finalists[0].changes.items():
        entries = (on_one_line(to_plain(from_plain(entry, path))) for entry in roster)
        page.add(
            Heading(f"To field the first, make {path}:"),
            Listing("\n".join(f"- {entry}" for entry in entries)),
        )
    if not result.clear:
        page.add(Note("The first two are too close to tell apart.", "doubt"))
    if result.illegal:
        page.add(Note(f"Left out as illegal: {count(result.illegal, 'build')}."))
    page.add(
        Chart(
            f"{result.metric}, on fresh fights",
            result.unit,
            {result.metric: bars},
            fights={result.metric: fights},
        ),
        effort_note(result.effort),
    )
    return page


def hunt_page(result: Hunt) -> Page:
    found = count(len(result.exploits), "exploit") if result.exploits else "no exploit"
    page = Page(
        f"{result.scenario}: {found} in {_tried(result.tried, result.complete)} of {result.side}"
    )
    for each in result.exploits:
        how_often = (
            ""
            if each.kind == "breakdown"
            else f" ({each.share:.0%} of fights{' at the least' * (each.kind == 'dominant')})"
        )
        page.add(
            Heading(f"{each.kind}: {each.meaning}{how_often}", "bad"),
            _choices(each.choices),
            witness_note(each.witness),
        )
    if not result.exploits:
        sought = "a stun-lock, an unkillable build, a resource loop, a stall or a dominant build"
        limit = "That clears only the builds that were tried, against this scenario's enemies."
        page.add(Note(f"No sign of {sought}.", "good"), Note(limit))
    if result.tried == 1:
        page.add(Note("The scenario has no `choices`, so only its own build was tried.", "doubt"))
    bars = {
        f"{i}. {e.kind}": Estimate(e.share, e.share, e.share)
        for i, e in enumerate(result.exploits, 1)
    }
    fights = dict(zip(bars, (each.witness.specimen for each in result.exploits), strict=True))
    page.add(
        Chart("Share of fights that show it", "%", {"share": bars}, fights={"share": fights}),
        effort_note(result.effort),
    )
    return page
