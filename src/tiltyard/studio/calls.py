"""How the page calls Python: `POST /api/AREA/NAME`, with a function's arguments as JSON."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import nullcontext
from fractions import Fraction
from importlib import import_module
from threading import Lock
from typing import Any, NamedTuple, TypeVar

import msgspec

from tiltyard.errors import InputError, PackError, TiltyardError
from tiltyard.lab.signatures import arguments_of
from tiltyard.studio.opened import Studio

AREAS = (
    *("shell", "files", "tables", "insight", "estimates", "lab", "battles", "matches"),
    *("campaign", "loadouts", "crafting", "talents", "fitting", "sandbox"),
)
"""Each is a module of `studio.areas`, imported when it is first called."""

F = TypeVar("F", bound=Callable[..., object])


class _Call(NamedTuple):
    function: Callable[..., object]
    arguments: type[msgspec.Struct]
    in_turn: bool


_CALLS: dict[tuple[str, str], _Call] = {}
_TURNS: dict[str, Lock] = defaultdict(Lock)


def call(function: F, *, in_turn: bool = True) -> F:
    """Offer a function whose first parameter is the `Studio`. An area runs one call at a time."""
    area = function.__module__.rpartition(".")[2]
    _CALLS[area, function.__name__] = _Call(function, arguments_of(function), in_turn)
    return function


def call_at_once(function: F) -> F:
    """For one that must not wait for the others, such as a cancel."""
    return call(function, in_turn=False)


def answer(studio: Studio, area: str, name: str, body: bytes) -> bytes | None:
    """None if there is no such call. A refusal is an answer like any other."""
    if area in AREAS:
        import_module(f"{__package__}.areas.{area}")
    if (found := _CALLS.get((area, name))) is None:
        return None
    try:
        arguments = _arguments(found, body)
        with _TURNS[area] if found.in_turn else nullcontext():
            return _encoded({"result": found.function(studio, **arguments)})
    except TiltyardError as error:
        problems = error.problems if isinstance(error, PackError) else []
        listed = [problem.to_plain() for problem in problems]
        return _encoded({"error": str(error), "kind": type(error).__name__, "problems": listed})


def _arguments(found: _Call, body: bytes) -> dict[str, Any]:
    try:
        return msgspec.structs.asdict(msgspec.json.decode(body, type=found.arguments))
    except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
        raise InputError(f"bad arguments to `{found.function.__name__}`: {error}") from None


def _encoded(data: object) -> bytes:
    return msgspec.json.encode(
        data, enc_hook=lambda x: float(x) if isinstance(x, Fraction) else str(x)
    )
