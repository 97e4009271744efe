"""The balance lab's verbs. The studies are imported late, since NumPy is slow to load."""

from os.path import lexists
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from tiltyard.cli.options import GameName, ScenarioName
from tiltyard.cli.output import say
from tiltyard.cli.studying import Shared, with_shared
from tiltyard.errors import InputError, closest
from tiltyard.packs.files.sources import built_in_games
from tiltyard.packs.plugins.loading import Plugins

Metric = Annotated[
    str | None, Option(help="A declared metric, `duration`, or a formula. A win rate unless given.")
]
Side = Annotated[str | None, Option(help="Whose builds. The player's side unless given.")]
Builds = Annotated[int, Option(min=1, max=100_000, help="The most builds to try.")]
GateNames = Annotated[
    list[str] | None, Option("--gate", metavar="NAME", help="Only this gate. Repeatable.")
]
Replays = Annotated[Path, Option(metavar="DIR", help="Where the replays of findings go.")]
_REPLAYS = Path("tiltyard-replays")


def _fights(meaning: str) -> object:
    return Option("-n", "--fights", min=2, max=100_000_000, help=meaning)


@with_shared
def compare(
    shared: Shared,
    old: Annotated[str, Argument(metavar="OLD", help="A game, or PATH@REVISION from git.")],
    new: Annotated[
        str | None,
        Argument(metavar="[NEW]", help="The same, with any --set. Unless given, OLD as it is now."),
    ] = None,
    scenarios: Annotated[
        list[str] | None, Option("--scenario", metavar="NAME", help="Only this one. Repeatable.")
    ] = None,
    metrics: Annotated[
        list[str] | None, Option("--metric", help="In place of the usual ones. Repeatable.")
    ] = None,
    fights: Annotated[int, _fights("For each scenario and version.")] = 4000,
) -> None:
    """Play two versions of a game on the same luck, and say what moved and why."""
    from tiltyard.lab.pages.changes import comparison_page
    from tiltyard.lab.studies import compare as study
    from tiltyard.packs.revisions import load_version, present_version

    plugins, names = Plugins(shared.plugins or []), scenarios or []
    before = load_version(old, [], plugins)
    if new is not None and new in before.game.scenarios and not lexists(new):
        names, new = [new, *names], None  # as other verbs have it: GAME SCENARIO
    is_no_game = new and not (lexists(new) or "@" in new or new in built_in_games())
    if is_no_game and (meant := closest(str(new), before.game.scenarios)):
        raise InputError(f"`{new}` is neither a game nor a scenario; did you mean `{meant}`?")
    after = load_version(new or present_version(old), shared.overrides or [], plugins)
    scenario = names[0] if len(names) == 1 else None
    before, after = (shared.given(pack, scenario) for pack in (before, after))
    with shared.bench() as bench:
        result = study.compare(
            bench, before, after, names, metrics=metrics or [], fights=fights, seed=shared.seed
        )
    shared.tell(result, comparison_page(result))


@with_shared
def sweep(
    shared: Shared,
    game: GameName,
    scenario: ScenarioName = None,
    over: Annotated[
        list[str] | None,
        Option(metavar="NAME=RANGE", help="A parameter or path, as in level=1..50. Once or twice."),
    ] = None,
    metric: Metric = None,
    target: Annotated[
        str | None, Option(help="Find the first value that reaches this, such as 90%.")
    ] = None,
    fights: Annotated[int, _fights("For each point.")] = 2000,
) -> None:
    """Measure over a range of one or two values, and find the breakpoints."""
    from tiltyard.lab.pages.changes import sweep_page
    from tiltyard.lab.studies import sweep as study

    pack = shared.pack(game, scenario)
    with shared.bench() as bench:
        result = study.sweep(
            bench,
            pack,
            scenario,
            over or [],
            metric=metric,
            target=target,
            fights=fights,
            seed=shared.seed,
        )
    shared.tell(result, sweep_page(result))


@with_shared
def weights(
    shared: Shared,
    game: GameName,
    scenario: ScenarioName = None,
    fighter: Annotated[
        str | None, Option("--of", metavar="FIGHTER", help="The player's first unless given.")
    ] = None,
    stats: Annotated[
        list[str] | None, Option("--stat", metavar="NAME[=BY]", help="Only this one. Repeatable.")
    ] = None,
    metric: Metric = None,
    fights: Annotated[int, _fights("For each change.")] = 4000,
) -> None:
    """Find what each of a fighter's stats is worth, upward and downward."""
    from tiltyard.lab.pages.changes import weights_page
    from tiltyard.lab.studies import weights as study

    pack = shared.pack(game, scenario)
    with shared.bench() as bench:
        result = study.weights(
            bench,
            pack,
            scenario,
            fighter,
            stats=stats or [],
            metric=metric,
            fights=fights,
            seed=shared.seed,
        )
    shared.tell(result, weights_page(result))


@with_shared
def matrix(
    shared: Shared,
    game: GameName,
    scenario: Annotated[
        str | None, Argument(metavar="[SCENARIO]", help="One to take settings and metrics from.")
    ] = None,
    units: Annotated[
        list[str] | None,
        Option("--units", metavar="NAMES", help="Kinds, or tags of kinds, between commas."),
    ] = None,
    team_size: Annotated[int, Option(help="How many on a side.")] = 1,
    repeats: Annotated[bool, Option(help="Whether a team may have a kind twice.")] = True,
    metric: Metric = None,
    bouts: Annotated[
        int, Option(min=1, max=100_000, help="Pairings to sample, if teams are too many to list.")
    ] = 400,
    fights: Annotated[int | None, _fights("For each pairing: 1,000, or 200 in a sample.")] = None,
) -> None:
    """Play everyone against everyone, for ratings, counters and what never fires."""
    from tiltyard.lab.pages.searches import matrix_page
    from tiltyard.lab.studies import matrix as study

    pack, names = (
        shared.pack(game, scenario),
        [n.strip() for text in units or [] for n in text.split(",")],
    )
    if scenario is None and any("=" in text for text in shared.players or []):
        raise InputError("to give one side its own player, name a scenario that has that side")
    with shared.bench() as bench:
        result = study.matrix(
            bench,
            pack,
            scenario,
            units=names,
            team_size=team_size,
            repeats=repeats,
            metric=metric,
            bouts=bouts,
            fights=fights,
            seed=shared.seed,
        )
    shared.tell(result, matrix_page(result))


@with_shared
def optimise(
    shared: Shared,
    game: GameName,
    scenario: ScenarioName = None,
    side: Side = None,
    metric: Metric = None,
    lowest: Annotated[
        bool, Option("--lowest", help="The best build has the lowest metric.")
    ] = False,
    builds: Builds = 300,
    fights: Annotated[int, _fights("For each finalist.")] = 2000,
) -> None:
    """Find the best legal build among a scenario's choices."""
    from tiltyard.lab.pages.searches import optimum_page
    from tiltyard.lab.studies import optimise as study

    pack = shared.pack(game, scenario)
    with shared.bench() as bench:
        result = study.optimise(
            bench,
            pack,
            scenario,
            side=side,
            metric=metric,
            lowest=lowest,
            builds=builds,
            fights=fights,
            seed=shared.seed,
        )
    shared.tell(result, optimum_page(result))


@with_shared
def hunt(
    shared: Shared,
    game: GameName,
    scenario: ScenarioName = None,
    side: Side = None,
    metric: Annotated[
        str | None, Option(help="Call a build dominant by this, in place of its wins.")
    ] = None,
    builds: Builds = 200,
    fights: Annotated[int, _fights("To confirm a finding.")] = 200,
    replays: Replays = _REPLAYS,
) -> None:
    """Search legal builds for exploits. It exits 1 if it finds any."""
    from tiltyard.lab.pages.searches import hunt_page
    from tiltyard.lab.studies import hunt as study

    pack = shared.pack(game, scenario)
    with shared.bench() as bench:
        result = study.hunt(
            bench,
            pack,
            scenario,
            side=side,
            metric=metric,
            builds=builds,
            fights=fights,
            seed=shared.seed,
            replays=replays,
        )
    shared.tell(result, hunt_page(result))
    raise typer.Exit(bool(result.exploits))


@with_shared
def gate(
    shared: Shared,
    game: GameName,
    names: GateNames = None,
    fights: Annotated[int, _fights("The most for a gate that is in doubt.")] = 64_000,
    junit: Annotated[Path | None, Option(metavar="FILE", help="Also write a JUnit report.")] = None,
    replays: Replays = _REPLAYS,
) -> None:
    """Test a pack's principles. It exits 0 only if all of them pass."""
    from tiltyard.exchange.junit import to_junit
    from tiltyard.lab.pages.verdicts import gates_page
    from tiltyard.lab.studies import gate as study

    pack = shared.pack(game, None)
    with shared.bench(junit) as bench:
        result = study.gate(
            bench, pack, names or [], fights=fights, seed=shared.seed, replays=replays
        )
    if junit is not None:
        shared.write(junit, to_junit(result))
    shared.tell(result, gates_page(result))
    raise typer.Exit(not result.passed)


@with_shared
def tune(
    shared: Shared,
    game: GameName,
    vary: Annotated[
        list[str] | None,
        Option(metavar="NAME[=RANGE]", help="A parameter or path that may change. Repeatable."),
    ] = None,
    names: GateNames = None,
    write: Annotated[bool, Option("--write", help="Make the edit in the pack's files.")] = False,
    fights: Annotated[int, _fights("The most for a gate that is in doubt.")] = 64_000,
) -> None:
    """Find the smallest change that passes the gates. It exits 1 if there is none."""
    from tiltyard.lab.pages.verdicts import tuning_page
    from tiltyard.lab.rewriting import Rewrite
    from tiltyard.lab.studies import tune as study

    overridden = shared.overrides or shared.parameters or shared.players
    if write and overridden:
        raise InputError(
            "--write edits the files, so it cannot go with --set or --param, nor --players"
        )
    pack = shared.pack(game, None)
    with shared.bench() as bench:
        result = study.tune(bench, pack, vary or [], names or [], fights=fights, seed=shared.seed)
    rewrite, trouble, obstacle = None, None, ""
    try:
        rewrite = Rewrite.of_a_tuning(pack, result)
        if write:
            rewrite.write()
    except InputError as error:
        trouble = error if write else None
        obstacle = (
            "with --set or --param, this is not the game in the files" if overridden else str(error)
        )
    # What was found is still worth telling, but --json prints one object only.
    if not (trouble and shared.json):
        diff, named = rewrite.diff() if rewrite else "", [game, *shared.options_behind(pack)]
        shared.tell(result, tuning_page(result, diff, named, "" if trouble else obstacle))
    if trouble:
        raise trouble
    if write and rewrite and rewrite.files:
        say(f"Edited {', '.join(map(str, rewrite.files))}.", err=shared.json or shared.markdown)
    raise typer.Exit(not result.solved)
