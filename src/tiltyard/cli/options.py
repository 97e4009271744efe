"""The arguments and options that verbs share."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from tiltyard.errors import InputError, PackError, Place, Problems
from tiltyard.packs.files.sources import read_bounded
from tiltyard.packs.files.tree import Items, Tree, to_plain
from tiltyard.packs.files.yaml_text import YamlReader
from tiltyard.packs.pack import Pack
from tiltyard.packs.plugins.loading import Plugins
from tiltyard.play.fight import Fight

GameName = Annotated[str, Argument(metavar="GAME", help="A built-in game, or the path of a pack.")]
ScenarioName = Annotated[
    str | None, Argument(metavar="[SCENARIO]", help="Optional if the game has only one.")
]
Json = Annotated[bool, Option("--json", help="Print only JSON.")]
Overrides = Annotated[
    list[str] | None,
    Option("--set", metavar="PATH=VALUE", help="Replace a value of the pack for this call."),
]
Parameters = Annotated[
    list[str] | None,
    Option("--param", metavar="NAME=VALUE", help="Give one of the scenario's parameters a value."),
]
PlayerKinds = Annotated[
    list[str] | None,
    Option(
        "--players",
        metavar="[SIDE=]KIND",
        help="Who plays: careless, scripted or searching. Every side unless one is named.",
    ),
]
PluginNames = Annotated[
    list[str] | None,
    Option("--plugin", metavar="FILE|MODULE", help="Run this Python for the pack's extensions."),
]
Seed = Annotated[int, Option(help="The same seed gives the same fights.")]
Index = Annotated[int, Option(help="Which fight of the seed, as numbered by `run`.")]
Commands = Annotated[
    list[str] | None,
    Option(
        "--command",
        metavar="YAML|FILE",
        help="A command such as '{at: 12s, do: retreat}', or a file that lists them.",
    ),
]
Jobs = Annotated[int | None, Option("-j", "--jobs", help="Processes. Every core unless given.")]
Save = Annotated[Path | None, Option(metavar="FILE", help="Write a replay file.")]
Force = Annotated[bool, Option("--force", help="Let --save replace a file.")]


def read_yaml(text: str | bytes, origin: str) -> Tree:
    problems = Problems()
    tree = YamlReader(problems).read(text, origin if isinstance(text, bytes) else Place(origin))
    problems.raise_any()
    return tree


def load_pack(
    game: str,
    scenario: str | None,
    parameters: Parameters,
    overrides: Overrides,
    plugins: PluginNames,
) -> Pack:
    pack = Pack.load(game, overrides or [], Plugins(plugins or []))
    return pack.with_parameters(scenario, parameter_values(parameters))


def parameter_values(parameters: Parameters) -> dict[str, str]:
    values = {}
    for setting in parameters or []:
        name, _, value = (part.strip() for part in setting.partition("="))
        if not value:
            raise InputError(f"--param {setting}: write NAME=VALUE")
        values[name] = value
    return values


def give_commands(fight: Fight, commands: list[str] | None) -> Fight:
    for entry in _command_entries(commands or []):
        plain = _plain_command(entry)
        try:
            fight.command(plain)
        except PackError as error:
            raise PackError([p._replace(place=entry.place) for p in error.problems]) from None
        except InputError as error:
            raise InputError(f"{entry.place}: {error}") from None
    return fight


def plain_commands(commands: list[str] | None) -> list[dict[str, Any]]:
    return [_plain_command(entry) for entry in _command_entries(commands or [])]


def _plain_command(entry: Tree) -> dict[str, Any]:
    plain = to_plain(entry)
    if not isinstance(plain, dict):
        raise InputError(f"{entry.place}: a command is a mapping, such as {{do: retreat, at: 12s}}")
    return plain


def _command_entries(commands: list[str]) -> Iterator[Tree]:
    for text in commands:
        if text.lstrip().startswith(("{", "[")):
            tree = read_yaml(text, "--command")
        else:
            tree = read_yaml(read_bounded(Path(text)), text)
        yield from tree if isinstance(tree, Items) else [tree]
