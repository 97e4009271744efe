"""`like`: an entry that starts from a template, or from another entry of its section."""

from tiltyard.errors import Problems, suggest
from tiltyard.packs import limits
from tiltyard.packs.files.tree import Entries, Items, Text, Tree, entries, items, overlay

SECTIONS = ("statuses", "passives", "abilities", "units", "scenarios")


def inherit(pack: Entries, problems: Problems) -> Entries:
    """The pack with every `like` written out, and without its templates."""
    resolved = entries(dict(pack), pack.place)
    templates = resolved.pop("templates", Entries())
    if not isinstance(templates, Entries):
        problems.add(templates.place, "`templates` must be a mapping of names to entries")
        templates = Entries()
    for name in SECTIONS:
        section = pack.get(name)
        if isinstance(section, Entries):
            family = _Family(section, templates, problems)
            heirs = {key: family.resolve(entry, (key,)) for key, entry in section.items()}
            resolved[name] = entries(heirs, section.place)
    return resolved


class _Family:
    def __init__(self, section: Entries, templates: Entries, problems: Problems) -> None:
        self._parents = {**section, **templates}
        self._problems = problems
        self._resolved: dict[str, Tree] = {}

    def resolve(self, entry: Tree, chain: tuple[str, ...]) -> Tree:
        if not isinstance(entry, Entries) or "like" not in entry:
            return entry
        own = entries({key: value for key, value in entry.items() if key != "like"}, entry.place)
        result: Tree = entries({}, entry.place)
        for name in _listed(entry["like"]):
            result = _descend(result, self._parent(name, chain))
        return _descend(result, own)

    def _parent(self, name: Tree, chain: tuple[str, ...]) -> Tree:
        if not isinstance(name, Text):
            self._problems.add(name.place, "`like` takes a name or a list of names")
        elif name not in self._parents:
            fix = suggest(name, self._parents)
            self._problems.add(name.place, f"no template or entry is named `{name}`", fix)
        elif name in chain[1:] or len(chain) > limits.INHERITANCE:
            path = " -> ".join((*chain, name))
            self._problems.add(name.place, f"`like` loops or goes too deep: {path}")
        else:
            if name not in self._resolved:
                self._resolved[name] = self.resolve(self._parents[name], (*chain, name))
            return self._resolved[name]
        return Entries()


def _descend(parent: Tree, child: Tree) -> Tree:
    """Tags add up; all else follows `overlay`."""
    if not isinstance(child, Entries):
        return parent
    merged = overlay(parent, child)
    if isinstance(merged, Entries) and "tags" in merged:
        both = [*_tags_of(parent), *_tags_of(child)]
        merged["tags"] = items(list({str(t): t for t in both}.values()), merged["tags"].place)
    return merged


def _tags_of(entry: Tree) -> list[Tree]:
    return _listed(entry["tags"]) if isinstance(entry, Entries) and "tags" in entry else []


def _listed(tree: Tree) -> list[Tree]:
    return list(tree) if isinstance(tree, Items) else [tree]
