"""Finding a game, and gathering the files that it includes and the game that it extends."""

from pathlib import Path

from tiltyard.errors import InputError, PackError, Place, Problem, Problems, suggest
from tiltyard.packs import limits
from tiltyard.packs.files.tree import Entries, Items, Null, Text, entries, overlay, place_of
from tiltyard.packs.files.yaml_text import YamlReader

ROOT_FILE = "game.yaml"
BUILT_IN = Path(__file__).parents[2] / "games"


def built_in_games() -> list[str]:
    return sorted(path.parent.name for path in BUILT_IN.glob(f"*/{ROOT_FILE}"))


def locate(game: str, beside: Path = Path()) -> Path:
    """The root file of a game. A bare built-in name always means the built-in."""
    if game in built_in_games():
        return BUILT_IN / game / ROOT_FILE
    path = beside / game
    if path.is_dir():
        if not (path / ROOT_FILE).is_file():
            raise InputError(f"the folder `{path}` has no {ROOT_FILE}")
        return path / ROOT_FILE
    if not path.is_file():
        fix = suggest(game, built_in_games())
        raise InputError(f"`{game}` is neither a built-in game nor a path to one; {fix}")
    return path


def read_bounded(path: Path, most: int = limits.FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        raise InputError(f"cannot read `{path}`: {error.strerror}") from None
    if len(content) > most:
        raise InputError(f"`{path}` is larger than {most:,} bytes")
    return content


class Gatherer:
    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self._yaml = YamlReader(problems)
        self._open: list[Path] = []
        self._unreadable = False
        self.files: list[Path] = []

    def gather(self, root: Path) -> Entries:
        """One tree for a whole game."""
        tree = self._game(root, Place(str(root)))
        if self._unreadable:
            # Every name that the missing part defines would be reported as unknown.
            self._problems.raise_any()
        return tree

    def _game(self, root: Path, wanted_at: Place) -> Entries:
        tree = self._file(root, wanted_at, set())
        parent = tree.pop("extend", None)
        if parent is None:
            return tree
        if not isinstance(parent, Text):
            self._give_up(parent.place, "`extend` takes one game's name or path")
            return tree
        try:
            parent_root = locate(parent, root.parent)
        except InputError as error:
            self._give_up(parent.place, str(error))
            return tree
        self._open.append(root.resolve())
        merged = overlay(self._game(parent_root, parent.place), tree)
        self._open.pop()
        assert isinstance(merged, Entries)
        return merged

    def _file(self, path: Path, wanted_at: Place, included: set[Path]) -> Entries:
        tree = self._read(path, wanted_at)
        included.add(path.resolve())
        patterns = tree.pop("include", Items())
        self._open.append(path.resolve())
        for pattern in patterns if isinstance(patterns, Items) else [patterns]:
            if not isinstance(pattern, Text):
                self._give_up(pattern.place, "`include` takes a list of file names")
                continue
            for other in self._matches(path, pattern):
                if other.resolve() not in included or other.resolve() in self._open:
                    self._join(tree, self._file(other, pattern.place, included), 0)
        self._open.pop()
        return tree

    def _matches(self, path: Path, pattern: Text) -> list[Path]:
        folder, name = path.parent / Path(pattern).parent, Path(pattern).name
        if (folder / name).is_file():
            return [folder / name]
        matches = sorted(folder.glob(name)) if name and "**" not in name else []
        found = [match for match in matches if match.is_file() and match != path]
        if not found:
            nearby = (file.name for file in folder.glob("*.y*ml"))
            self._give_up(pattern.place, f"no file matches `{pattern}`", suggest(name, nearby))
        return found

    def _read(self, path: Path, wanted_at: Place) -> Entries:
        if path.resolve() in self._open:
            loop = [*self._open[self._open.index(path.resolve()) :], path]
            self._give_up(wanted_at, f"a loop of files: {' -> '.join(file.name for file in loop)}")
            return Entries()
        if len(self.files) >= limits.FILES or len(self._open) > limits.INHERITANCE:
            cause = f"more than {limits.FILES} files, or a chain of more than {limits.INHERITANCE}"
            raise PackError([Problem(wanted_at, cause)])
        self.files.append(path)
        shown = path.relative_to(BUILT_IN) if path.is_relative_to(BUILT_IN) else path
        try:
            tree = self._yaml.read(read_bounded(path), str(shown))
        except PackError as error:
            self._give_up(*error.problems[0])
        except InputError as error:
            self._give_up(wanted_at, str(error))
        else:
            if isinstance(tree, Entries):
                return tree
            if isinstance(tree, Null):
                return entries({}, tree.place)
            self._give_up(tree.place, "a pack file is a mapping, with keys such as `units:`")
        return Entries()

    def _give_up(self, place: Place, cause: str, fix: str = "") -> None:
        self._unreadable = True
        self._problems.add(place, cause, fix)

    def _join(self, tree: Entries, other: Entries, depth: int) -> None:
        """Files may share a section, but not an entry of it, so their order cannot matter."""
        keys = {key: key for key in tree}
        for key, value in other.items():
            present = tree.get(key)
            if present is None:
                tree[key] = value
            elif depth == 0 and key not in _WHOLE and isinstance(present, Entries):
                if isinstance(value, Entries):
                    tree[key] = present = entries(dict(present), present.place)
                    self._join(present, value, 1)
                elif not isinstance(value, Null):
                    self._problems.add(value.place, f"`{key}` must be a mapping")
            elif key == "tags" and isinstance(present, Items) and isinstance(value, Items):
                present.extend(value)
            else:
                first = place_of(keys[key])
                self._problems.add(place_of(key), f"`{key}` is defined twice", f"also at {first}")


_WHOLE = {"damage", "heal"}
"""Sections whose order matters, and which must therefore be in one file."""
