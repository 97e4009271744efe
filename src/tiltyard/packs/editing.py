"""Changing values in a pack's files, and nothing else in them: no comment, space or order."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct, structs

from tiltyard.errors import InputError, Problems
from tiltyard.packs.files.sources import Gatherer, locate
from tiltyard.packs.files.tree import Plain, to_plain
from tiltyard.packs.files.yaml_text import NULLS
from tiltyard.packs.format.values import Fragment
from tiltyard.packs.overrides import keys_of
from tiltyard.packs.pack import Pack

_NAMING_KEYS = ("name", "unit", "use")
_NEEDS_NO_QUOTES = re.compile(r"(?:[-+]?[\w.(])(?:[\w.%()*/+<>=! -]*[\w.%)])?")
_ALIAS = "alias"


def edited_files(pack: Pack, changes: Mapping[str, str]) -> dict[Path, tuple[str, str]]:
    """Each file that has to change, with its text before and after. Nothing is written.

    The edited files are loaded, and must give the very game that the changes do.
    """
    root, gatherer = locate(pack.origin), Gatherer(Problems())
    gatherer.gather(root)
    try:
        before = {path: path.read_bytes().decode() for path in gatherer.own}
    except UnicodeError:
        raise InputError(f"`{pack.origin}` cannot be edited; save its files as UTF-8") from None
    texts, wanted = dict(before), Pack.load(pack.origin, changes, pack.plugins)
    try:
        for path, value in changes.items():
            keys = keys_of(path)
            found = {file: _descend(_outline(text), keys) for file, text in texts.items()}
            file = min(found, key=lambda file: len(found[file][1]))
            node, left = found[file]
            data = _data_at(wanted.data, keys[: len(keys) - len(left)])
            texts[file] = _with_value(texts[file], node, left, value, data)
        drafts = {file: text.encode() for file, text in texts.items()}
        problems = Problems()
        tree = Gatherer(problems, drafts).gather(root)
        edited = Pack(tree, pack.origin, (), problems, plugins=pack.plugins)
        faithful = _meaning(edited.game) == _meaning(wanted.game)
    except (InputError, yaml.YAMLError):
        faithful = False
    if not faithful:
        raise InputError(f"{', '.join(changes)} cannot be changed alone in the files; edit by hand")
    return {file: (before[file], text) for file, text in texts.items() if text != before[file]}


def _meaning(value: object) -> object:
    """Records without their places, so that a shorthand equals what it is short for."""
    if isinstance(value, Struct):
        return {key: _meaning(v) for key, v in structs.asdict(value).items() if key != "place"}
    if isinstance(value, dict):
        return {key: _meaning(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_meaning, value))
    return to_plain(value.tree) if isinstance(value, Fragment) else value


class _Outliner(yaml.SafeLoader):
    """An alias is a value at its own place, so that editing it leaves its anchor alone."""

    def compose_node(self, parent: yaml.Node | None, index: Any) -> Any:
        if not self.check_event(yaml.AliasEvent):
            return super().compose_node(parent, index)
        alias = self.get_event()  # type: ignore[no-untyped-call]
        return yaml.ScalarNode(_ALIAS, f"*{alias.anchor}", alias.start_mark, alias.end_mark)


def _outline(text: str) -> yaml.Node | None:
    # Packs are read by libyaml, which allows tabs between words. A space keeps every position.
    documents = yaml.compose_all(text.replace("\t", " "), _Outliner)
    return next((each for each in documents if isinstance(each, yaml.MappingNode)), None)


def _descend(node: yaml.Node | None, keys: list[str]) -> tuple[yaml.Node | None, list[str]]:
    """The deepest node on a path, and the keys that are left."""
    for depth, key in enumerate(keys):
        child = _child(node, key)
        if child is None:
            return node, keys[depth:]
        node = child
    return node, []


def _child(node: yaml.Node | None, key: str) -> yaml.Node | None:
    if isinstance(node, yaml.MappingNode):
        own = next((value for name, value in node.value if name.value == key), None)
        # Where a list is expected, a single item will do.
        return node if own is None and key in ("0", _name_of(node)) else own
    if not isinstance(node, yaml.SequenceNode):
        return node if node is not None and key == "0" else None
    named = (item for item in node.value if _name_of(item) == key)
    numbered = (item for position, item in enumerate(node.value) if str(position) == key)
    return next(named, None) or next(numbered, None)


def _name_of(item: yaml.Node) -> object:
    if not isinstance(item, yaml.MappingNode):
        return item.value
    values = {str(key.value): value.value for key, value in item.value}
    return next((values[key] for key in _NAMING_KEYS if key in values), None)


def _data_at(data: Plain, keys: list[str]) -> Plain:
    for key in keys:
        if isinstance(data, list):
            names = [
                next((item[k] for k in _NAMING_KEYS if k in item), None)
                if isinstance(item, dict)
                else item
                for item in data
            ]
            by_position = {str(position): item for position, item in enumerate(data)}
            data = data[names.index(key)] if key in names else by_position.get(key)
        else:
            data = data.get(key) if isinstance(data, dict) else None
    return data


def _with_value(text: str, node: yaml.Node | None, keys: list[str], value: str, data: Plain) -> str:
    """`data` is what the node should come to, and `keys` lead from it to the value."""
    newline = "\r\n" if "\r\n" in text else "\n"
    if node is None:
        return text
    start, end = node.start_mark.index, node.end_mark.index
    if isinstance(node, yaml.ScalarNode):
        if not keys or (keys == ["default"] and node.tag != _ALIAS):
            # Its marks take in any anchor and quotes, which stay.
            at = text.rfind(node.value, start, end)
            written = value if node.style else on_one_line(value)
            return f"{text[:at]}{' ' * (not node.value)}{written}{text[at + len(node.value) :]}"
        is_empty = node.value in NULLS
        written = on_one_line(_along(data, keys, value) if is_empty else data)
        return f"{text[:start]}{' ' * (not node.value)}{written}{text[end:]}"
    if not keys or not isinstance(node, yaml.MappingNode):
        return text
    inner = _data_at(data, keys[:1])
    entry = f"{on_one_line(keys[0])}: {on_one_line(_along(inner, keys[1:], value))}"
    if node.flow_style:
        at = node.value[-1][1].end_mark.index if node.value else end - 1
        return f"{text[:at]}{', ' * bool(node.value)}{entry}{text[at:]}"
    # A line of its own at the end, so that it comes between no key and that key's comment.
    at = _end_of_last_line(text, node)
    return f"{text[:at]}{newline}{' ' * node.value[0][0].start_mark.column}{entry}{text[at:]}"


def _end_of_last_line(text: str, node: yaml.Node) -> int:
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    last = len(text[: node.end_mark.index].rstrip())
    return last + len(re.split(r"\r?\n", text[last:], maxsplit=1)[0])


def _along(data: Plain, keys: list[str], value: str) -> Plain:
    """Just the way to the value, since mappings merge with what is inherited. Lists do not."""
    if isinstance(data, list):
        return data
    if not keys:
        return value
    return {keys[0]: _along(_data_at(data, keys[:1]), keys[1:], value)}


def on_one_line(data: Plain) -> str:
    if isinstance(data, dict):
        return (
            "{"
            + ", ".join(f"{on_one_line(key)}: {on_one_line(item)}" for key, item in data.items())
            + "}"
        )
    if isinstance(data, list):
        return f"[{', '.join(map(on_one_line, data))}]"
    if data is not None and data not in NULLS and _NEEDS_NO_QUOTES.fullmatch(data):
        return data
    return json.dumps(data, ensure_ascii=False)
