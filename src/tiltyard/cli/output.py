"""Writing to the terminal. Names and text from packs are always printed as text, never markup."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from shutil import get_terminal_size

import msgspec
import typer

from tiltyard.errors import Problem
from tiltyard.play.records import FORMAT

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_DIFF_COLOURS = {"-": "red", "+": "green", "@": "cyan"}


def say(
    text: str = "", *, colour: str | None = None, bold: bool = False, err: bool = False
) -> None:
    clean = _CONTROL_CHARACTERS.sub("?", text)
    typer.secho(clean, fg=colour, bold=bold or None, err=err)


def say_wrapped(
    lead: str, pieces: Iterable[str], between: str = " ", *, colour: str | None = None
) -> None:
    """Lines break only between pieces, and those after the first hang under the `lead`."""
    room, lines = get_terminal_size().columns - len(lead), list[str]()
    for piece in pieces:
        if lines and len(lines[-1] + between + piece.rstrip()) <= room:
            lines[-1] += between + piece
        else:
            lines.append(piece)
    for position, line in enumerate(lines or [""]):
        say(f"{' ' * len(lead) if position else lead}{line}".rstrip(), colour=colour)


def say_diff(diff: str) -> None:
    for line in diff.splitlines():
        is_a_file = line.startswith(("---", "+++"))
        say(line, bold=is_a_file, colour=None if is_a_file else _DIFF_COLOURS.get(line[:1]))


def heading(text: str) -> None:
    say()
    say(text, bold=True)


def print_json(data: object) -> None:
    """Every object that a verb prints carries the version of the JSON forms."""
    plain = msgspec.to_builtins(data, enc_hook=str)
    print(json.dumps({"format": FORMAT, **plain}))


def plain_problems(problems: list[Problem]) -> list[dict[str, object]]:
    return [problem.to_plain() for problem in problems]


def table(headers: Sequence[str], rows: Iterable[Sequence[str]], *, text_columns: int = 1) -> None:
    """The first `text_columns` are set left, and the figures after them right."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    grid = Table(box=None, header_style="dim", show_header=any(headers), padding=(0, 0, 0, 2))
    for position, header in enumerate(headers):
        grid.add_column(
            Text(header), justify="left" if position < text_columns else "right", overflow="fold"
        )
    for row in rows:
        grid.add_row(*(Text(_CONTROL_CHARACTERS.sub("?", cell)) for cell in row))
    console = Console(width=None if sys.stdout.isatty() else 200)
    with console.capture() as captured:
        console.print(grid)
    print("\n".join(line.rstrip() for line in captured.get().splitlines()))


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], object]]:
    """On a terminal, a bar on stderr that disappears when the work is done."""
    if not sys.stderr.isatty():
        yield lambda done, asked: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=Console(stderr=True), transient=True, auto_refresh=False
    ) as bar:
        task = bar.add_task("Fighting", total=None)
        yield lambda done, asked: bar.update(task, completed=done, total=asked, refresh=True)
