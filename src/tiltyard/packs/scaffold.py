"""Starting a new pack as a copy of another, with editor completion wired up."""

import json
from pathlib import Path

import yaml

from tiltyard.errors import InputError, Problems
from tiltyard.packs.files.drafts import draft_folder
from tiltyard.packs.files.sources import ROOT_FILE, SYSTEMS, Gatherer, locate, way_to
from tiltyard.packs.format.json_schema import json_schema
from tiltyard.packs.pack import Pack
from tiltyard.packs.spreadsheets.sheets import is_a_table

SCHEMA_FILE = "tiltyard.schema.json"
_MODELINE = "# yaml-language-server: $schema="


def schema_text(pack: Pack | None) -> str:
    own = [*pack.game.effects, *pack.plugins.of_kind("effect")] if pack else []
    return json.dumps(json_schema(own), indent=1) + "\n"


def copy_pack(folder: Path, pack: Pack, *, changed: bool) -> list[Path]:
    """Make `folder`, which must be absent or empty, and return the files put in it.

    A pack is `changed` if it is no longer as its files have it.
    """
    copies = _files(pack, locate(pack.origin).resolve(), changed=changed)
    files = {
        name: text if isinstance(text, bytes) else _with_modeline(name, text).encode()
        for name, text in copies.items()
    }
    files[Path(SCHEMA_FILE)] = schema_text(pack).encode()
    try:
        if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
            raise InputError(f"`{folder}` already exists and is not empty; choose another folder")
        folder.mkdir(parents=True, exist_ok=True)
        with draft_folder(folder) as draft:
            for name, content in files.items():
                Path(draft, name).parent.mkdir(parents=True, exist_ok=True)
                Path(draft, name).write_bytes(content)
            # The root file goes last, so that a half-made folder is never a game.
            for entry in sorted(draft.iterdir(), key=lambda entry: entry.name == ROOT_FILE):
                entry.rename(folder / entry.name)
    except OSError as error:
        raise InputError(f"cannot write to `{folder}`: {error.strerror}") from None
    return [folder / name for name in files]


def _files(pack: Pack, root: Path, *, changed: bool) -> dict[Path, str | bytes]:
    """The model's own files where they stand alone; otherwise one file with everything."""
    gatherer = Gatherer(Problems())
    gatherer.gather(root)
    if changed or not all(_keeps_its_name(path, root) for path in gatherer.files[1:]):
        return {Path(ROOT_FILE): in_one_file(pack)}
    others: dict[Path, str | bytes] = {
        path.relative_to(root.parent): path.read_bytes() if is_a_table(path) else _text_of(path)
        for path in gatherer.files[1:]
    }
    return {Path(ROOT_FILE): _text_of(root), **others}


def _keeps_its_name(path: Path, root: Path) -> bool:
    """Whether a copy of the file would be found by the words that find the original."""
    taken = (root.parent / ROOT_FILE, root.parent / SCHEMA_FILE)
    return path == path.resolve() and path.is_relative_to(root.parent) and path not in taken


def in_one_file(pack: Pack) -> str:
    assert isinstance(pack.data, dict)
    # An empty section switches its system on, but would be written as `null`, which does not.
    data = {key: {} if key in SYSTEMS and not value else value for key, value in pack.data.items()}
    return as_yaml(data)


def as_yaml(data: object) -> str:
    return yaml.dump(data, Dumper=_PlainDumper, sort_keys=False, allow_unicode=True, width=100)


def _text_of(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeError:
        raise InputError(f"`{path}` cannot be copied; save it as UTF-8") from None


class _PlainDumper(yaml.SafeDumper):
    """Every scalar is text to a pack, so only a word that means null needs quotes."""

    yaml_implicit_resolvers = {  # noqa: RUF012 - PyYAML's own way to configure a dumper
        first: [entry for entry in entries if entry[0].endswith(":null")]
        for first, entries in yaml.SafeDumper.yaml_implicit_resolvers.items()
    }

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        """Lines stay lines, as a `grid` needs. PyYAML drops `|` if one ends in a space."""
        if "\n" in value:
            value, style = "\n".join(line.rstrip() for line in value.split("\n")), "|"
        return super().represent_scalar(tag, value, style)


def _with_modeline(name: Path, text: str) -> str:
    if text.startswith(_MODELINE):
        text = text.partition("\n")[2]
    schema = way_to(Path(SCHEMA_FILE), name.parent)
    return f"{_MODELINE}{schema}\n{text}"
