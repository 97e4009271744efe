"""Making a tool of a function, and the arguments that tools share."""

import inspect
from collections.abc import Callable
from functools import cached_property
from typing import Annotated, Any

import msgspec
from mcp import types
from msgspec import Meta

from tiltyard.agents.mcp_server.answers import Answer
from tiltyard.agents.mcp_server.desk import Desk
from tiltyard.errors import InputError, suggest
from tiltyard.lab.signatures import arguments_of

MOST_CHANGES = 200

Text = Annotated[str, Meta(max_length=2_000)]
Texts = Annotated[list[Text], Meta(max_length=100)]
Count = Annotated[int, Meta(ge=0)]


def about(description: str) -> Meta:
    return Meta(description=description)


Game = Annotated[Text, about("A built-in game's name, or the path of a game in the folder.")]
Scenario = Annotated[Text | None, about("Optional if the game has only one.")]
Seed = Annotated[Count, about("The same seed gives the same fights.")]
Index = Annotated[Count, about("Which fight of the seed, as `run` and `gate` number them.")]
Changes = Annotated[
    Annotated[dict[Text, Any], Meta(max_length=MOST_CHANGES)] | None,
    about(
        'Edits for this call only, as dotted paths to values: {"units.rogue.stats.armour": 8}. '
        "A list item goes by its position or name, and null removes."
    ),
]
Parameters = Annotated[
    Annotated[dict[Text, Text | int | float], Meta(max_length=20)] | None,
    about("Values for the scenario's parameters, which `list` shows."),
]
Match = Annotated[Text | None, about("A match's id. The latest unless given.")]
Kept = Annotated[Text | None, about("The id of a fight, match or replay. The latest unless given.")]


class Tool:
    """The function's first parameter is the `Desk`, and its docstring is what the agent reads."""

    def __init__(self, function: Callable[..., Answer], name: str, *, reads_only: bool) -> None:
        self.name, self._function, self._reads_only = name, function, reads_only

    @cached_property
    def _arguments(self) -> type[msgspec.Struct]:
        return arguments_of(self._function)

    def description(self) -> types.Tool:
        schema = msgspec.json.schema(self._arguments)["$defs"]["Arguments"]
        return types.Tool(
            name=self.name,
            description=" ".join((inspect.getdoc(self._function) or "").split()),
            input_schema={key: value for key, value in schema.items() if key != "title"},
            annotations=types.ToolAnnotations(
                read_only_hint=self._reads_only, destructive_hint=False, open_world_hint=False
            ),
        )

    def call(self, desk: Desk, given: dict[str, Any]) -> Answer:
        known = self._arguments.__struct_fields__
        for name in (name for name in given if name not in known):
            raise InputError(f"`{self.name}` takes no `{name}`; {suggest(name, known)}")
        try:
            # Not strictly, since a seed is given out as text, and a model may quote any number.
            arguments = msgspec.convert(given, self._arguments, strict=False)
        except msgspec.ValidationError as error:
            raise InputError(f"bad arguments to `{self.name}`: {error}") from None
        return self._function(desk, **msgspec.structs.asdict(arguments))


def reads(function: Callable[..., Answer]) -> Tool:
    """A name that Python has taken ends in an underscore."""
    return Tool(function, function.__name__.rstrip("_"), reads_only=True)


def acts(function: Callable[..., Answer]) -> Tool:
    """For one that changes a match or writes a file."""
    return Tool(function, function.__name__, reads_only=False)
