"""The lab's verbs: what their forms offer, their jobs, and the fights behind their results."""

import time
from typing import Any

from msgspec import Struct

from tiltyard.errors import InputError, suggest
from tiltyard.exchange.pages import to_html
from tiltyard.games.guild.api import Realm
from tiltyard.games.guild.players import PROFILES
from tiltyard.lab.offers import Offer, Value, offer_for, values_for
from tiltyard.lab.studies.matrix import kinds_of
from tiltyard.packs.files.sources import built_in_games
from tiltyard.packs.revisions import recent_revisions
from tiltyard.studio.calls import call, call_at_once
from tiltyard.studio.opened import Studio
from tiltyard.studio.saving import apply_rewrite
from tiltyard.studio.shelf import keep
from tiltyard.studio.studies.answering import Progress, Setting
from tiltyard.studio.studies.jobs import Job, Jobs, State
from tiltyard.studio.studies.questions import Compare, Question
from tiltyard.studio.studies.views import PageView, Shown
from tiltyard.studio.versions import Version

_MOST_REVISIONS = 30


class Stock(Struct):
    """What the forms offer of the whole game.

    `gates` have their scenarios, `sheets` their fights, and `saves` their times.
    """

    stats: list[str]
    units: list[str]
    gates: dict[str, str | None]
    gate_values: list[Value]
    sheets: dict[str, int]
    saves: list[tuple[str, float]]
    revisions: dict[str, str]
    games: list[str]


class Campaigning(Struct):
    """What the form of `pacing` offers. `difficulty` is the usual one."""

    profiles: list[str]
    difficulties: list[str]
    difficulty: str


class Entry(Struct):
    """A job. It is `stale` if the game has been edited since it began."""

    id: int
    question: Question
    state: State
    began: float
    seconds: float
    progress: Progress
    error: str | None
    stale: bool
    can_apply: bool
    applied: bool


class Result(Struct):
    title: str
    blocks: list[Shown]


@call
def stock(studio: Studio) -> Stock:
    pack, game = studio.pack, studio.pack.game
    tested = dict.fromkeys(str(gate.scenario) for gate in game.gates.values() if gate.scenario)
    return Stock(
        stats=[str(name) for name in game.stats if name not in game.attributes],
        units=kinds_of(pack),
        gates={
            str(name): gate.scenario and str(gate.scenario) for name, gate in game.gates.items()
        },
        gate_values=values_for(pack, list(tested or map(str, game.scenarios))),
        sheets={str(name): int(sheet.fights) for name, sheet in game.sheets.items()},
        saves=[(each.fingerprint, each.made) for each in studio.versions[-2::-1]],
        revisions={} if studio.is_built_in else recent_revisions(pack.origin, _MOST_REVISIONS),
        games=list(built_in_games()),
    )


@call
def offer(studio: Studio, scenario: str) -> Offer:
    return offer_for(studio.pack, scenario)


@call
def campaign(studio: Studio) -> Campaigning:
    rules = Realm(studio.pack).rules
    return Campaigning(list(PROFILES), list(map(str, rules.difficulties)), str(rules.difficulty))


@call
def start(studio: Studio, question: Question) -> int:
    rules = Version.of(studio.pack)
    against = _against(studio, question.against, rules) if isinstance(question, Compare) else rules
    setting = Setting(rules, against, studio.fight_store, studio.folder / "replays")
    return studio.part(Jobs).start(question, setting).id


@call_at_once
def cancel(studio: Studio, job: int) -> None:
    studio.part(Jobs).cancel(studio.part(Jobs).find(job))


@call_at_once
def jobs(studio: Studio, wait: bool = False) -> list[Entry]:
    """The first call starts the worker, so that it is warm by the time that a form is filled."""
    return [_entry(studio, job) for job in studio.part(Jobs).recent(wait=wait)]


@call
def result(studio: Studio, job: int) -> Result:
    page = studio.part(Jobs).find(job).result.page
    return Result(page.title, PageView(page).blocks)


@call
def report(studio: Studio, job: int) -> str:
    return to_html(studio.part(Jobs).find(job).result.page)


@call
def watch(studio: Studio, job: int, fight: int) -> dict[str, Any]:
    """The battle view's address for one of a result's fights, under the rules that were studied."""
    found = studio.part(Jobs).find(job)
    fights, old = PageView(found.result.page).fights, found.result.old
    if not 0 <= fight < len(fights):
        raise InputError("that result has no such fight")
    shown = fights[fight]
    if shown.old and old:
        return {"kept": keep(studio, shown.fight(old.pack))}
    shown = shown.on_top_of(found.question.changes)
    if shown.entry or _is_stale(studio, found):
        return {"kept": keep(studio, shown.fight(found.setting.rules.pack))}
    return {name: getattr(shown, name) for name in ("scenario", "seed", "index", "changes")}


@call
def apply(studio: Studio, job: int) -> list[str]:
    """Save a tuning's edit. Returns the files that changed."""
    found = studio.part(Jobs).find(job)
    studio.refresh()
    if found.result.rewrite is None:
        raise InputError("that result has no edit to apply")
    if _is_stale(studio, found):
        raise InputError("the game has changed since it was tuned; tune it again")
    files = apply_rewrite(studio, found.result.rewrite)
    found.applied = True
    return files


def _against(studio: Studio, text: str, now: Version) -> Version | str:
    kind, _, name = text.partition(":")
    if kind == "game" and name not in built_in_games():
        raise InputError(f"no built-in game is called `{name}`; {suggest(name, built_in_games())}")
    if kind == "save":
        return studio.version(name)
    return {"game": name, "git": f"{studio.game}@{name}"}.get(kind, now)


def _is_stale(studio: Studio, job: Job) -> bool:
    return job.setting.rules.fingerprint != studio.pack.fingerprint


def _entry(studio: Studio, job: Job) -> Entry:
    stale = _is_stale(studio, job)
    return Entry(
        id=job.id,
        question=job.question,
        state=job.state,
        began=job.began,
        seconds=(job.ended or time.time()) - job.began,
        progress=job.progress,
        error=job.error,
        stale=stale,
        can_apply=bool(job.answer and job.answer.rewrite) and not stale,
        applied=job.applied,
    )
