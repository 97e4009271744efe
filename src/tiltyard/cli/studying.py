"""What the lab's verbs share: their options, their bench, and the ways that a result goes out."""

import inspect
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import wraps
from os.path import isdir, lexists, realpath
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import msgspec
import typer
from typer import Option

from tiltyard.cli.options import (
    Jobs,
    Json,
    Overrides,
    Parameters,
    PlayerKinds,
    PluginNames,
    Seed,
    load_pack,
    parameter_values,
)
from tiltyard.cli.output import print_json, progress_bar, say, table
from tiltyard.errors import InputError
from tiltyard.lab.running.bench import Bench
from tiltyard.lab.running.store import usual_folder
from tiltyard.packs.pack import Pack
from tiltyard.packs.parameters import given, parameters_by_owner
from tiltyard.play.records import write_atomically

if TYPE_CHECKING:
    from tiltyard.lab.pages.blocks import Page

INTERRUPTED = 130
_COLOURS = {"good": "green", "bad": "red", "doubt": "yellow"}


@dataclass(frozen=True)
class Shared:
    seed: Seed = 0
    parameters: Parameters = None
    overrides: Overrides = None
    players: PlayerKinds = None
    plugins: PluginNames = None
    jobs: Jobs = None
    cluster: Annotated[
        str | None, Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
    ] = None
    store: Annotated[
        bool | None, Option("--store/--no-store", help="Keep fights, and reuse those kept.")
    ] = None
    html: Annotated[Path | None, Option(metavar="FILE", help="Also write a page with charts.")] = (
        None
    )
    markdown: Annotated[bool, Option("--markdown", help="Print Markdown.")] = False
    force: Annotated[bool, Option("--force", help="Let a report replace a file.")] = False
    json: Json = False

    def pack(self, game: str, scenario: str | None) -> Pack:
        return self.given(load_pack(game, None, None, self.overrides, self.plugins), scenario)

    def given(self, pack: Pack, scenario: str | None) -> Pack:
        pack = pack.with_players(self.players or [], scenario)
        return given(pack, scenario, parameter_values(self.parameters))

    def options_behind(self, pack: Pack) -> list[str]:
        """Those that load this pack again. Parameters go by path, so a later --set can win."""
        names = [setting.partition("=")[0].strip() for setting in self.parameters or []]
        settings = list(self.overrides or [])
        for owner, values in parameters_by_owner(pack).items():
            path = f"scenarios.{owner}.parameters" if owner else "parameters"
            settings += (f"{path}.{name}={to}" for name, to in values.items() if name in names)
        options = {
            "--plugin": self.plugins or [],
            "--players": self.players or [],
            "--set": settings,
        }
        return [word for key, given in options.items() for each in given for word in (key, each)]

    @contextmanager
    def bench(self, *files: Path | None, stores: bool = True) -> Iterator[Bench]:
        """`files` are those that the verb will write. Better to refuse them before the work."""
        self.check_files(list(filter(None, [self.html, *files])))
        folder = usual_folder() if (stores if self.store is None else self.store) else None
        try:
            with (
                progress_bar() as progress,
                Bench(
                    jobs=self.jobs, cluster=self.cluster, store=folder, progress=progress
                ) as bench,
            ):
                yield bench
        except KeyboardInterrupt:
            say(f"Stopped.{' Run it again to go on from here.' * bool(folder)}", err=True)
            raise typer.Exit(INTERRUPTED) from None

    def check_files(self, files: list[Path]) -> None:
        for place, file in enumerate(files):
            # Path's own tests raise on a name that is too long.
            if not isdir(file.parent):  # noqa: PTH112
                raise InputError(f"cannot write `{file}`: there is no folder `{file.parent}`")
            if isdir(file):  # noqa: PTH112
                raise InputError(f"cannot write `{file}`: it is a folder")
            if lexists(file) and not self.force:
                raise InputError(
                    f"`{file}` already exists; choose another name, or overwrite it with --force"
                )
            if realpath(file) in map(realpath, files[:place]):
                raise InputError(f"two reports cannot both go to `{file}`")

    def write(self, file: Path, content: str | bytes) -> None:
        write_atomically(file, content, overwrite=self.force)

    def tell(self, result: object, page: "Page") -> None:
        from tiltyard.exchange.pages import to_html, to_markdown

        if self.html is not None:
            self.write(self.html, to_html(page))
        if self.json:
            # This makes null of an unbounded interval, for which JSON has no number.
            print_json(msgspec.json.decode(msgspec.json.encode(result, enc_hook=str)))
        elif self.markdown:
            typer.echo(to_markdown(page).encode(), nl=False)
        else:
            show_page(page)


def in_one_process(verb: Callable[..., None]) -> Callable[..., None]:
    """`with_shared`, for a verb that has no use for workers or the store."""
    return with_shared(verb, without=("jobs", "cluster", "store"))


def with_shared(verb: Callable[..., None], without: Collection[str] = ()) -> Callable[..., None]:
    """Gives a verb the shared options in place of its first parameter."""
    own = list(inspect.signature(verb).parameters.values())[1:]
    shared = [v for k, v in inspect.signature(Shared).parameters.items() if k not in without]

    @wraps(verb)
    def command(**given: Any) -> None:
        verb(Shared(**{each.name: given.pop(each.name) for each in shared}), **given)

    command.__signature__ = inspect.Signature([*own, *shared])  # type: ignore[attr-defined]
    command.__annotations__ = {each.name: each.annotation for each in (*own, *shared)}
    return command


def show_page(page: "Page") -> None:
    from tiltyard.lab.pages.blocks import Heading, Listing, Note, Table

    say(page.title, bold=True)
    last: object = None
    for block in page.blocks:
        if not isinstance(block, Heading | Note | Listing | Table):
            continue
        follows_on = isinstance(last, Heading | Note) and not isinstance(block, Heading)
        if not (follows_on or isinstance(block, Listing)) or block is page.blocks[-1]:
            say()
        match block:
            case Heading(text, tone):
                say(text, colour=_COLOURS.get(tone), bold=True)
            case Note(text, tone):
                say(text, colour=_COLOURS.get(tone))
            case Listing(text):
                say("\n".join(f"  {line}" for line in text.splitlines()))
            case Table(headers, rows, text_columns):
                table(headers, rows, text_columns=text_columns)
        last = block
