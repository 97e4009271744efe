"""A game as it was at a git revision, written `PATH@REVISION`."""

import io
import subprocess
import tarfile
import tempfile
from os import fsdecode, sep
from os.path import lexists, realpath
from pathlib import Path

from tiltyard.errors import InputError
from tiltyard.packs.files.confinement import admit, copied
from tiltyard.packs.files.sources import locate
from tiltyard.packs.pack import Overrides, Pack
from tiltyard.packs.plugins.loading import Plugins
from tiltyard.packs.spreadsheets.sheets import is_a_table


def present_version(version: str) -> str:
    """The same game as it is on disk."""
    return _split(version)[0]


def _split(version: str) -> tuple[str, str | None]:
    """A folder's name may hold an `@`, and so may a revision, as `HEAD@{1}` does."""
    admit(Path(version))
    if "@" not in version or lexists(version):
        return version, None
    signs = [place for place, letter in enumerate(version) if letter == "@"]
    at = next((place for place in reversed(signs) if lexists(version[:place])), signs[0])
    return version[:at] or ".", version[at + 1 :]


def load_version(version: str, overrides: Overrides = (), plugins: Plugins | None = None) -> Pack:
    game, revision = _split(version)
    if revision is None:
        return Pack.load(version, overrides, plugins)
    root = locate(game).resolve()
    found = fsdecode(_git(root.parent, version, "rev-parse", "--show-toplevel"))
    top = Path(found.rstrip("\n")).resolve()
    with tempfile.TemporaryDirectory() as folder, copied(top, Path(folder)):
        _copy_out(top, version, revision, folder)
        then = Path(folder, root.relative_to(top))
        if not then.is_file():
            raise InputError(f"`{root.relative_to(top)}` is not in the revision `{revision}`")
        try:
            pack = Pack.load(then, overrides, plugins)
        except InputError as error:
            raise InputError(str(error).replace(f"{folder}{sep}", f"{revision}:")) from None
    pack.origin = version
    return pack


def recent_revisions(game: str, most: int) -> dict[str, str]:
    """The latest commits to a game's folder, with their subjects: none, outside a repository."""
    try:
        log = _git(locate(game).parent, game, "log", f"-{most}", "--format=%h %s", "--", ".")
    except InputError:
        return {}
    lines = log.decode(errors="replace").split("\n")
    return {name: subject for name, _, subject in (line.partition(" ") for line in lines) if name}


def _copy_out(top: Path, version: str, revision: str, folder: str) -> None:
    """Every YAML file and table, since a pack may extend one anywhere in the repository."""
    try:
        # Not any tree: that of another folder would put its files in this one's place.
        commit = _git(
            top, version, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}"
        )
    except InputError:
        fix = "name a branch, tag or commit, and fetch it if the clone is shallow"
        raise InputError(f"git has no revision `{revision}`; {fix}") from None
    name = commit.decode().strip()
    listed = fsdecode(_git(top, version, "ls-tree", "-rz", "--name-only", name)).split("\0")
    # Git refuses a pattern that matches nothing.
    tables = {f"*{Path(file).suffix}" for file in listed if is_a_table(Path(file))}
    archive = _git(top, version, "archive", name, "--", "*.y*ml", *sorted(tables))
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extraction_filter = lambda member, _: member  # Python has none before 3.11.4
        # A link that leaves the repository is left out, and missed only if the pack needs it.
        files.extractall(folder, (member for member in files if _stays_in(folder, member)))


def _stays_in(folder: str, member: tarfile.TarInfo) -> bool:
    path = Path(folder, member.name)
    ends = (path, path.parent / member.linkname) if member.issym() else (path,)
    return all(Path(realpath(end)).is_relative_to(realpath(folder)) for end in ends)


def _git(folder: Path, version: str, *arguments: str) -> bytes:
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, capture_output=True, check=False)
    except OSError as error:
        raise InputError(f"`{version}` needs git: {error.strerror}") from None
    if done.returncode:
        raise InputError(
            f"git cannot give `{version}`: {done.stderr.decode(errors='replace').strip()}"
        )
    return done.stdout
