"""What a tool gives back: data and text, each small enough for a model to read."""

import json
from collections.abc import Mapping
from itertools import islice
from math import isfinite
from typing import Any, NamedTuple

import yaml
from msgspec import to_builtins

from tiltyard.errors import PackError, TiltyardError

MOST_CHARACTERS = 24_000
_LENGTHS_TRIED = (1_000, 200, 100, 50, 25, 12, 6, 2)
_LONGEST_TEXT = 2_000
_LARGEST_RECORD = 30
"""A mapping of up to this many keys is taken for a record, and keeps them all."""
_PAGED = "lines"


class Answer(NamedTuple):
    """Without a `text`, that is the data as YAML."""

    data: Mapping[str, object]
    text: str | None = None

    def bounded(self) -> tuple[dict[str, Any], str]:
        """The longest lists lose their ends until it fits, and `shortened` names them."""
        plain = to_builtins(self.data, enc_hook=str)
        for most in _LENGTHS_TRIED:
            cuts: list[str] = []
            data = _trimmed(plain, most, "", cuts)
            data |= {"shortened": cuts[:10]} if cuts else {}
            if len(json.dumps(data)) <= MOST_CHARACTERS:
                break
        text = _as_yaml(data) if self.text is None else self.text
        if len(text) > MOST_CHARACTERS:
            text = f"{text[: MOST_CHARACTERS - 50]}\n... cut short; ask for less at a time."
        return data, text


def refusal(error: TiltyardError) -> Answer:
    problems = error.problems if isinstance(error, PackError) else []
    data = {"error": str(error), "errors": [problem.to_plain() for problem in problems]}
    return Answer(filled(data), str(error))


def filled(fields: Mapping[str, object]) -> dict[str, object]:
    """Without those that have nothing to say."""
    return {key: value for key, value in fields.items() if value not in (None, "", [], {}, ())}


def _trimmed(value: Any, most: int, path: str, cuts: list[str]) -> Any:
    if isinstance(value, float):
        return round(value, 4) if isfinite(value) else None
    if isinstance(value, str):
        return value if len(value) <= _LONGEST_TEXT else f"{value[:_LONGEST_TEXT]}..."
    if not isinstance(value, dict | list | tuple):
        return value
    room = max(most, _LARGEST_RECORD) if isinstance(value, dict) else most
    if path.endswith(f"journal.{_PAGED}"):
        room = len(value)  # a page has its own limit, and `next` counts on all of it
    if len(value) > room:
        cuts.append(f"{path[1:]}: the first {room} of {len(value)}")
    if isinstance(value, dict):
        entries = islice(value.items(), room)
        return {str(key): _trimmed(each, most, f"{path}.{key}", cuts) for key, each in entries}
    return [_trimmed(each, most, f"{path}.{n}", cuts) for n, each in enumerate(value[:room])]


class _Dumper(yaml.CSafeDumper):
    def represent_list(self, data: Any) -> Any:
        """Sentences go one to a line, and names and figures all on one."""
        is_short = all(not isinstance(e, dict | list) and " " not in str(e) for e in data)
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=is_short)

    def represent_str(self, data: str) -> Any:
        """Between single quotes, every apostrophe would be doubled."""
        return self.represent_scalar("tag:yaml.org,2002:str", data, '"' if "'" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)
_Dumper.add_representer(list, _Dumper.represent_list)


def _as_yaml(data: dict[str, Any]) -> str:
    return yaml.dump(
        data,
        Dumper=_Dumper,
        default_flow_style=None,
        sort_keys=False,
        allow_unicode=True,
        width=MOST_CHARACTERS,
    )
