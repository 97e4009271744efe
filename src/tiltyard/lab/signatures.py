"""Checking a caller's JSON by the annotations of the function that it is for."""

import inspect
from collections.abc import Callable
from typing import Any, get_type_hints

from msgspec import Struct, defstruct


def arguments_of(function: Callable[..., object]) -> type[Struct]:
    """A record of every parameter but the first, which is the server's to give."""
    hints = get_type_hints(function, include_extras=True)
    fields: list[Any] = [
        (name, hints[name], *[each.default] * (each.default is not each.empty))
        for name, each in list(inspect.signature(function).parameters.items())[1:]
    ]
    return defstruct("Arguments", fields, kw_only=True, forbid_unknown_fields=True)
