"""Which lock file an export uses, and which names go into it."""

from collections.abc import Mapping
from itertools import count
from os.path import realpath
from pathlib import Path

from tiltyard.errors import InputError, Problems
from tiltyard.exchange.constants.kinds import Entries, entries_of
from tiltyard.exchange.constants.lock import FIRST_TRIAL_KEY, Lock
from tiltyard.exchange.constants.model import Kind
from tiltyard.exchange.products import Request
from tiltyard.packs.files.confinement import BUILT_IN
from tiltyard.packs.files.sources import ROOT_FILE, Gatherer, locate
from tiltyard.packs.files.tree import place_of, to_plain
from tiltyard.packs.pack import Pack

LOCK_FILE = "keys.lock"


def numbered(request: Request) -> tuple[dict[Kind, dict[str, int]], dict[Path, bytes]]:
    """Each kind's keys in rising order, and the lock file as it should now be."""
    entries, root = entries_of(request.pack.game), _root_file(request.pack)
    path = _lock_path(request, root)
    lock = Lock.read(path)
    if any(names.keys() - lock.keys[kind].keys() for kind, names in entries.items()):
        for kind, names in (_entries_on_file(request.pack, root) if root else entries).items():
            lock.add(kind, map(str, names))
    keys = {kind: _with_trial_keys(lock.keys[kind], names) for kind, names in entries.items()}
    return keys, {path: lock.content} if path else {}


def _root_file(pack: Pack) -> Path | None:
    if not any(place_of(key).line for key in pack.tree):
        return None  # it was given as data, and its origin is only a label
    try:
        return locate(pack.origin)
    except InputError:
        return None


def _lock_path(request: Request, root: Path | None) -> Path | None:
    if request.lock:
        path = Path(request.lock)
    elif root and not root.resolve().is_relative_to(BUILT_IN.resolve()):
        path = root.with_name(LOCK_FILE if root.name == ROOT_FILE else f"{root.stem}.{LOCK_FILE}")
    elif request.out:
        path = Path(request.out).parent / LOCK_FILE
    else:
        return None
    if request.out and realpath(request.out) == realpath(path):
        raise InputError(f"`{path}` is the lock file; give --out another name")
    # Replacing a link would part this game from others that share its keys.
    return Path(realpath(path)) if path.is_symlink() else path


def _entries_on_file(pack: Pack, root: Path) -> Entries:
    """Those that the pack has without `--set`, which alone may take a key for good."""
    tree = Gatherer(Problems()).gather(root)
    if to_plain(tree) != pack.data:
        pack = Pack(tree, pack.origin, plugins=pack.plugins, checked=True)
    return entries_of(pack.game)


def _with_trial_keys(locked: Mapping[str, int], names: Mapping[str, object]) -> dict[str, int]:
    on_trial = zip(sorted(map(str, names.keys() - locked.keys())), count(FIRST_TRIAL_KEY))
    return dict([*sorted(locked.items(), key=lambda pair: pair[1]), *on_trial])
