"""Many small changes to one pack, each linked for a fight at far less than the cost of a load.

Only the entries that a change touches, and those that are `like` them, are read again. Where it
touches only who fights, and with what stats, the abilities and statuses that are already linked
are used again too.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from msgspec import structs

from tiltyard.errors import Problems
from tiltyard.packs.files.inheritance import SECTIONS, Descent, inherit
from tiltyard.packs.files.tree import Entries, from_plain
from tiltyard.packs.format.equipment import Item
from tiltyard.packs.format.expansion import action_to_abilities, expand_entry
from tiltyard.packs.format.game import Game
from tiltyard.packs.format.reading import read_entry
from tiltyard.packs.format.scenarios import Metric
from tiltyard.packs.format.values import Expression, Name
from tiltyard.packs.linking.reuse import KeptContent
from tiltyard.packs.linking.stage import Stage
from tiltyard.packs.linking.words import Words
from tiltyard.packs.overrides import keys_of, override, override_as_written
from tiltyard.packs.pack import Pack

Changes = Mapping[str, Any]
"""Dotted paths with plain values, as for `--set`."""

_SEPARABLE = {
    *(*SECTIONS, "templates", "stats", "parameters"),
    *("formulas", "damage", "heal", "tables", "cooldowns"),
}
"""Sections whose entries can be read one at a time."""


class Variants:
    """A stage that this returns is good until the next is asked for."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._kept = KeptContent()

    @cached_property
    def _descent(self) -> Descent:
        return Descent(self.pack.tree)

    def stage(self, changes: Changes, scenario: str, metrics: Sequence[str] | None = None) -> Stage:
        """`metrics` are formulas to measure in place of the scenario's own."""
        paths = [keys_of(path) for path in changes]
        if all(map(_is_separable, paths, changes.values())):
            game = self._reread(changes, paths)
        else:
            game = self.pack.with_overrides(changes).game
        kept = self._kept if all(map(_is_about_the_roster, paths)) else KeptContent()
        measured = None
        if metrics is not None:
            measured = {f"{i:04}": Metric(value=Expression(text)) for i, text in enumerate(metrics)}
        words = Words(game, self.pack.plugins)
        return kept.stage(game, words, scenario, measured, shared_with=scenario)

    def as_pack(self, changes: Changes) -> Pack:
        """A variant that `stage` has accepted, to play single fights of. It is not checked."""
        pack, paths = self.pack, [keys_of(path) for path in changes]
        separable = all(map(_is_separable, paths, changes.values()))
        game = self._reread(changes, paths) if separable else None
        return Pack(pack.tree, pack.origin, changes, plugins=pack.plugins, checked=True, game=game)

    def _reread(self, changes: Changes, paths: list[list[str]]) -> Game:
        named, problems = [(keys[0], keys[1]) for keys in paths], Problems()
        heirs = [heir for section, name in named for heir in self._descent.heirs(section, name)]
        own = [(section, name) for section, name in named if section != "templates"]
        is_inherited = bool(heirs) or own != named
        tree = self.pack.tree if is_inherited else self.pack.written
        for path, value in changes.items():
            setter = override if is_inherited else override_as_written
            tree = setter(tree, path, from_plain(value, f"--set {path}"))
        tree = inherit(tree, problems) if is_inherited else tree
        return reread(self.pack, tree, [*own, *heirs], problems)


def reread(
    pack: Pack, written: Entries, touched: list[tuple[str, str]], problems: Problems
) -> Game:
    """The pack's game with these entries, each a section and a name, as `written` has them."""
    game, called = pack.game, pack.plugins.of_kind("effect")
    sections = {"abilities", "passives", *(section for section, _ in touched)}
    game = structs.replace(game, **{name: dict(getattr(game, name)) for name in sections})
    for section, name in dict.fromkeys(touched):
        entries = written[section]
        assert isinstance(entries, Entries)
        record = read_entry(game, section, entries[name], problems, called)
        problems.raise_any()
        getattr(game, section)[Name(name, entries[name].place)] = record
        if isinstance(record, Item):
            game.passives[Name(name, record.place)] = record
            action_to_abilities(game, Name(name, record.place), record, problems)
        expand_entry(game, record, problems)
    problems.raise_any()
    return game


def _is_about_the_roster(keys: list[str]) -> bool:
    return keys[0] == "scenarios" or (keys[0] == "units" and keys[2:3] == ["stats"])


def _is_separable(keys: list[str], value: object) -> bool:
    """Whether a change leaves every entry in place, and `like` the same others as it was."""
    if len(keys) < 2 or keys[0] not in _SEPARABLE or value is None or "like" in keys[:3]:
        return False
    return len(keys) > 2 or not (isinstance(value, dict) and "like" in value)
