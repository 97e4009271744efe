"""Changing values in a pack's files, and nothing else in them: no comment, space or order."""

from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from pathlib import Path
from types import EllipsisType
from typing import Any, NamedTuple

import yaml
from msgspec import Struct, structs

from tiltyard.errors import InputError, Problems
from tiltyard.packs import limits
from tiltyard.packs.files.sources import Gatherer, locate
from tiltyard.packs.files.tree import Plain, to_plain
from tiltyard.packs.files.yaml_edits import rewritten
from tiltyard.packs.format.values import Fragment
from tiltyard.packs.overrides import keys_of
from tiltyard.packs.pack import Pack
from tiltyard.packs.spreadsheets.edits import refuse_to_edit, rewritten_table
from tiltyard.packs.spreadsheets.sheets import WORKBOOKS

_NAMING_KEYS = ("name", "unit", "use")
_MOST_NAMED = 5

Texts = dict[Path, tuple[str, str]]
"""Each file that has to change, with its text before and after."""


class Change(NamedTuple):
    """`keys` are as the files have them, with positions in lists. `...` takes the key away."""

    keys: Sequence[str | int]
    value: "Plain | EllipsisType"


def edited_files(pack: Pack, changes: Mapping[str, str]) -> Texts:
    """For changes that are written as `--set` takes them."""
    files, wanted = PackFiles(pack), Pack.load(pack.origin, changes, pack.plugins)
    for path, value in changes.items():
        files.set_path(keys_of(path), value, wanted.data)
    return files.texts(wanted, changes)


class OwnData:
    """What each of a pack's own files says, to be changed. Nothing is written."""

    def __init__(self, gatherer: Gatherer) -> None:
        self._gatherer = gatherer
        # Something new goes into the first file that has a place for it, so workbooks come last.
        paths = sorted(gatherer.own, key=lambda path: path.suffix.lower() in WORKBOOKS)
        self._data: dict[Path, Any] = {path: to_plain(gatherer.own[path]) for path in paths}
        self._before: dict[Path, Plain] = {}

    def apply(self, change: Change) -> None:
        keys, value = change
        if value is ... and _depth(self._gatherer.inherited, keys) == len(keys):
            value = None  # it is the extended game's too, and has to be taken from that
        path = max(self._data, key=lambda path: _depth(self._data[path], keys))
        if path not in self._before:
            self._before[path] = deepcopy(self._data[path])
        data = self._data[path]
        for key in keys[:-1]:
            if isinstance(data, dict) and not isinstance(data.get(key), dict | list):
                data[key] = {}
            data = data[key]
        if value is ...:
            data.pop(keys[-1], None)
        else:
            data[keys[-1]] = value

    def unchecked_texts(self) -> Texts:
        """Whether they make a sound game is for the caller to find out."""
        before = {path: self._text_of(path) for path in self._before}
        return {path: (text, self._edited(path, text)) for path, text in before.items()}

    def _text_of(self, path: Path) -> str:
        if path.suffix.lower() in WORKBOOKS:
            for layout in self._gatherer.layouts[path]:
                refuse_to_edit(layout, self._before[path], self._data[path])
            return ""
        try:
            return self._gatherer.content(path, limits.TABLE_BYTES).decode()
        except UnicodeError:
            raise InputError(f"`{path}` cannot be edited; save it as UTF-8") from None

    def _edited(self, path: Path, text: str) -> str:
        if path not in self._gatherer.layouts:
            return rewritten(text, self._data[path])
        layout = self._gatherer.layouts[path][0]
        return rewritten_table(text, layout, self._before[path], self._data[path])


class PackFiles(OwnData):
    """The files of a loaded pack, whose edits are checked."""

    def __init__(self, pack: Pack) -> None:
        self._pack, self._root = pack, locate(pack.origin)
        gatherer = Gatherer(Problems())
        self.whole = to_plain(gatherer.gather(self._root))
        super().__init__(gatherer)

    def set_path(self, keys: list[str], value: str, whole: Plain) -> None:
        """`whole` is the pack with the change made, for where a file has too little to go by."""
        ways = (_descend(data, keys) for data in self._data.values())
        found, node, left = min(ways, key=lambda way: len(way[2]))
        data = _data_at(whole, keys[: len(keys) - len(left)])
        if isinstance(node, dict) and left:
            self.apply(Change([*found, left[0]], _along(_data_at(data, left[:1]), left[1:], value)))
        elif not left or (left == ["default"] and node is not None):
            self.apply(Change(found, value))
        else:
            self.apply(Change(found, _along(data, left, value) if node is None else data))

    def texts(self, wanted: Pack, paths: Iterable[str]) -> Texts:
        """The edited files are loaded, and must give the very game that is `wanted`."""
        before = {path: self._text_of(path) for path in self._before}
        try:
            after = {path: self._edited(path, text) for path, text in before.items()}
            problems, drafts = Problems(), {path: text.encode() for path, text in after.items()}
            tree = Gatherer(problems, drafts).gather(self._root)
            edited = Pack(
                tree, self._pack.origin, (), problems, plugins=self._pack.plugins, checked=True
            )
            faithful = _meaning(edited.game) == _meaning(wanted.game)
        except (InputError, yaml.YAMLError):
            faithful = False
        if not faithful:
            named = ", ".join(list(paths)[:_MOST_NAMED])
            raise InputError(f"{named} cannot be changed alone in the files; edit by hand")
        return {path: (text, after[path]) for path, text in before.items() if text != after[path]}


def _meaning(value: object) -> object:
    """Records without their places, so that a shorthand equals what it is short for."""
    if isinstance(value, Struct):
        return {key: _meaning(v) for key, v in structs.asdict(value).items() if key != "place"}
    if isinstance(value, dict):
        return {key: _meaning(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_meaning, value))
    return to_plain(value.tree) if isinstance(value, Fragment) else value


def _depth(data: Any, keys: Sequence[str | int]) -> int:
    """How much of a path is there."""
    for depth, key in enumerate(keys):
        if not (isinstance(data, dict) and key in data) and not (
            isinstance(data, list) and isinstance(key, int)
        ):
            return depth
        data = data[key]  # type: ignore[index]
    return len(keys)


def _descend(data: Any, keys: list[str]) -> tuple[list[str | int], Plain, list[str]]:
    """As far as a dotted path leads: the way there, what is there, and the keys that are left."""
    found: list[str | int] = []
    for depth, key in enumerate(keys):
        if (step := _step(data, key)) is not None:
            found.append(step)
            data = data[step]
        elif isinstance(data, list) or key not in ("0", isinstance(data, dict) and _name_of(data)):
            # Where a list is expected, a single item will do, and the path passes through it.
            return found, data, keys[depth:]
    return found, data, []


def _step(data: Plain, key: str) -> str | int | None:
    if not isinstance(data, list):
        return key if isinstance(data, dict) and key in data else None
    named = (at for at, item in enumerate(data) if _name_of(item) == key)
    return next(named, next((at for at in range(len(data)) if str(at) == key), None))


def _name_of(item: Plain) -> Plain:
    if not isinstance(item, dict):
        return item
    return next((item[key] for key in _NAMING_KEYS if key in item), None)


def _data_at(data: Any, keys: list[str]) -> Plain:
    _, found, left = _descend(data, keys)
    return None if left else found


def _along(data: Plain, keys: list[str], value: str) -> Plain:
    """Just the way to the value, since mappings merge with what is inherited. Lists do not."""
    if isinstance(data, list):
        return data
    if not keys:
        return value
    return {keys[0]: _along(_data_at(data, keys[:1]), keys[1:], value)}
