"""`preview`, `fight`, `replay`, `retry` and `explain`."""

from itertools import combinations
from os.path import realpath
from pathlib import Path
from typing import Annotated

from msgspec import to_builtins
from typer import Argument, Option

from tiltyard.cli import reports
from tiltyard.cli.label_reports import map_columns, show_watch
from tiltyard.cli.options import (
    Commands,
    Force,
    GameName,
    Index,
    Json,
    Overrides,
    Parameters,
    PlayerKinds,
    PluginNames,
    Save,
    ScenarioName,
    Seed,
    give_commands,
    load_pack,
    read_yaml,
)
from tiltyard.cli.output import print_json, say
from tiltyard.errors import InputError, TiltyardError
from tiltyard.lab import attempts
from tiltyard.lab.diagnosis import diagnose
from tiltyard.lab.preview import preview as preview_of
from tiltyard.lab.questions import ask
from tiltyard.lab.results import result_of
from tiltyard.lab.watching import watch
from tiltyard.packs.files.tree import to_plain
from tiltyard.packs.pack import Pack
from tiltyard.packs.plugins.loading import Plugins
from tiltyard.play.fight import Fight
from tiltyard.play.records import Replay, write_atomically
from tiltyard.play.replays import play_replay

ReplayFile = Annotated[Path, Argument(metavar="FILE", help="A file saved by `fight --save`.")]
Everything = Annotated[bool, Option("--all", help="Tell every event; with --json, list them.")]
Brief = Annotated[bool, Option("--brief", help="Leave the narration out.")]
Labels = Annotated[bool, Option("--labels", help="Show how each pursuer's label changed.")]
Inspect = Annotated[
    list[str] | None,
    Option("--inspect", metavar="UNIT", help="Show all that a pursuer knows and is doing."),
]
SceneTime = Annotated[
    str | None,
    Option("--at", metavar="TIME", help="Show the map and labels then, and --inspect then."),
]


def _journal(fight: Fight, everything: bool) -> dict[str, object]:
    return {"journal": fight.events} if everything else {}


def preview(
    game: GameName,
    scenario: ScenarioName = None,
    parameters: Parameters = None,
    overrides: Overrides = None,
    plugins: PluginNames = None,
    json: Json = False,
) -> None:
    """Show what a player may know before a fight, and who will attack whom first."""
    opening = Fight(load_pack(game, scenario, parameters, overrides, plugins), scenario)
    seen = preview_of(opening)
    print_json(seen) if json else reports.show_preview(seen, opening)


def fight(
    game: GameName,
    scenario: ScenarioName = None,
    seed: Seed = 0,
    index: Index = 0,
    commands: Commands = None,
    players: PlayerKinds = None,
    side: Annotated[str | None, Option(help="Diagnose for this side.")] = None,
    against: Annotated[
        Path | None, Option(metavar="FILE", help="Compare with a saved attempt.")
    ] = None,
    html: Annotated[
        Path | None, Option(metavar="FILE", help="Also write the battle view, as one page.")
    ] = None,
    charts: Annotated[
        Path | None, Option(metavar="FILE", help="Also write a page with charts over time.")
    ] = None,
    save: Save = None,
    force: Force = False,
    everything: Everything = False,
    brief: Brief = False,
    labels: Labels = False,
    inspect: Inspect = None,
    at: SceneTime = None,
    parameters: Parameters = None,
    overrides: Overrides = None,
    plugins: PluginNames = None,
    json: Json = False,
) -> None:
    """Play one fight, narrated and diagnosed."""
    files = {"the page": html, "the charts": charts, "the replay": save}
    for (one, path), (other, its_path) in combinations(files.items(), 2):
        if path and its_path and realpath(path) == realpath(its_path):
            raise InputError(f"{one} and {other} cannot both go to `{path}`")
    pack = load_pack(game, scenario, parameters, overrides, plugins)
    pack = pack.with_players(players or [], scenario)
    if html is not None:
        from tiltyard.lab.showings import check_showable_ahead

        unrecorded = Fight(pack, scenario, seed, index, record=False)
        check_showable_ahead(give_commands(unrecorded, commands))
    played = give_commands(Fight(pack, scenario, seed, index), commands).run()
    diagnosis = diagnose(played, side)
    watched = watch(played, labels=labels, inspect=inspect or [], at=at, columns=map_columns())
    comparison = against and attempts.compare_attempts(
        play_replay(Replay.read(against), [], pack.plugins), played
    )
    if html is not None:
        from tiltyard.exchange.battle_page import battle_page

        write_atomically(html, battle_page(played, side), overwrite=force)
    if charts is not None:
        from tiltyard.exchange.pages import to_html
        from tiltyard.lab.pages.fights import fight_page

        write_atomically(charts, to_html(fight_page(played, diagnosis)), overwrite=force)
    if save is not None:
        played.save(save, overwrite=force)
    if json:
        extras = {"diagnosis": diagnosis, **({"comparison": comparison} if comparison else {})}
        print_json(
            {**result_of(played), **extras, **to_builtins(watched), **_journal(played, everything)}
        )
        return
    reports.show_title(played)
    reports.show_notes(played)
    if not brief:
        reports.show_narration(played, everything=everything)
    reports.show_diagnosis(diagnosis, everything=everything)
    if comparison:
        reports.show_comparison(comparison, played)
    show_watch(watched, played, everything=everything)
    reports.show_result(played, save)
    for written in filter(None, [html, charts]):
        say(f"Wrote {written}.")


def replay(
    file: ReplayFile,
    everything: Everything = False,
    labels: Labels = False,
    inspect: Inspect = None,
    at: SceneTime = None,
    overrides: Overrides = None,
    plugins: PluginNames = None,
    json: Json = False,
) -> None:
    """Play a saved fight again, and verify that it comes out the same."""
    saved = Replay.read(file)
    played = play_replay(saved, overrides or [], Plugins(plugins or []))
    changed = _has_changed(saved, played.pack.plugins)
    watched = watch(played, labels=labels, inspect=inspect or [], at=at, columns=map_columns())
    if json:
        extras = {"verified": True, "game_has_changed": changed, **to_builtins(watched)}
        print_json({**result_of(played), **extras, **_journal(played, everything)})
        return
    reports.show_title(played)
    reports.show_narration(played, everything=everything)
    show_watch(watched, played, everything=everything)
    reports.show_result(played, None)
    say("Verified: it plays as it was saved.", colour="green")
    if changed:
        say(f"The rules of `{saved.game}` now differ; this used the rules kept in the file.")
    elif saved.base:
        say(f"It was played with changes to `{saved.game}`, which the file keeps.")


def _has_changed(saved: Replay, plugins: Plugins) -> bool | None:
    """Whether the game that a replay came from has other rules now, if it can still be read."""
    try:
        today = Pack.load(saved.game, [], plugins, checked=True)
    except TiltyardError:
        return None
    return today.fingerprint != (saved.base or saved.rules)


def retry(
    file: ReplayFile,
    unit: Annotated[str, Argument(help="The fighter to change.")],
    change: Annotated[
        str, Argument(help="YAML for its entry, such as 'at: R1' or 'equip: [...]'.")
    ],
    save: Save = None,
    force: Force = False,
    overrides: Overrides = None,
    plugins: PluginNames = None,
    json: Json = False,
) -> None:
    """Play a saved fight as training, with one fighter's slot or loadout changed, and compare."""
    before = play_replay(Replay.read(file), [], Plugins(plugins or []))
    changes = to_plain(read_yaml(change, "the change"))
    if not isinstance(changes, dict) or not changes:
        raise InputError("write the change as `key: value`, such as 'at: R1'")
    rules = before.pack.with_overrides(overrides) if overrides else before.pack
    after = attempts.retry(before, unit, dict(changes), rules)
    comparison = attempts.compare_attempts(before, after)
    if save is not None:
        after.save(save, overwrite=force)
    if json:
        print_json({**result_of(after), "training": True, "comparison": comparison})
        return
    reports.show_title(after)
    reports.show_comparison(comparison, after)
    reports.show_result(after, save)


def explain(
    game: Annotated[str, Argument(metavar="GAME", help="A game, or a replay file.")],
    scenario: ScenarioName = None,
    stat: Annotated[
        str | None,
        Option(metavar="UNIT.STAT", help="How a stat is made up. A part's is UNIT.SLOT.STAT."),
    ] = None,
    event: Annotated[
        int | None, Option(metavar="N", help="An event, by its number in `fight`.")
    ] = None,
    choice: Annotated[str | None, Option(metavar="UNIT", help="A fighter's next decision.")] = None,
    why_not: Annotated[
        str | None,
        Option(
            metavar="UNIT.ABILITY",
            help="Why it was not used, or why the part in a slot is not working.",
        ),
    ] = None,
    at: Annotated[str, Option(metavar="TIME", help="When, for all but --event.")] = "0s",
    everything: Annotated[bool, Option("--all", help="Show all of a hit's working.")] = False,
    seed: Seed = 0,
    index: Index = 0,
    commands: Commands = None,
    players: PlayerKinds = None,
    parameters: Parameters = None,
    overrides: Overrides = None,
    plugins: PluginNames = None,
    json: Json = False,
) -> None:
    """Show the working behind a stat, a hit, a target choice or a refusal."""
    if sum(question is not None for question in (stat, event, choice, why_not)) != 1:
        raise InputError(
            "ask one thing: --stat UNIT.STAT, --event N, --choice UNIT or --why-not UNIT.ABILITY"
        )
    if _is_replay(Path(game)):
        if scenario or parameters or commands or players or seed or index:
            raise InputError("a replay brings its own scenario, parameters, seed and commands")
        subject = play_replay(Replay.read(Path(game)), overrides or [], Plugins(plugins or []))
    else:
        pack = load_pack(game, scenario, parameters, overrides, plugins)
        pack = pack.with_players(players or [], scenario)
        subject = give_commands(Fight(pack, scenario, seed, index), commands)
    answer = ask(subject, stat=stat, event=event, choice=choice, why_not=why_not, at=at)
    print_json(answer) if json else reports.show_explanation(answer, subject, everything=everything)


def _is_replay(path: Path) -> bool:
    return path.is_file() and path.suffix not in (".yaml", ".yml")
