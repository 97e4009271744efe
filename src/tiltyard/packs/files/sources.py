"""Finding a game, and gathering the files that it includes and the game that it extends."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from os.path import isdir, isfile, relpath
from pathlib import Path
from typing import NamedTuple

from tiltyard.errors import InputError, PackError, Place, Problem, Problems, suggest
from tiltyard.packs import limits
from tiltyard.packs.files.confinement import BUILT_IN, admit
from tiltyard.packs.files.stamps import Stamps, stamps_of
from tiltyard.packs.files.tree import (
    Entries,
    Items,
    Null,
    Text,
    Tree,
    entries,
    items,
    overlay,
    place_of,
    to_plain,
)
from tiltyard.packs.files.yaml_text import YamlReader
from tiltyard.packs.format.game import Game, Include
from tiltyard.packs.format.reading import read_record
from tiltyard.packs.format.shapes import fields_of
from tiltyard.packs.spreadsheets.columns import Keys, Vocabulary
from tiltyard.packs.spreadsheets.layout import Layout
from tiltyard.packs.spreadsheets.sheets import Sheet, is_a_table
from tiltyard.packs.spreadsheets.tables import included_sheets, is_of_stats, lay_out, tree_of

ROOT_FILE = "game.yaml"
SYSTEMS = [key for key, each in fields_of(Game).items() if each.shape.is_record]


def built_in_games() -> list[str]:
    return sorted(path.parent.name for path in BUILT_IN.glob(f"*/{ROOT_FILE}"))


def locate(game: str, beside: Path = Path()) -> Path:
    """The root file of a game. A bare built-in name always means the built-in."""
    if game in built_in_games():
        return BUILT_IN / game / ROOT_FILE
    path = beside / game
    admit(path)
    if _is_folder(path):
        admit(path / ROOT_FILE)
        if not _is_file(path / ROOT_FILE):
            raise InputError(f"the folder `{path}` has no {ROOT_FILE}")
        return path / ROOT_FILE
    if not _is_file(path):
        fix = suggest(game, built_in_games())
        raise InputError(f"`{game}` is neither a built-in game nor a path to one; {fix}")
    return path


def _is_file(path: Path) -> bool:
    # Path's own tests raise on a name that is too long, or in a folder that may not be read.
    return isfile(path)  # noqa: PTH113


def _is_folder(path: Path) -> bool:
    return isdir(path)  # noqa: PTH112


def read_bounded(path: Path, most: int = limits.FILE_BYTES) -> bytes:
    admit(path)
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        raise InputError(f"cannot read `{path}`: {error.strerror}") from None
    if len(content) > most:
        raise InputError(f"`{path}` is larger than {most:,} bytes")
    return content


def shown(path: Path) -> str:
    return path.relative_to(BUILT_IN).as_posix() if path.is_relative_to(BUILT_IN) else str(path)


def way_to(path: Path, start: Path) -> str:
    """Relative if it can be: on Windows, no such way leads to another drive."""
    try:
        return Path(relpath(path, start)).as_posix()
    except ValueError:
        return path.absolute().as_posix()


class _Table(NamedTuple):
    """`name` says what its rows are."""

    path: Path
    options: Include
    sheet: Sheet
    name: str


@dataclass
class _OwnFiles:
    """Those of one game, without the game that it extends."""

    trees: dict[Path, Entries] = field(default_factory=dict)
    tables: list[_Table] = field(default_factory=list)
    seen: set[object] = field(default_factory=set)


class Gatherer:
    """`drafts` are contents to read in place of files.

    `own` has what each of the game's own files says, `layouts` how those that are tables are laid
    out, and `inherited` the game that it extends. `stamps` are of all that it depended on, each
    from just before it was read.
    """

    def __init__(self, problems: Problems, drafts: Mapping[Path, bytes] | None = None) -> None:
        self._problems = problems
        self._drafts = {path.resolve(): content for path, content in (drafts or {}).items()}
        self.own: dict[Path, Entries] = {}
        self.layouts: dict[Path, list[Layout]] = {}
        self.inherited = Entries()
        self._yaml = YamlReader(problems)
        self._open: list[Path] = []
        self._unreadable = False
        self.files: list[Path] = []
        self.stamps: Stamps = {}
        self._patterns: list[tuple[Path, str]] = []

    def takes_in(self, path: Path) -> bool:
        """Whether a file is part of what was gathered, or would be once it was written."""
        return path.resolve() in (file.resolve() for file in self.files) or any(
            path.parent.resolve() == folder.resolve() and fnmatchcase(path.name, name)
            for folder, name in self._patterns
        )

    def gather(self, root: Path) -> Entries:
        """One tree for a whole game."""
        tree = self._game(root, Place(str(root)))
        if self._unreadable:
            # Every name that the missing part defines would be reported as unknown.
            self._problems.raise_any()
        # An empty `lanes:` switches that system on, so `lanes: null` must not be left to.
        for key in SYSTEMS:
            if isinstance(tree.get(key), Null) and tree[key]:
                del tree[key]
        return tree

    def _game(self, root: Path, wanted_at: Place) -> Entries:
        own = _OwnFiles()
        tree = self._file(root, wanted_at, own)
        parent = tree.pop("extend", None)
        base = Entries() if parent is None else self._extended(parent, root)
        if own.tables and not self._unreadable:
            self._join_tables(tree, own, Vocabulary(base, tree))
        self.own, self.inherited = own.trees, base  # the outermost game is the last to get here
        if parent is None:
            return tree
        if not self._unreadable:
            self._check_removals(base, tree)
        merged = overlay(base, tree, self._problems)
        assert isinstance(merged, Entries)
        return merged

    def _extended(self, parent: Tree, root: Path) -> Entries:
        if not isinstance(parent, Text) or not parent:
            self._give_up(parent.place, "`extend` takes one game's name or path")
            return Entries()
        try:
            parent_root = locate(parent, root.parent)
        except InputError as error:
            self._give_up(parent.place, str(error))
            return Entries()
        self._open.append(root.resolve())
        base = self._game(parent_root, parent.place)
        self._open.pop()
        return base

    def _join_tables(self, tree: Entries, own: _OwnFiles, vocabulary: Vocabulary) -> None:
        """They come last, and stats first among them, since a header may be any stat's name."""
        for path, options, sheet, name in sorted(own.tables, key=lambda t: not is_of_stats(t.name)):
            with self._giving_up(options.file.place):
                problems = Problems()
                layout = lay_out(sheet, name, options, vocabulary, problems)
                table = tree_of(layout, problems)
                problems.raise_any()
                vocabulary.learn(table, depth=len(layout.section) + 1)
                self.layouts.setdefault(path, []).append(layout)
                self._join(tree, table, (), layout.section)
                own.trees[path] = entries({**own.trees.get(path, {}), **table}, table.place)

    def _check_removals(self, base: Entries, top: Entries) -> None:
        """A misspelt `name: null` would add an empty entry and remove nothing."""
        for section, own in top.items():
            known = base.get(section, Entries())
            if isinstance(own, Entries) and isinstance(known, Entries):
                for key, value in list(own.items()):
                    if isinstance(value, Null) and value and key not in known:
                        cause = f"there is no `{key}` in `{section}` to remove"
                        self._problems.add(place_of(key), cause, suggest(key, known))
                        del own[key]

    def _file(self, path: Path, wanted_at: Place, own: _OwnFiles) -> Entries:
        own.trees[path] = self._read(path, wanted_at)
        own.seen.add(path.resolve())
        tree = entries(dict(own.trees[path]), own.trees[path].place)
        self._open.append(path.resolve())
        patterns = {str(to_plain(each)): each for each in _listed(tree.pop("include", Items()))}
        for pattern in patterns.values():
            if isinstance(pattern, Entries) or (
                isinstance(pattern, Text) and is_a_table(Path(pattern))
            ):
                self._tables(path, read_record(Include, pattern, self._problems), own)
            elif not isinstance(pattern, Text) or not pattern:
                self._give_up(pattern.place, "`include` takes a list of file names")
            else:
                for other in self._matches(path, pattern):
                    if other.resolve() not in own.seen or other.resolve() in self._open:
                        self._join(tree, self._file(other, pattern.place, own), ())
        self._open.pop()
        return tree

    def _tables(self, path: Path, options: Include, own: _OwnFiles) -> None:
        self._unreadable |= not options.file
        for file in self._matches(path, options.file) if options.file else ():
            if (file.resolve(), options.sheet) in own.seen:
                continue
            own.seen.add((file.resolve(), options.sheet))
            self._count(file, options.file.place)
            with self._giving_up(options.file.place):
                content = self.content(file, limits.TABLE_BYTES)
                sheets = included_sheets(content, shown(file), options)
                own.tables += (_Table(file, options, *each) for each in sheets)

    def _matches(self, path: Path, pattern: Text) -> list[Path]:
        folder, name = path.parent / Path(pattern).parent, Path(pattern).name
        try:
            admit(folder)
            admit(folder / name)
        except InputError as error:
            self._give_up(pattern.place, str(error))
            return []
        if _is_file(folder / name):
            return [folder / name]
        self.stamps |= stamps_of([folder])
        self._patterns.append((folder, name))
        kind = "*" if is_a_table(Path(name)) else "*.y*ml"
        files = filter(_is_file, folder.glob(kind)) if _is_folder(folder) else ()
        beside = sorted(files, key=str)  # as paths, Windows would order them without their case
        matches = [file for file in beside if fnmatchcase(file.name, name)]
        # As in a shell, `*` passes over hidden files: an editor's, macOS's `._` and Excel's `~$`.
        found = [file for file in matches if not file.name.startswith((".", "~$"))]
        if not found:
            nearby = (file.name for file in beside)
            self._give_up(pattern.place, f"no file matches `{pattern}`", suggest(name, nearby))
        return [file for file in found if file.resolve() not in self._open]

    def _read(self, path: Path, wanted_at: Place) -> Entries:
        if path.resolve() in self._open:
            loop = [*self._open[self._open.index(path.resolve()) :], path]
            self._give_up(wanted_at, f"a loop of files: {' -> '.join(file.name for file in loop)}")
            return Entries()
        self._count(path, wanted_at)
        with self._giving_up(wanted_at):
            if is_a_table(path):
                raise InputError("a table is only part of a game; `include` it in a game.yaml")
            tree = self._yaml.read(self.content(path, limits.FILE_BYTES), shown(path))
            if isinstance(tree, Entries):
                return tree
            if isinstance(tree, Null):
                return entries({}, tree.place)
            self._give_up(tree.place, "a pack file is a mapping, with keys such as `units:`")
        return Entries()

    def _count(self, path: Path, wanted_at: Place) -> None:
        if len(self.files) >= limits.FILES or len(self._open) > limits.INHERITANCE:
            cause = f"more than {limits.FILES} files, or a chain of more than {limits.INHERITANCE}"
            raise PackError([Problem(wanted_at, cause)])
        self.files.append(path)
        self.stamps |= stamps_of([path])

    def content(self, path: Path, most: int) -> bytes:
        draft = self._drafts.get(path.resolve()) if self._drafts else None
        return read_bounded(path, most) if draft is None else draft

    @contextmanager
    def _giving_up(self, wanted_at: Place) -> Iterator[None]:
        """On one file, so that the faults of the others are reported too."""
        try:
            yield
        except PackError as error:
            for problem in error.problems:
                self._give_up(*problem)
        except InputError as error:
            self._give_up(wanted_at, str(error))

    def _give_up(self, place: Place, cause: str, fix: str = "") -> None:
        self._unreadable = True
        self._problems.add(place, cause, fix)

    def _join(self, tree: Entries, other: Entries, path: Keys, shared: Keys = ()) -> None:
        """Files may share a section, but not an entry of it, so their order cannot matter.

        `shared` is the path of a table's section, which may lie deeper than files can share.
        """
        for key, value in other.items():
            present = tree.get(key)
            inner = (*path, key) in (*_INNER_SECTIONS, shared[: len(path) + 1])
            section = inner and path[0] != "pipelines" if path else key not in _WHOLE
            if present is None or (section and isinstance(present, Null)):
                tree[key] = value
            elif section and isinstance(value, Null):
                continue
            elif section and isinstance(present, Entries):
                if isinstance(value, Entries):
                    tree[key] = present = entries(dict(present), present.place)
                    self._join(present, value, (*path, key), shared)
                else:
                    self._give_up(value.place, f"`{key}` must be a mapping")
            elif section and key == "tags":
                # A new list, because an alias may share the old one.
                tree[key] = items([*_listed(present), *_listed(value)], present.place)
            else:
                first = next(place_of(name) for name in tree if name == key)
                self._problems.add(place_of(key), f"`{key}` is defined twice", f"also at {first}")


def _listed(tree: Tree) -> list[Tree]:
    return list(tree) if isinstance(tree, Items) else [] if isinstance(tree, Null) else [tree]


_WHOLE = {"damage", "heal", "reactions"}
"""Sections whose order matters, and which must therefore be in one file."""

_INNER_SECTIONS = {("talents", "branches"), ("equipment", "sets")}
"""Sections within a section, which files may share too."""
