"""The page in Markdown."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from tiltyard.exchange.markdown import blocks, inline, lines, link, section, table, text
from tiltyard.exchange.products import Export, Request
from tiltyard.exchange.reference.contents import manual_of
from tiltyard.exchange.reference.listings import code_lines
from tiltyard.exchange.reference.manual import Card, Group, Line, Manual, Part, Section, Span


def as_markdown(request: Request) -> Export:
    return Export(markdown_page(manual_of(request.pack)).encode())


def markdown_page(manual: Manual) -> str:
    contents = "\n".join(
        f"- **{part.title}:** {', '.join(link(each.title, each.title) for each in part.sections)}"
        for part in manual.parts
    )
    opening = text(manual.about), manual.preface, contents
    return section(1, text(manual.title), *opening, *map(_part, manual.parts)) + "\n"


def _part(part: Part) -> str:
    return section(2, part.title, part.introduction, *map(_section, part.sections))


def _section(each: Section) -> str:
    return section(3, each.title, each.body, *(_group(each.title, group) for group in each.groups))


def _group(kind: str, group: Group) -> str:
    rows = (
        (_name(card), lines(_tooltip(card)), code_lines(card.rules), lines(_links(card.used_by)))
        for card in group.cards
    )
    cards = table(("Name", "Tooltip", "Rules", "Used by"), rows)
    body = blocks(text(group.about), cards, *_ladders(group.cards))
    # With its kind, so that it cannot take the anchor of a section.
    return section(4, f"{kind}: {text(group.title)}", body) if group.title else body


def _name(card: Card) -> str:
    _, _, properties = card.caption.partition(", ")
    return lines([f'<a id="{card.anchor}"></a>**{text(card.title)}**', text(properties)])


def _tooltip(card: Card) -> Iterator[str]:
    yield from map(_line, card.lines)
    stats = ", ".join(f"{name} {value}" for name, value in card.stats.items())
    notes = [(heading, "; ".join(facts)) for heading, facts in card.notes.items()]
    for label, words in [("Stats", stats), *notes, ("Tags", ", ".join(card.tags))]:
        if words:
            yield f"{text(label)}: {inline(words)}"
    yield from _links(card.uses)


def _line(line: Line) -> str:
    return "&emsp;" * line.is_nested + f"{_spans(line.label)} {_spans(line.words)}".strip()


def _spans(spans: Iterable[Span]) -> str:
    return "".join(
        f"[{inline(span.text)}](#{span.anchor})" if span.anchor else inline(span.text)
        for span in spans
    )


def _links(by_kind: Mapping[str, Sequence[Span]]) -> Iterator[str]:
    for kind, links in by_kind.items():
        yield f"{kind}: {', '.join(_spans([each]) for each in links)}"


def _ladders(cards: Iterable[Card]) -> Iterator[str]:
    """A cell cannot hold a table, so those of a group are put together after it."""
    tables: dict[tuple[str, ...], list[tuple[str, ...]]] = {}
    for card in cards:
        if ladder := card.ladder:
            headers = tuple(text(f"{ladder.property} {value}") for value in ladder.values)
            name = _spans([Span(card.title, card.anchor)])
            tables.setdefault(headers, []).extend(
                (name * (position == 0), text(label), *map(inline, figures))
                for position, (label, figures) in enumerate(ladder.figures.items())
            )
    return (table(("Name", "Figure", *headers), rows) for headers, rows in tables.items())
