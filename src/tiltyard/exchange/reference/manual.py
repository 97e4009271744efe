"""What a reference page holds, whichever format it is written in.

A `body` or an `introduction` is Markdown. All other text is plain, and a writer must escape it.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tiltyard.exchange import markdown


class Span(NamedTuple):
    """Words, which are a link if they have an `anchor`."""

    text: str
    anchor: str = ""


class Line(NamedTuple):
    """A line of a tooltip. `is_prose` marks the designer's own words."""

    label: Sequence[Span]
    words: Sequence[Span]
    is_prose: bool = False
    is_nested: bool = False


class Ladder(NamedTuple):
    """The figures that change with a property, by label, at each of its `values`."""

    property: str
    values: tuple[int, ...]
    figures: Mapping[str, Sequence[str]]


class Card(NamedTuple):
    """One entry. `uses` and `used_by` are by the title of a kind, and `rules` are lines of YAML."""

    name: str
    title: str
    anchor: str
    caption: str
    tags: Sequence[str]
    lines: Sequence[Line]
    stats: Mapping[str, str]
    ladder: Ladder | None
    notes: Mapping[str, Sequence[str]]
    uses: Mapping[str, Sequence[Span]]
    used_by: Mapping[str, Sequence[Span]]
    rules: Sequence[str]


class Group(NamedTuple):
    """A section that is not divided has one, with no title."""

    title: str
    about: str
    cards: Sequence[Card]


class Section(NamedTuple):
    title: str
    body: str = ""
    groups: Sequence[Group] = ()

    @property
    def anchor(self) -> str:
        return markdown.anchor(self.title)

    @property
    def size(self) -> int:
        return sum(len(group.cards) for group in self.groups)


class Part(NamedTuple):
    title: str
    introduction: str
    sections: Sequence[Section]

    @property
    def anchor(self) -> str:
        return markdown.anchor(self.title)


class Manual(NamedTuple):
    name: str
    about: str
    preface: str
    catalogue: Part
    rules: Part
    format: Part

    @property
    def title(self) -> str:
        return f"{self.name}: catalogue and reference" if self.name else "Catalogue and reference"

    @property
    def parts(self) -> list[Part]:
        return [part for part in (self.catalogue, self.rules, self.format) if part.sections]
