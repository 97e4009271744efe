"""`run`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from tiltyard.cli.options import GameName, ScenarioName
from tiltyard.cli.output import print_json
from tiltyard.cli.studying import Shared, with_shared
from tiltyard.errors import InputError
from tiltyard.lab.batch import Run, with_metrics


@with_shared
def run(
    shared: Shared,
    game: GameName,
    scenario: ScenarioName = None,
    fights: Annotated[
        int | None,
        Option(
            "-n", "--fights", help="10,000, or 300 with a searcher. With --precision, the most."
        ),
    ] = None,
    first: Annotated[int, Option(help="The index of the first fight.")] = 0,
    precision: Annotated[
        str | None, Option(help="Stop once the interval is this tight, such as 0.5%.")
    ] = None,
    metrics: Annotated[
        list[str] | None, Option("--metric", help="A formula to add, or what --precision is of.")
    ] = None,
    rows: Annotated[
        Path | None, Option(metavar="FILE", help="Write each fight to a .parquet or .csv.")
    ] = None,
) -> None:
    """Play many fights, and report win rates, duration and damage by source."""
    if rows is not None and rows.suffix.lower() not in (".parquet", ".csv"):
        raise InputError(f"`{rows}` must end in .parquet or .csv")
    pack, names = with_metrics(shared.pack(game, scenario), scenario, metrics or [])
    with shared.bench(rows, stores=False) as bench:
        running = Run(bench, pack, scenario, shared.seed, first, keeps_rows=rows is not None)
        batch = running.play(fights, precision, names)
    if rows is not None:
        from tiltyard.lab.rows import file_of, frame_of

        shared.write(rows, file_of(frame_of(running), rows))
    if shared.json and not shared.html:
        print_json(batch)
        return
    from tiltyard.lab.pages.batches import batch_page

    shared.tell(batch, batch_page(batch, running.stage))
