"""The edits of a sheet, made to a copy of a pack's tree."""

from tiltyard.exchange.spreadsheets.edits import Edit
from tiltyard.packs.editing import Change
from tiltyard.packs.files.tree import Entries, Items, Null, Text, Tree, entries, to_plain
from tiltyard.packs.format.reading import expand
from tiltyard.packs.spreadsheets.columns import Keys
from tiltyard.packs.spreadsheets.layout import Layout


class Draft:
    """A pack's tree with edits made, and the same edits as its files will need them."""

    def __init__(self, tree: Entries) -> None:
        self.tree = entries(dict(tree), tree.place)
        self.changes: list[Change] = []
        self._own = {id(self.tree)}

    def make(self, edit: Edit, layout: Layout) -> None:
        keys, value, depth = edit.keys, edit.after, len(layout.section) + 1
        entry = self._parent(keys[:depth], edit).get(keys[depth - 1])
        if (
            len(keys) > depth
            and layout.entry.is_record
            and isinstance(entry, Text)
            and not isinstance(entry, Null)
        ):
            if keys[depth:] == (layout.entry.kind.shorthand,):
                keys = keys[:depth]
            else:
                self._set(keys[:depth], expand(layout.entry.kind, entry), edit)
        held = self._parent(keys, edit).get(keys[-1])
        if isinstance(value, Null) and held is not None and not _inherits(entry):
            value = None
        if isinstance(value, Items) and len(value) == 1 and not isinstance(held, Items | None):
            value = value[0]  # written as a single item before, it stays one
        self._set(keys, value, edit)

    def _set(self, keys: Keys, value: Tree | None, edit: Edit) -> None:
        parent = self._parent(keys, edit)
        if value is None:
            parent.pop(keys[-1], None)
        else:
            parent[Text(keys[-1], edit.place)] = value
        self.changes.append(Change(keys, ... if value is None else to_plain(value)))

    def _parent(self, keys: Keys, edit: Edit) -> Entries:
        """The pack's own mappings are shared, so each is copied before it is first changed."""
        tree = self.tree
        for key in keys[:-1]:
            inner = tree.get(key)
            if not isinstance(inner, Entries) or id(inner) not in self._own:
                inner = (
                    entries(dict(inner), inner.place)
                    if isinstance(inner, Entries)
                    else entries({}, edit.place)
                )
                tree[Text(key, edit.place)] = inner
                self._own.add(id(inner))
            tree = inner
        return tree


def _inherits(entry: Tree | None) -> bool:
    return isinstance(entry, Entries) and "like" in entry
