"""`verify`."""

import sys
from json import dumps
from typing import Annotated

import typer
from typer import Argument, Option

from tiltyard.cli import reports
from tiltyard.cli.options import (
    Commands,
    GameName,
    Json,
    Overrides,
    Parameters,
    PluginNames,
    load_pack,
    plain_commands,
)
from tiltyard.cli.output import heading, print_json, say, say_wrapped, table
from tiltyard.errors import InputError
from tiltyard.exchange.parity import verification
from tiltyard.exchange.parity.verdicts import Difference, Verdict

_LONGEST_VALUE = 200


def verify(
    game: GameName,
    places: Annotated[
        list[str],
        Argument(
            metavar="[SCENARIO] TRACE",
            help="A file of JSON Lines, or - for stdin. The trace may name its own scenarios.",
        ),
    ],
    seed: Annotated[int | None, Option(help="For a trace that names no seed.")] = None,
    index: Annotated[int | None, Option(help="The same, for the index of its first fight.")] = None,
    commands: Commands = None,
    fights: Annotated[
        int | None, Option("-n", "--fights", min=1, help="How many fights it should have.")
    ] = None,
    kinds: Annotated[
        str | None, Option(metavar="A,B", help="Compare only these kinds of event.")
    ] = None,
    fields: Annotated[str | None, Option(metavar="A,B", help="Compare just these fields.")] = None,
    ignore: Annotated[
        str | None, Option(metavar="A,B", help="Keys and kinds that are your engine's own.")
    ] = None,
    order: Annotated[
        str | None, Option(metavar="any|exact", help="Whether order within a step counts.")
    ] = None,
    tolerance: Annotated[float | None, Option(help="How far a number may be off.")] = None,
    everything: Annotated[bool, Option("--all", help="Show all of a hit's working.")] = False,
    parameters: Parameters = None,
    overrides: Overrides = None,
    plugins: PluginNames = None,
    json: Json = False,
) -> None:
    """Compare a trace from your own engine, and name the first event that differs."""
    *named, trace = places
    if len(named) > 1:
        raise InputError("give one trace; to check several, join them and pipe them to `-`")
    scenario = named[0] if named else None
    pack = load_pack(game, scenario, parameters, overrides, plugins)
    verdict = verification.verify(
        pack,
        sys.stdin.buffer if trace == "-" else trace,
        scenario=scenario and pack.scenario_name(scenario),
        seed=seed,
        index=index,
        commands=plain_commands(commands) or None,
        fights=fights,
        kinds=_listed(kinds),
        fields=_listed(fields),
        ignore=_listed(ignore),
        order=order,
        tolerance=tolerance,
    )
    if json:
        print_json(verdict.to_json())
    elif verdict.difference:
        _show_difference(verdict, verdict.difference, everything=everything)
    else:
        _show_agreement(verdict)
    if not verdict.ok:
        raise typer.Exit(1)


def _listed(text: str | None) -> list[str] | None:
    return None if text is None else text.replace(",", " ").split()


def _show_agreement(verdict: Verdict) -> None:
    say(f"{verdict.trace} agrees: {_tally(verdict)}.", colour="green")
    rows = [
        (kind, f"{each.events:,}", _joined(each.fields), _joined(each.not_compared))
        for kind, each in sorted(verdict.kinds.items())
    ]
    if rows:
        say()
        width = 4 if any(row[3] for row in rows) else 3
        headers = ["kind", "events", "compared, with its time", "not compared"]
        table(headers[:width], [row[:width] for row in rows], text_columns=width)
        say()
    for lead, counts in (("Cases: ", verdict.cases), ("Kinds not compared: ", verdict.skipped)):
        if counts:
            say_wrapped(lead, (f"{name} ({count:,})" for name, count in sorted(counts.items())))
    for note in verdict.notes:
        say(note)


def _show_difference(verdict: Verdict, difference: Difference, *, everything: bool) -> None:
    fight = verdict.fight
    say(f"{verdict.trace}:{difference.line}: {difference.summary}", colour="red", bold=True)
    if fight is not None:
        time = "" if difference.time_s is None else f"at {fight.moment(difference.time_s)} "
        event = "" if difference.event is None else f", Tiltyard's event {difference.event}"
        say(f"  {time}in fight {fight.index} of {fight.scenario} with seed {fight.seed}{event}")
    for each in difference.mismatches:
        say(f"  {each.field}: yours {_shown(each.theirs)}, Tiltyard's {_shown(each.ours)}")
    if difference.likely_cause:
        say(f"  Likely cause: {difference.likely_cause}", colour="yellow")
    if fight is not None and difference.explanation is not None:
        heading("Tiltyard's working")
        reports.show_explanation(difference.explanation, fight, everything=everything)
    say()
    say(f"Agreed before it: {_tally(verdict)}.")
    for note in verdict.notes:
        say(note)


def _tally(verdict: Verdict) -> str:
    counts = {"fight": verdict.fights, "event": verdict.events, "case": sum(verdict.cases.values())}
    told = [f"{count:,} {what}{'s' * (count != 1)}" for what, count in counts.items() if count]
    return ", ".join(told) or "nothing"


def _joined(fields: set[str]) -> str:
    return " ".join(sorted(fields, key=lambda name: ("." in name, name)))


def _shown(value: object) -> str:
    text = "none" if value is None else dumps(value, ensure_ascii=False, default=str)
    return text[:_LONGEST_VALUE] + "..." * (len(text) > _LONGEST_VALUE)
