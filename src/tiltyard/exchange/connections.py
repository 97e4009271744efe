"""Where each name of a pack is defined and used, as its files have it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from tiltyard.errors import Place
from tiltyard.exchange.reference.mentions import sections_named_by
from tiltyard.packs.files.tree import Entries, Items, Text, Tree, place_of
from tiltyard.packs.format.effects import VERBS, Effect
from tiltyard.packs.format.game import Game
from tiltyard.packs.format.reading import expand, verbs_in
from tiltyard.packs.format.shapes import Shape, shape_of
from tiltyard.packs.format.values import Name, Quantity
from tiltyard.packs.pack import Pack
from tiltyard.packs.spreadsheets.columns import ANYTHING, Keys, inner_of, keys_known_to

_WORD = re.compile(r"""'([^']+)'|"([^"]+)"|(?<![\w$])([^\W\d]\w*)""")
_PROSE = ("about", "notes", "responses", "failure", "tell")
_DEFINING = ("numbers", "per_use", "per_target", "let", "sides", "metrics", "defaults")
"""Mappings whose keys are new names, of their entry's own."""
_LISTED = ("tags", "counters")
_READ_AFTER_A_DOT = (
    "stats",
    "pools",
    "attributes",
    "hit.inputs",
    "damage",
    "heal",
    "equipment.slots",
)
_CARRIED = ("statuses", "passives", "items", "equipment.sets", "tags", "talents")
_NEVER_BARE = ("templates", "scenarios", "gates", "sheets", "effects", "triggers")


class Definition(NamedTuple):
    """A setting, such as the pack's `hooks`, has a `section` and no `name`."""

    section: str
    name: str = ""


class Use(NamedTuple):
    """`by` names `of`, in the value `text`, at the `path` within it."""

    of: Definition
    by: Definition
    path: str
    text: str
    place: Place


class Connections:
    def __init__(self, pack: Pack) -> None:
        self.places: dict[Definition, Place] = {}
        self.uses_of: dict[Definition, list[Use]] = defaultdict(list)
        self.uses_by: dict[Definition, list[Use]] = defaultdict(list)
        self._written = pack.written
        parts = list(self._parts((), pack.tree, shape_of(Game)))
        self._named: dict[str, list[Definition]] = defaultdict(list)
        for definition in self.places:
            self._named[definition.name].append(definition)
        for owner, tree, shape in parts:
            for use in _Search(self._named, owner, self._own_names(owner)).uses(tree, shape, ()):
                self.uses_of[use.of].append(use)
                self.uses_by[owner].append(use)

    def named(self, name: str) -> list[Definition]:
        return self._named.get(name, [])

    def _parts(
        self, keys: Keys, tree: Tree, shape: Shape
    ) -> Iterator[tuple[Definition, Tree, Shape]]:
        """Each entry and setting. Entries are noted in `places` on the way."""
        section = ".".join(keys)
        if section in _LISTED:
            names = tree if isinstance(tree, Items) else [tree]
            self.places |= {
                Definition(section, str(n)): n.place for n in names if isinstance(n, Text)
            }
        elif isinstance(tree, Entries) and (shape.is_record or keys == ("talents", "branches")):
            for key, inner in tree.items():
                yield from self._parts(
                    (*keys, key), inner, keys_known_to(shape).get(key) or inner_of(shape)
                )
        elif isinstance(tree, Entries) and shape.kind is dict and keys[0] != "resolve":
            section = "talents" if keys[0] == "talents" else section
            for name, entry in tree.items():
                if section != "data":
                    self.places[Definition(section, str(name))] = place_of(name)
                yield Definition(section, str(name)), entry, inner_of(shape)
        elif keys[-1] not in ("name", *_PROSE) and keys[:2] != ("equipment", "codes"):
            yield Definition(section), tree, shape

    def _own_names(self, owner: Definition) -> set[str]:
        """Those that hide the pack's, within one entry."""
        entries = self._written.get(owner.section)
        entry = entries.get(owner.name) if isinstance(entries, Entries) else None
        own = (entry.get(key) for key in _DEFINING) if isinstance(entry, Entries) else ()
        return {name for names in own if isinstance(names, Entries) for name in names}


class _Search:
    def __init__(
        self, named: dict[str, list[Definition]], owner: Definition, own: set[str]
    ) -> None:
        self._named, self._owner, self._own = named, owner, own

    def uses(self, tree: Tree, shape: Shape, keys: Keys) -> Iterator[Use]:
        if shape.is_record:
            tree = expand(shape.kind, tree)
        if isinstance(tree, Items) or shape.kind is list:
            for item in tree if isinstance(tree, Items) else [tree]:
                yield from self.uses(
                    item, inner_of(shape) if shape.kind is list else ANYTHING, keys
                )
        elif isinstance(tree, Entries):
            yield from self._in_a_mapping(tree, shape, keys)
        elif shape.kind is Name or tree in self._named:
            yield from self._of_a_name(tree, tree.place, keys, tree, is_sure=shape.kind is Name)
        elif not (isinstance(shape.kind, type) and issubclass(shape.kind, Quantity)):
            yield from self._in_a_formula(tree, keys)

    def _in_a_mapping(self, tree: Entries, shape: Shape, keys: Keys) -> Iterator[Use]:
        if shape.kind is Effect and (verbs := verbs_in(tree)):
            shape = shape_of(VERBS[verbs[0]])
        known = keys_known_to(shape)
        for key, value in tree.items():
            if key in _PROSE:
                continue
            is_ours = key in known or key in VERBS or (keys and keys[-1] in _DEFINING)
            if not is_ours:
                text = f"{key}: {value}" if isinstance(value, Text) else str(key)
                yield from self._of_a_name(key, place_of(key), keys, text, is_sure=False)
            yield from self.uses(
                value, known.get(key) or (ANYTHING if known else inner_of(shape)), (*keys, key)
            )

    def _of_a_name(
        self, name: str, place: Place, keys: Keys, text: str, *, is_sure: bool
    ) -> Iterator[Use]:
        """Of several with one name, it is those that its key can hold."""
        found = self._named.get(name, [])
        key = keys[-1] if keys else ""
        held = ("templates", self._owner.section) if key == "like" else sections_named_by(key)
        held = ("stats",) if key in ("stats", "modify") else ("tags",) if key == "tags" else held
        likely = [each for each in found if each.section in held]
        if likely or is_sure or name not in self._own:
            others = (each for each in found if each.section != "templates")
            yield from self._uses(likely or list(others), keys, text, place)

    def _in_a_formula(self, text: Text, keys: Keys) -> Iterator[Use]:
        for word in _WORD.finditer(text):
            name, before = word[word.lastindex or 0], text[: word.start()]
            found = self._named.get(name, [])
            if before.endswith("."):
                found = [each for each in found if each.section in _READ_AFTER_A_DOT]
            elif before.endswith(".has(") and not before.endswith("hit.has("):
                found = [each for each in found if each.section in _CARRIED]
            elif name in self._own and not before.endswith("has("):
                continue
            found = [each for each in found if each.section not in _NEVER_BARE]
            yield from self._uses(found, keys, text, text.at(len(before.encode())))

    def _uses(self, found: list[Definition], keys: Keys, text: str, place: Place) -> Iterator[Use]:
        return (
            Use(of, self._owner, ".".join(keys), str(text), place)
            for of in found
            if of != self._owner
        )
