"""`players`. The study is imported late, since NumPy is slow to load."""

from typing import Annotated

from typer import Option

from tiltyard.cli.options import GameName, ScenarioName
from tiltyard.cli.studying import Shared, with_shared
from tiltyard.lab.batch import USUAL_SEARCHED_FIGHTS


@with_shared
def players(
    shared: Shared,
    game: GameName,
    scenario: ScenarioName = None,
    side: Annotated[
        str | None, Option(help="Whose player changes, or `all`. The player's side unless given.")
    ] = None,
    metrics: Annotated[
        list[str] | None, Option("--metric", help="In place of the usual ones. Repeatable.")
    ] = None,
    fights: Annotated[
        int, Option("-n", "--fights", min=2, max=100_000_000, help="For each kind of player.")
    ] = USUAL_SEARCHED_FIGHTS,
) -> None:
    """Set careless, scripted and searching players side by side."""
    from tiltyard.lab.pages.players import players_page
    from tiltyard.lab.studies import players as study

    pack = shared.pack(game, scenario)
    with shared.bench() as bench:
        result = study.players(
            bench, pack, scenario, side=side, metrics=metrics or [], fights=fights, seed=shared.seed
        )
    shared.tell(result, players_page(result))
