"""An entry's figures at each value of a property, side by side."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from tiltyard.exchange.reference.manual import Ladder
from tiltyard.lab.tooltips.values import Change, Figure, Outcome, Tooltip
from tiltyard.lab.tooltips.wording import signed, spoken

MOST_RUNGS = 10
_ABSENT = "\N{EN DASH}"

_Labelled = Iterator[tuple[str, str]]


def ladder_of(rungs: Sequence[Tooltip]) -> Ladder | None:
    """Only the figures that change, and None if none does."""
    columns = [_numbered(_figures(rung)) for rung in rungs]
    labels = dict.fromkeys(label for column in columns for label in column)
    rows = {label: [column.get(label, _ABSENT) for column in columns] for label in labels}
    changing = {label: row for label, row in rows.items() if len(set(row)) > 1}
    if not changing:
        return None
    first = next(iter(rungs[0].properties))
    values = tuple(rung.properties[first] for rung in rungs)
    return Ladder(spoken(first).capitalize(), values, changing)


def _numbered(figures: _Labelled) -> dict[str, str]:
    seen: Counter[str] = Counter()
    found = {}
    for words, text in figures:
        label = " ".join(spoken(words).split()).capitalize()
        seen[label] += 1
        found[label if seen[label] == 1 else f"{label} ({seen[label]})"] = text
    return found


def _figures(tip: Tooltip) -> _Labelled:
    """Those that its text shows. Effects are spelt out only where there is no `about`."""
    yield from _named(tip.numbers)
    yield from _named(tip.cost, "{} cost")
    yield from _named(tip.times | ({"range": tip.range} if tip.range else {}))
    yield from _changes(tip.changes)
    if not tip.about:
        yield from _outcomes(tip.effects)
        for hook in tip.hooks:
            yield from _named(hook.adjusts)
            yield from _outcomes(hook.effects)
    for grant in tip.grants:
        yield from _changes(grant.changes, f"{grant.status}:")
        yield from _named({f"{grant.status}: duration": grant.time} if grant.time else {})
    for patch in tip.patches:
        yield from ((f"{patch.ability}: {k}", signed(each)) for k, each in patch.adds.items())
        yield from _named(patch.sets, patch.ability + ": {}")
    if tip.sockets:
        yield "sockets", str(len(tip.sockets))
    if tip.design:
        yield from ((stat.name, stat.value.text) for stat in tip.design.stats)
        for whom, changes in tip.design.tunes.items():
            yield from _changes(changes, f"{whom}:")
        yield from _figures(tip.design.action) if tip.design.action else ()


def _named(figures: Mapping[str, Figure], label: str = "{}") -> _Labelled:
    return ((label.format(name), figure.text) for name, figure in figures.items())


def _changes(changes: Iterable[Change], whose: str = "") -> _Labelled:
    for change in changes:
        if change.add:
            yield f"{whose} {change.stat}", signed(change.add)
        if change.scale:
            yield f"{whose} {change.stat}", f"x{change.scale.text}"


def _outcomes(outcomes: Iterable[Outcome]) -> _Labelled:
    for each in outcomes:
        if each.amount:
            yield f"{each.verb} {each.subject}", each.amount.text
