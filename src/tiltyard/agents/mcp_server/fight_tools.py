"""`fight`, `journal`, `explain`, `save_replay` and `replay`."""

from os.path import lexists
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, to_builtins

from tiltyard.agents.mcp_server.answers import Answer, filled
from tiltyard.agents.mcp_server.desk import Desk
from tiltyard.agents.mcp_server.tools import (
    Changes,
    Count,
    Game,
    Index,
    Kept,
    Parameters,
    Scenario,
    Seed,
    Text,
    about,
    acts,
    reads,
)
from tiltyard.errors import InputError
from tiltyard.lab.chronicle import Topic
from tiltyard.lab.diagnosis import Diagnosis, Finding, Moment, diagnose
from tiltyard.lab.digests import digest
from tiltyard.lab.questions import ask, outline
from tiltyard.lab.results import result_of
from tiltyard.packs.files.confinement import admit
from tiltyard.play.fight import Fight
from tiltyard.play.records import Replay
from tiltyard.play.replays import play_replay

_FIRST_LINES = 30


@reads
def fight(
    desk: Desk,
    game: Game,
    scenario: Scenario = None,
    seed: Seed = 0,
    index: Index = 0,
    commands: Annotated[
        Annotated[list[dict[str, Any]], Meta(max_length=1_000)] | None,
        about('Such as {"at": "5s", "do": "use", "unit": "rogue", "name": "stab"}.'),
    ] = None,
    side: Annotated[Text | None, about("Whom to diagnose it for.")] = None,
    set: Changes = None,
    parameters: Parameters = None,
) -> Answer:
    """Play one fight to its end, with everyone following their own priorities: the result, a
    diagnosis and the start of the journal. Its `id` is for `journal`, `explain` and
    `save_replay`."""
    played = Fight(desk.library.load(game, set, scenario, parameters), scenario, seed, index)
    for command in commands or []:
        played.command(command)
    diagnosis = _briefly(diagnose(played.run(), side))
    kept = desk.keep_fight(played)
    opening = kept.chronicle.page(0, _FIRST_LINES)
    return Answer({"id": kept.id, **_result(played), "diagnosis": diagnosis, "journal": opening})


def _result(played: Fight) -> dict[str, object]:
    return {**result_of(played), "commands": len(played.commands), "over": played.over}


def _briefly(diagnosis: Diagnosis) -> dict[str, object]:
    def told(moment: Moment) -> str:
        return f"{moment.when} #{moment.event} {moment.text}"

    def found(finding: Finding | None) -> str | None:
        because = f", because {finding.because}" if finding and finding.because else ""
        return told(finding.moment) + because if finding else None

    def figures(records: object) -> list[dict[str, object]]:
        return [{key: value for key, value in r.items() if value} for r in to_builtins(records)]

    return filled(
        {
            "side": diagnosis.side,
            "result": diagnosis.result,
            "first_divergence": found(diagnosis.first_divergence),
            "first_exposure": found(diagnosis.first_exposure),
            "first_preventable": found(diagnosis.first_preventable),
            "falls": [told(fall.moment) for fall in diagnosis.falls],
            "contributions": figures(diagnosis.contributions),
            "waste": figures(diagnosis.waste),
            "leads": [f"{lead.category}: {lead.evidence}" for lead in diagnosis.leads],
        }
    )


@reads
def journal(
    desk: Desk,
    id: Kept = None,
    first: Annotated[Count, about("The event to start from: the last page's `next`.")] = 0,
    lines: Annotated[int, Meta(ge=1, le=200)] = 60,
    topics: Annotated[
        list[Topic] | None, about("Every line on these. Unless given, all that is not routine.")
    ] = None,
    unit: Annotated[Text | None, about("Only lines about this fighter.")] = None,
) -> Answer:
    """A page of a fight's or match's journal: abilities, hits, states, reactions, triggers,
    counters and falls. A line's #number is the `event` that `explain` takes."""
    kept = desk.fight(id)
    page = kept.chronicle.page(first, lines, topics or (), unit)
    ending = "That is all so far." if page.next is None else f"More follows: first={page.next}."
    return Answer({"id": kept.id, "journal": page}, "\n".join([*page.lines, ending]))


@reads
def explain(
    desk: Desk,
    id: Kept = None,
    event: Annotated[Count | None, about("A hit or other event, by its #number.")] = None,
    stat: Annotated[Text | None, about("UNIT.STAT, or UNIT.SLOT.STAT of a part.")] = None,
    choice: Annotated[Text | None, about("A fighter: how it makes its next decision.")] = None,
    why_not: Annotated[Text | None, about("UNIT.ABILITY: why it was not used.")] = None,
    at: Annotated[
        Text | None, about("When, such as `12s`. Unless given, the start or, in a match, now.")
    ] = None,
    in_full: Annotated[bool, about("Every formula of a hit, and what it did not set off.")] = False,
    game: Annotated[Text | None, about("In place of `id`: a game, as for `fight`.")] = None,
    scenario: Scenario = None,
    seed: Seed = 0,
    index: Index = 0,
    set: Changes = None,
    parameters: Parameters = None,
) -> Answer:
    """Show the engine's own working for one of `event`, `stat`, `choice` and `why_not`."""
    if sum(question is not None for question in (stat, event, choice, why_not)) != 1:
        raise InputError("ask one thing: `event`, `stat`, `choice` or `why_not`")
    if game is not None and id is None:
        subject = Fight(desk.library.load(game, set, scenario, parameters), scenario, seed, index)
    elif game or scenario or seed or index or set or parameters:
        raise InputError("give either the `id` of a fight, or a `game` and what goes with it")
    else:
        subject = desk.fight(id).fight
    when = at or (0 if subject.over else subject.now)
    answer = ask(subject, stat=stat, event=event, choice=choice, why_not=why_not, at=when)
    buckets = subject.pack.game.hit.buckets
    working, unfired = list(outline(answer.lines)), list(outline(answer.unfired))
    if buckets and answer.kind == "damage" and not in_full:
        rows = digest(answer.lines, buckets)
        working = [f"{r.name} = {r.value} ({', '.join(r.reads)})".removesuffix(" ()") for r in rows]
        unfired = []
    parts = {
        "working": working,
        "affects": list(outline(answer.affects)),
        "followed_from": list(outline(answer.causes)),
        "did_not_set_off": unfired,
    }
    title = f"At {subject.moment(answer.time_s)}, {answer.title}"
    text = [title, *(f"{k}:\n  " + "\n  ".join(lines) for k, lines in parts.items() if lines)]
    data = {"title": title, "value": answer.value, "reason": answer.reason, **parts}
    return Answer(filled(data), "\n".join(text))


@acts
def save_replay(
    desk: Desk,
    file: Annotated[Text, about("A new file in the folder, ending in `.json`.")],
    id: Kept = None,
) -> Answer:
    """Save a fight or match so far as a replay, which holds its rules, seed and commands. It
    never replaces a file."""
    kept, path = desk.fight(id), Path(file)
    admit(path, writing=True)
    # Other programs take settings from hidden files, and code from files of other kinds.
    if path.suffix != ".json" or path.name.startswith("."):
        raise InputError(f"`{file}` must end in .json, and not be hidden")
    if lexists(path):
        raise InputError(f"`{file}` already exists; choose another name")
    kept.fight.save(path)
    return Answer({"id": kept.id, "file": file, "hash": kept.fight.hash})


@reads
def replay(desk: Desk, file: Annotated[Text, about("A replay file in the folder.")]) -> Answer:
    """Play a saved replay again, and verify that it comes out as it was saved. Its `id` is for
    `journal` and `explain`."""
    admit(path := Path(file))
    if lexists(path) and not path.is_file():
        raise InputError(f"`{file}` is not a file")
    played = play_replay(Replay.read(path), (), desk.library.plugins, library=desk.library)
    return Answer({"id": desk.keep_fight(played).id, "verified": True, **_result(played)})
