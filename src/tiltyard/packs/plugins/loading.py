"""Running the files and modules that a user names, and gathering what they offer."""

import inspect
import sys
from collections.abc import Iterable
from hashlib import blake2b
from importlib import import_module
from importlib.util import decode_source
from pathlib import Path
from traceback import extract_tb
from types import ModuleType

from tiltyard.errors import InputError
from tiltyard.packs.files.sources import read_bounded
from tiltyard.packs.plugins.marks import Extension, Kind


def last_line(error: BaseException, file: str) -> int | None:
    """The line of this file that was running when the error was raised."""
    frames = [frame for frame in extract_tb(error.__traceback__) if frame.filename == file]
    return frames[-1].lineno if frames else None


def describe_fault(extension: Extension, error: BaseException) -> str:
    code = extension.function.__code__
    place = f"{code.co_filename}:{last_line(error, code.co_filename) or code.co_firstlineno}"
    raised = f"raised {type(error).__name__}: {error}"
    return f"{place}: the {extension.kind} `{extension.name}` {raised}"


def marked_in(module: ModuleType) -> list[Extension]:
    return [value for value in vars(module).values() if isinstance(value, Extension)]


class Plugins:
    """`digests` names each one's code. `portable` lets a worker with no files load the same."""

    def __init__(self, names: Iterable[str | Path] = ()) -> None:
        self.portable: list[tuple[str, str | None]] = []
        self.digests: dict[str, str] = {}
        self._offered: dict[tuple[Kind, str], Extension] = {}
        listed = [str(names)] if isinstance(names, str | Path) else map(str, names)
        for name in {Path(n).resolve() if n.endswith(".py") else n: n for n in listed}.values():
            self._load(name, None)

    @classmethod
    def from_portable(cls, portable: Iterable[tuple[str, str | None]]) -> "Plugins":
        plugins = cls()
        for name, code in portable:
            plugins._load(name, code)
        return plugins

    def of_kind(self, kind: Kind) -> dict[str, Extension]:
        return {name: each for (its_kind, name), each in self._offered.items() if its_kind == kind}

    def _load(self, name: str, code: str | None) -> None:
        try:
            module, code = _run_file(name, code) if name.endswith(".py") else _import(name)
        except (Exception, SystemExit) as error:
            line = last_line(error, name)
            place, cause = f"{name}:{line}: " if line else "", f"{type(error).__name__}: {error}"
            raise InputError(f"{place}cannot load the plugin `{name}`: {cause}") from None
        found = marked_in(module)
        if not found:
            raise InputError(f"the plugin `{name}` marks no effect, condition, policy or audit")
        for extension in found:
            if self._offered.setdefault((extension.kind, extension.name), extension) != extension:
                raise InputError(f"two plugins have the {extension.kind} `{extension.name}`")
        self.portable.append((name, code if name.endswith(".py") else None))
        self.digests[Path(name).name] = blake2b(code.encode(), digest_size=8).hexdigest()


def _run_file(name: str, code: str | None) -> tuple[ModuleType, str]:
    code = decode_source(read_bounded(Path(name))) if code is None else code
    module = ModuleType(f"tiltyard plugin {Path(name).stem}")
    module.__file__, sys.modules[module.__name__] = name, module
    exec(compile(code, name, "exec"), vars(module))
    return module, code


def _import(name: str) -> tuple[ModuleType, str]:
    module = import_module(name)
    return module, inspect.getsource(module)
