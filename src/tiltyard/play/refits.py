"""One unit in the dock: its parts can be changed and upgraded, and its stats follow."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from tiltyard.errors import InputError, Problems, suggest
from tiltyard.packs.files.sources import Gatherer, built_in_games, locate, way_to
from tiltyard.packs.files.tree import Entries, Tree, from_plain, overlay, to_plain
from tiltyard.packs.format.game import FORMAT
from tiltyard.packs.format.values import Name
from tiltyard.packs.linking.designs import check_design
from tiltyard.packs.linking.equipment import NOTHING
from tiltyard.packs.pack import Pack
from tiltyard.packs.scaffold import as_yaml, in_one_file
from tiltyard.packs.variants import reread
from tiltyard.play import lineage
from tiltyard.play.events import Number
from tiltyard.play.live_stats import LiveStats
from tiltyard.play.records import write_atomically

Sections = dict[str, dict[str, dict[str, object]]]
"""What a refit adds to its pack: `items`, `lots`, and what it `wears`."""


class Refit(Mapping[str, Number]):
    """A mapping of its stats, a part's as `slot.name`. A change that is refused changes nothing."""

    def __init__(self, pack: Pack, unit: str, unlocked: Iterable[str] = ()) -> None:
        if unit not in pack.game.units:
            raise InputError(f"unknown unit `{unit}`; {suggest(unit, pack.game.units)}")
        self.unit = unit
        self.unlocked = {unlocked} if isinstance(unlocked, str) else set(unlocked)
        self._original = self._pack = pack
        self._added: Sections = {"items": {}, "lots": {}, "wears": {}}
        self._given: dict[str, float] = {}
        self._stats = LiveStats(pack, unit)

    def __getitem__(self, name: str) -> Number:
        try:
            return self._stats[name]
        except KeyError:
            raise UnknownStatError(f"unknown stat `{name}`; {suggest(name, self._stats)}") from None

    def __iter__(self) -> Iterator[str]:
        return iter(self._stats)

    def __len__(self) -> int:
        return len(self._stats)

    @property
    def wears(self) -> dict[str, str]:
        """The lot, or the item, in each slot."""
        worn = self._pack.game.units[Name(self.unit)].wears
        return {str(slot): str(each.item) for slot, each in worn.items() if each.item != NOTHING}

    @property
    def pack(self) -> Pack:
        """The game with its new designs and lots, in which its kind of unit is fitted like this."""
        return self._pack

    @property
    def stats(self) -> LiveStats:
        return self._stats

    @property
    def recomputed(self) -> int:
        """How often a stat has been worked out since the last `equip`."""
        return self._stats.recomputed

    def set(self, name: str, value: float) -> None:
        """Change a stat that is a plain number, or a part's condition, such as its temperature."""
        self._stats.set(name, value)
        self._given[name] = value

    def equip(
        self,
        slot: str,
        item: str,
        /,
        design: Mapping[str, object] | None = None,
        **settings: object,
    ) -> None:
        """Put in a lot, an item or `nothing`. With a `design`, the item is a new one."""
        designs = {} if design is None else {item: design}
        self.equip_all({slot: {"item": item, **settings}}, designs)

    def equip_all(
        self, wears: Mapping[str, Mapping[str, object]], designs: Mapping[str, object] | None = None
    ) -> None:
        """Several changes as one, written as under `wears` and `items`. Only the end must hold."""
        game, designs = self._pack.game, designs or {}
        added = {section: dict(entries) for section, entries in self._added.items()}
        added["wears"] |= {slot: dict(worn) for slot, worn in wears.items()}
        for item, design in designs.items():
            if not isinstance(design, Mapping):
                written = "written as under `items`"
                raise InputError(f"a `design` is a mapping, {written}, not {design!r}")
            if item in game.items or item in game.lots:
                fix = "give the design another name"
                raise InputError(f"`{item}` is already an item or a lot; {fix}")
            added["items"][item] = dict(design)
        pack = self._linked(added)
        for item in designs:
            symbols = pack.symbols()
            check_design(symbols, Name(item), pack.game.items[Name(item)])
            symbols.problems.raise_any()
        stats = LiveStats(pack, self.unit)
        changed = tuple(f"{slot}." for slot in wears)
        given = {name: v for name, v in self._given.items() if not name.startswith(changed)}
        for name, value in given.items():
            stats.set(name, value)
        self._added, self._pack, self._stats, self._given = added, pack, stats, given

    def upgrade(self, slot: str, *, station: str, role: str, inputs: Sequence[str] = ()) -> str:
        """Mint a lot for the one part in this slot, and return the lot's name."""
        inputs = [inputs] if isinstance(inputs, str) else inputs
        name, lot = lineage.mint(
            self._pack, self._lot_in(slot), station, role, inputs, self.unlocked
        )
        added = self._with("wears", slot, {**self.worn_in(slot), "item": name})
        added["lots"] = {**added["lots"], name: lot}
        pack = self._linked(added)
        self._stats.regrade(slot, role, float(pack.game.lots[Name(name)].roles[Name(role)].value))
        self._added, self._pack = added, pack
        return name

    def mint(self, parent: str, *, station: str, role: str, inputs: Sequence[str] = ()) -> str:
        """The same for any lot or item, worn or not. The new lot is there to `equip`."""
        name, lot = lineage.mint(self._pack, parent, station, role, inputs, self.unlocked)
        added = self._with("lots", name, lot)
        self._added, self._pack = added, self._linked(added)
        return name

    def provenance(self, slot: str) -> lineage.Provenance:
        return lineage.provenance(self._pack.game, self._lot_in(slot))

    def changes(self, name: str) -> dict[str, object]:
        """For `with_changes`: a kind of unit with this name, fitted like this one."""
        sections = self._as_a_kind(name)
        return {f"{key}.{each}": entry for key in sections for each, entry in sections[key].items()}

    def save(self, path: str | Path, name: str, *, overwrite: bool = False) -> None:
        """Write a pack with that kind of unit, once all of it checks.

        It extends the game's files. Where they are not enough, it holds the whole game.
        """
        path, origin, kind = Path(path), self._original.origin, self._as_a_kind(name)
        gatherer, sections = Gatherer(Problems()), from_plain(kind, str(path))
        try:
            self._checked(gatherer.gather(locate(origin)), sections)
        except InputError:
            text = in_one_file(self._checked(self._original.tree, sections))
        else:
            head = {"format": FORMAT, "extend": _parent_name(origin, path.parent)}
            text = as_yaml(to_plain(from_plain(head | kind, "")))
        if gatherer.takes_in(path):
            raise InputError(f"`{path}` would be part of the game that it extends; choose another")
        write_atomically(path, text, overwrite=overwrite)

    def portable(self, name: str) -> str:
        """The text of such a pack that will load from any folder.

        It extends a built-in game, and holds the whole of any other.
        """
        origin, kind = self._original.origin, self._as_a_kind(name)
        whole = self._checked(self._original.tree, from_plain(kind, name))
        if origin in built_in_games() and Pack.load(origin).data == self._original.data:
            return as_yaml(to_plain(from_plain({"format": FORMAT, "extend": origin} | kind, "")))
        return in_one_file(whole)

    def _checked(self, tree: Entries, sections: Tree) -> Pack:
        problems = Problems()
        whole = overlay(tree, sections, problems)
        assert isinstance(whole, Entries)
        return Pack(whole, self._original.origin, problems=problems, plugins=self._original.plugins)

    def _lot_in(self, slot: str) -> str:
        if slot not in self._stats.fittings:
            raise InputError(f"no part is in `{slot}`; {suggest(slot, self._stats.fittings)}")
        return self.wears[slot]

    def _with(self, section: str, name: str, entry: dict[str, object]) -> Sections:
        return {**self._added, section: {**self._added[section], name: entry}}

    def _as_written(self, slot: str) -> dict[str, object]:
        """What the kind has in a slot."""
        tree: Tree | None = self._original.written
        for key in ("units", self.unit, "wears", slot):
            tree = tree.get(key) if isinstance(tree, Entries) else None
        found = None if tree is None else to_plain(tree)
        return {**found} if isinstance(found, dict) else {"item": found} if found else {}

    def worn_in(self, slot: str) -> dict[str, object]:
        """The slot's entry under `wears`: its `item` and settings."""
        return self._added["wears"].get(slot) or self._as_written(slot)

    def _over_the_kind(self, wears: dict[str, dict[str, object]]) -> dict[str, object]:
        """Mappings merge, so the settings of a part that has gone must be taken out by name."""
        return {slot: dict.fromkeys(self._as_written(slot)) | worn for slot, worn in wears.items()}

    def _linked(self, added: Sections) -> Pack:
        """It is not checked as a whole: a new design may clash with parts that are not worn."""
        problems, original = Problems(), self._original
        kind = {self.unit: {"wears": self._over_the_kind(added["wears"])}}
        more = {key: added[key] for key in ("items", "lots") if added[key]} | {"units": kind}
        tree = overlay(original.written, from_plain(more, "equip"), problems)
        assert isinstance(tree, Entries)
        if "templates" in original.tree:
            tree["templates"] = original.tree["templates"]
        game, origin, plugins = None, original.origin, original.plugins
        if all(added[key] == self._added[key] for key in ("items", "lots")):
            game = reread(self._pack, tree, [("units", self.unit)], problems)
        return Pack(tree, origin, problems=problems, plugins=plugins, checked=True, game=game)

    def _as_a_kind(self, name: str) -> Sections:
        if name in self._original.game.units:
            raise InputError(f"`{name}` is already a unit; give the refit another name")
        if "." in name:
            raise InputError(f"a refit's name cannot have a `.` in it, as `{name}` does")
        wears = dict(self._added["wears"])
        for slot in self._stats.fittings:
            if (left := self._given.get(f"{slot}.durability")) is not None:
                share = left / self[f"{slot}.max_durability"]
                wears[slot] = {
                    **self.worn_in(slot),
                    "condition": f"{share:.12f}".rstrip("0") + "0",
                }
        kind: dict[str, object] = {"like": self.unit}
        if stats := {stat: value for stat, value in self._given.items() if "." not in stat}:
            kind["stats"] = stats
        if wears:
            kind["wears"] = self._over_the_kind(wears)
        sections = {key: self._added[key] for key in ("items", "lots") if self._added[key]}
        return sections | {"units": {name: kind}}


def _parent_name(game: str, folder: Path) -> str:
    """What a pack in the folder must `extend`. `..` leads out of a link's target, not the link."""
    if game in built_in_games():
        return game
    way = way_to(Path(game).resolve(), folder.resolve())
    return way if way.startswith(".") or Path(way).is_absolute() else f"./{way}"


class UnknownStatError(InputError, KeyError):
    """A KeyError too, as a mapping must raise."""

    __str__ = InputError.__str__
