"""Tooltips, cut into the parts that a page sets differently."""

from collections.abc import Mapping

from msgspec import Struct, structs

from tiltyard.lab.tooltips.book import Tooltips
from tiltyard.lab.tooltips.values import Tooltip
from tiltyard.lab.tooltips.wording import lines_of
from tiltyard.packs.pack import Pack
from tiltyard.play.loadout_layout import layout_of
from tiltyard.play.loadouts import Loadout

_ASKS_OF_A_BOOK = 1000
"""A book remembers every wearer, so it is replaced now and then."""


class Card(Struct, frozen=True):
    """`events` say when it answers and how often. `better` is what changes `at` the next tier."""

    name: str
    kind: str
    properties: dict[str, int]
    tags: list[str]
    events: list[str]
    about: str
    lines: list[str]
    offers: dict[str, list[str]]
    at: str
    better: list[str]


class Cards:
    def __init__(self, pack: Pack) -> None:
        self._pack, self._book, self._asks = pack, Tooltips(pack), 0
        self._labels = {str(slot): str(text) for slot, text in layout_of(pack).labels.items()}
        self._gists: dict[object, str] = {}

    def of(self, name: str, properties: Mapping[str, int], wearer: Loadout | None = None) -> Card:
        tip = self._opened().of(name, properties, wearer)
        events, lines = _events(tip), _other_lines(tip, self._labels)
        offers: dict[str, list[str]] = {}
        for option in tip.offers:
            offers.setdefault(option.key, []).append(option.ability)
        at, better = "", []
        if tip.next:
            now = {*events, tip.about, *lines}
            then = [*_events(tip.next), tip.next.about, *_other_lines(tip.next, self._labels)]
            at = "{} {}".format(*next(iter(tip.next.properties.items())))
            better = [line for line in then if line not in now]
        return Card(
            tip.name,
            tip.kind,
            tip.properties,
            tip.tags,
            events,
            tip.about,
            lines,
            offers,
            at,
            better,
        )

    def gist(self, item: str, properties: Mapping[str, int]) -> str:
        """An item in one line."""
        key = (item, *properties.items())
        if key not in self._gists:
            card = self.of(f"items.{item}", properties)
            self._gists[key] = card.about or ", ".join([*card.events, *card.lines])
        return self._gists[key]

    def about(self, name: str) -> str:
        return self._opened().about(name)

    def _opened(self) -> Tooltips:
        self._asks += 1
        if self._asks % _ASKS_OF_A_BOOK == 0:
            self._book, self._gists = Tooltips(self._pack), {}
        return self._book


def _events(tip: Tooltip) -> list[str]:
    rest = set(lines_of(structs.replace(tip, hooks=[])))
    return [line for line in lines_of(tip) if line not in rest]


def _other_lines(tip: Tooltip, labels: Mapping[str, str]) -> list[str]:
    offered = {option.ability for option in tip.offers}
    patches = [patch for patch in tip.patches if patch.ability not in offered]
    plain = structs.replace(
        tip,
        tags=[],
        hooks=[],
        offers=[],
        slots=[],
        patches=patches,
        # A socket that the item itself blocks is as good as not there.
        sockets=[labels.get(slot, slot) for slot in tip.sockets if slot not in tip.blocks],
        blocks=[slot for slot in tip.blocks if slot not in tip.sockets],
    )
    return [
        line.replace(">=", "≥").replace("<=", "≤") for line in lines_of(plain) if line != tip.about
    ]
