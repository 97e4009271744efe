"""The loadout that is being worked on, and its templates, in one file for each game."""

from dataclasses import replace
from functools import cached_property
from typing import Literal

import msgspec
from msgspec import Struct, field

from tiltyard.errors import InputError
from tiltyard.packs.files.sources import read_bounded
from tiltyard.packs.pack import Pack
from tiltyard.play.belongings import Setting, Wear
from tiltyard.play.loadout_layout import Layout, examples_of, layout_of
from tiltyard.play.loadouts import Loadout
from tiltyard.play.records import write_atomically
from tiltyard.studio.gear.cards import Cards
from tiltyard.studio.gear.shelves import folder_of, make_room_for, part_for_pack
from tiltyard.studio.opened import Studio

TEMPLATES = 5
_LARGEST_FILE = 1_000_000


class Kept(Struct, frozen=True):
    """By names, so that it outlasts most edits to the rules."""

    unit: str
    stats: dict[str, int | str]
    wears: dict[str, Wear]
    picks: list[str]
    settings: dict[str, dict[str, Setting]]

    @classmethod
    def of(cls, loadout: Loadout) -> "Kept":
        return msgspec.convert(
            {name: getattr(loadout, name) for name in cls.__struct_fields__}, cls
        )

    def loadout(self, pack: Pack) -> Loadout:
        """Without what these rules no longer allow, which its notes then name."""
        stats = {name: value for name, value in self.stats.items() if name in pack.game.stats}
        bare = Loadout.of(pack, self.unit if self.unit in pack.game.units else None, stats)
        wears = {
            slot: Wear(item, {k: v for k, v in own.items() if k in bare.rules.properties})
            for slot, (item, own) in self.wears.items()
        }
        return replace(bare, wears=wears, picks=tuple(self.picks), settings=self.settings).fitted()


class Contents(Struct, tag_field="kind", tag="loadouts"):
    format: Literal[1] = 1
    current: Kept | None = None
    previous: Kept | None = None
    templates: dict[str, Kept] = field(default_factory=dict)


class Wardrobe:
    """The file is read for each call, so two studios on one folder stay in step."""

    def __init__(self, studio: Studio) -> None:
        self.pack, self._file = studio.pack, folder_of(studio, "loadouts") / "loadouts.json"

    @cached_property
    def layout(self) -> Layout:
        return layout_of(self.pack)

    @cached_property
    def cards(self) -> Cards:
        return Cards(self.pack)

    def read(self) -> Contents:
        if not self._file.exists():
            return Contents()
        try:
            return msgspec.json.decode(read_bounded(self._file, _LARGEST_FILE), type=Contents)
        except (msgspec.MsgspecError, RecursionError) as error:
            cause = f"`{self._file}` does not hold loadouts that this version reads ({error})"
            raise InputError(f"{cause}; move it away to start afresh") from None

    def write(self, contents: Contents) -> None:
        write_atomically(make_room_for(self._file), msgspec.json.encode(contents), overwrite=True)

    @property
    def current(self) -> Loadout:
        """At first, the example that wears the most."""
        if kept := self.read().current:
            return kept.loadout(self.pack)
        examples = (Loadout.of(self.pack, name, {}) for name in examples_of(self.pack))
        fullest = max(examples, key=lambda each: len(each.wears), default=None)
        return (fullest or Loadout.of(self.pack, None, {})).fitted()

    def put_on(self, loadout: Loadout) -> None:
        contents, before, now = self.read(), Kept.of(self.current), Kept.of(loadout)
        contents.current, contents.previous = now, contents.previous if now == before else before
        self.write(contents)


def wardrobe_of(studio: Studio) -> Wardrobe:
    return part_for_pack(studio, Wardrobe)
