"""The first part of the page: a card for each entry, linked to those that it names."""

import re
from collections.abc import Iterable, Mapping

from tiltyard.exchange.reference import kinds
from tiltyard.exchange.reference.grouping import grouped
from tiltyard.exchange.reference.kinds import KINDS, Entry, entries_of
from tiltyard.exchange.reference.listings import INDENT, rule_lines
from tiltyard.exchange.reference.manual import Card, Group, Line, Section, Span
from tiltyard.exchange.reference.mentions import Mentions
from tiltyard.exchange.reference.telling import Teller
from tiltyard.lab.tooltips.wording import spoken
from tiltyard.packs.pack import Pack

_INTRODUCTIONS = {
    kinds.UNITS: "Stats are those at the start of a fight, and any that is 0 is left out. "
    "They count a unit's passives and gear, but no hook and nothing from a scenario."
}
_SHOWN_ELSEWHERE = ("tags", "notes", "responses", "needs", "grant", "passive")
_LABELLED = re.compile(r"([^:.]{1,40}(?:\([^()]*\))?:)( .*|)", re.DOTALL)


class Catalogue:
    def __init__(self, pack: Pack, rules: Mapping[str, Section]) -> None:
        """`rules` are the sections of the page's next part, by the pack's key."""
        self._entries = list(entries_of(pack))
        self._teller = Teller(pack)
        self._branches = pack.game.talents.branches if pack.game.talents else {}
        mentions = Mentions(self._entries)
        self._uses: dict[str, list[Entry]] = {}
        self._used_by: dict[str, dict[str, list[Span]]] = {}
        for entry in self._entries:
            named = [other for other in mentions.of(entry.record) if other is not entry]
            self._uses[entry.anchor] = named
            self._note_use(named, entry.kind.title, _link(entry))
        # These hold entries that speak for themselves.
        holders = {kind.within for kind in KINDS}
        for key, section in rules.items():
            if key not in holders:
                named = mentions.of(getattr(pack.game, key, None))
                self._note_use(named, "Rules", Span(section.title, section.anchor))

    def sections(self) -> list[Section]:
        return [
            Section(kind.title, _INTRODUCTIONS.get(kind, ""), self._groups(entries))
            for kind in KINDS
            if (entries := [entry for entry in self._entries if entry.kind is kind])
        ]

    def _note_use(self, used: Iterable[Entry], heading: str, user: Span) -> None:
        for entry in used:
            self._used_by.setdefault(entry.anchor, {}).setdefault(heading, []).append(user)

    def _groups(self, entries: list[Entry]) -> list[Group]:
        abouts = {str(name): str(each.about or "") for name, each in self._branches.items()}
        return [
            Group(title, abouts.get(members[0].branch, ""), list(map(self._card, members)))
            for title, members in grouped(entries).items()
        ]

    def _card(self, entry: Entry) -> Card:
        told, uses = self._teller.of(entry), self._uses[entry.anchor]
        linker = _Linker(uses)
        lines = [linker.line(line, is_prose=line == told.about) for line in told.lines if line]
        linked = {
            span.anchor
            for line in lines
            if not line.is_prose
            for span in (*line.label, *line.words)
        }
        properties = (f"{spoken(key)} {value}" for key, value in told.properties.items() if value)
        notes = getattr(entry.record, "notes", {})
        written = {k: v for k, v in entry.written.items() if k not in _SHOWN_ELSEWHERE}
        return Card(
            name=entry.name,
            title=_title(entry.name),
            anchor=entry.anchor,
            caption=", ".join([entry.kind.singular, *properties]),
            tags=list(map(spoken, entry.tags)),
            lines=lines,
            stats=told.stats,
            ladder=told.ladder,
            notes={_title(heading): list(map(str, facts)) for heading, facts in notes.items()},
            uses=_by_kind([other for other in uses if other.anchor not in linked]),
            used_by=self._used_by.get(entry.anchor, {}),
            rules=list(rule_lines(written)),
        )


def _title(name: str) -> str:
    words = spoken(name).strip() or name
    return words[0].upper() + words[1:]


def _link(entry: Entry) -> Span:
    return Span(_title(entry.name), entry.anchor)


def _by_kind(entries: list[Entry]) -> dict[str, list[Span]]:
    links = {kind.title: [_link(each) for each in entries if each.kind is kind] for kind in KINDS}
    return {title: each for title, each in links.items() if each}


class _Linker:
    """Finds names in a tooltip. It looks only for what the entry uses, so plain words stay so."""

    def __init__(self, uses: Iterable[Entry]) -> None:
        self._anchors: dict[str, list[str]] = {}
        # A name that is a number would be found in figures.
        for entry in (each for each in uses if not each.name.isdigit()):
            self._anchors.setdefault(_title(entry.name).lower(), []).append(entry.anchor)

    def line(self, text: str, *, is_prose: bool) -> Line:
        if is_prose:
            return Line((), self._spans(text), is_prose=True)
        labelled = _LABELLED.fullmatch(text.strip())
        label, words = labelled.groups() if labelled else ("", text)
        spans = self._spans(label), self._spans(words.strip())
        return Line(*spans, is_nested=text.startswith(INDENT))

    def _spans(self, text: str) -> list[Span]:
        # A name that two of them share could mean either, so it is left for the list of uses.
        lowered = text.lower()
        names = [name for name, each in self._anchors.items() if len(each) == 1 and name in lowered]
        if not names:
            return [Span(text)] if text else []
        longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        pieces = re.split(rf"(?i)(?<!\w)({longest_first})(?!\w)", text)
        return [
            Span(piece, self._anchors[piece.lower()][0] if piece.lower() in names else "")
            for piece in pieces
            if piece
        ]
