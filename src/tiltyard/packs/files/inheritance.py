"""`like`: an entry that starts from a template, or from another entry of its section."""

from collections import defaultdict
from typing import NamedTuple

from tiltyard.errors import PackError, Problem, Problems, suggest
from tiltyard.packs import limits
from tiltyard.packs.files.tree import (
    Entries,
    Items,
    Null,
    Text,
    Tree,
    entries,
    items,
    overlay,
    size_of,
)

SECTIONS = ("statuses", "passives", "items", "abilities", "units", "scenarios")


def inherit(pack: Entries, problems: Problems) -> Entries:
    """The pack with every `like` written out, and without its templates."""
    resolved = entries(dict(pack), pack.place)
    templates = resolved.pop("templates", Entries())
    if not isinstance(templates, Entries):
        if not isinstance(templates, Null):
            problems.add(templates.place, "`templates` must be a mapping of names to entries")
        templates = Entries()
    for name, template in templates.items():
        if not isinstance(template, Entries | Null):
            problems.add(template.place, f"the template `{name}` must be a mapping")
    for name in SECTIONS:
        section = pack.get(name)
        if isinstance(section, Entries):
            family = _Family(section, templates, problems)
            heirs = {
                key: _finished(family.resolve(entry, (key,))) for key, entry in section.items()
            }
            resolved[name] = entries(heirs, section.place)
    return resolved


class Descent:
    """Which entries take after which, in a pack that has been checked."""

    def __init__(self, pack: Entries) -> None:
        self._children = defaultdict[tuple[str, str], list[str]](list)
        for section in (*SECTIONS, "templates"):
            found = pack.get(section)
            for name, entry in found.items() if isinstance(found, Entries) else ():
                like = entry.get("like") if isinstance(entry, Entries) else None
                for parent in _listed(like) if like else ():
                    self._children[section, str(parent)].append(name)

    def heirs(self, section: str, name: str) -> list[tuple[str, str]]:
        """The section and name of each entry that is `like` this one, at any remove."""
        if section == "templates":
            return [heir for each in SECTIONS for heir in self.heirs(each, name)]
        heirs, parents, seen = list[tuple[str, str]](), [name], {name}
        while parents:
            parent = parents.pop()
            own = self._children.get((section, parent), [])
            children = [*own, *self._children.get(("templates", parent), [])]
            heirs += ((section, child) for child in own)
            parents += (child for child in children if child not in seen)
            seen.update(children)
        return heirs


class _Heir(NamedTuple):
    tree: Tree
    generations: int = 0
    whole: bool = True


def _finished(heir: _Heir) -> Tree:
    """A template may say `null` of a key that the other parents turn out not to have."""
    if not (heir.generations and isinstance(heir.tree, Entries)):
        return heir.tree
    kept = {key: value for key, value in heir.tree.items() if not isinstance(value, Null)}
    return entries(kept, heir.tree.place)


class _Family:
    def __init__(self, section: Entries, templates: Entries, problems: Problems) -> None:
        self._parents = {**section, **templates}
        self._problems = problems
        self._resolved: dict[str, _Heir] = {}
        self._sizes: dict[str, int] = {}
        self._copied = 0

    def resolve(self, entry: Tree, chain: tuple[str, ...]) -> _Heir:
        if not isinstance(entry, Entries) or "like" not in entry:
            return _Heir(entry)
        own = entries({key: value for key, value in entry.items() if key != "like"}, entry.place)
        parents = [self._parent(name, chain) for name in _listed(entry["like"])]
        result: Tree = entries({}, entry.place)
        for tree in (*(parent.tree for parent in parents), own):
            result = self._descend(result, tree)
        whole = all(parent.whole for parent in parents)
        if not whole:
            self._problems.excuse(entry.place)
        return _Heir(result, 1 + max((parent.generations for parent in parents), default=0), whole)

    def _parent(self, name: Tree, chain: tuple[str, ...]) -> _Heir:
        if not isinstance(name, Text) or not name:
            self._problems.add(name.place, "`like` takes a name or a list of names")
        elif name not in self._parents:
            fix = suggest(name, self._parents)
            self._problems.add(name.place, f"no template or entry is named `{name}`", fix)
        elif name in chain[1:]:
            path = " -> ".join((*chain[chain.index(name, 1) :], name))
            self._problems.add(name.place, f"`like` loops: {path}")
        else:
            return self._copy_of(name, chain)
        return _Heir(Entries(), whole=False)

    def _copy_of(self, name: Text, chain: tuple[str, ...]) -> _Heir:
        if name not in self._resolved and len(chain) <= limits.INHERITANCE:
            self._resolved[name] = self.resolve(self._parents[name], (*chain, name))
            self._sizes[name] = size_of(self._resolved[name].tree)
        parent = self._resolved.get(name)
        # Counting generations gives the same answer in whatever order the entries are written.
        if parent is None or (parent.whole and parent.generations >= limits.INHERITANCE):
            cause = f"`like` goes more than {limits.INHERITANCE} deep"
            raise PackError([Problem(name.place, cause)])
        self._copied += self._sizes[name]
        if self._copied > limits.COPIES:
            cause = f"`like` copies more than {limits.COPIES:,} values into one section"
            raise PackError([Problem(name.place, cause)])
        return parent

    def _descend(self, parent: Tree, child: Tree) -> Tree:
        """Tags add up; all else follows `overlay`."""
        if not isinstance(child, Entries):
            return parent
        merged = overlay(parent, child, self._problems)
        if isinstance(merged, Entries) and "tags" in merged:
            both = [*_tags_of(parent), *_tags_of(child)]
            merged["tags"] = items(list({str(t): t for t in both}.values()), merged["tags"].place)
        return merged


def _tags_of(entry: Tree) -> list[Tree]:
    tags = entry.get("tags") if isinstance(entry, Entries) else None
    return [] if tags is None or isinstance(tags, Null) else _listed(tags)


def _listed(tree: Tree) -> list[Tree]:
    return list(tree) if isinstance(tree, Items) else [tree]
