"""Many whole campaigns for each policy, and what each chapter came to on average."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import as_completed
from functools import lru_cache
from statistics import mean
from typing import NamedTuple

from msgspec import Struct

from tiltyard.errors import InputError, suggest
from tiltyard.games.guild.campaign.realm import Realm
from tiltyard.games.guild.campaign.session import Campaign
from tiltyard.games.guild.campaign.state import Encounter, State
from tiltyard.games.guild.players import PROFILES
from tiltyard.games.guild.players.normal import Normal
from tiltyard.games.guild.players.pacing import Playthrough, play_through
from tiltyard.lab.running.crews import LocalCrew, usable_cores
from tiltyard.lab.specimens import Specimen
from tiltyard.packs.pack import Pack
from tiltyard.packs.plugins.loading import Plugins


class Flow(Struct, frozen=True):
    """Of a currency. Only what reached the purse is `earned`. It is `held` as the chapter ends."""

    earned: float
    spent: float
    held: float


class ChapterPace(Struct, frozen=True, omit_defaults=True):
    """Means over the campaigns that `reached` it, but `losses` are totals, by encounter.

    If fights were asked for, it has the `last` battle of one campaign, and any that was `lost`.
    """

    chapter: int
    reached: int
    battles: float
    seconds: float
    longest_s: float
    defeats: float
    level: float
    crowns: Flow
    thread: Flow
    losses: dict[str, int]
    last: Specimen | None = None
    lost: Specimen | None = None


class Stuck(Struct, frozen=True):
    seed: str
    chapter: int
    encounter: str


class Pace(Struct, frozen=True):
    finished: int
    chapters: list[ChapterPace]
    stuck: list[Stuck]


class Survey(Struct, frozen=True):
    game: str
    difficulty: str
    campaigns: int
    profiles: dict[str, Pace]


Takings = Counter[tuple[int, str, str]]
"""By chapter, currency, and `earned` or `spent`."""


class _Task(NamedTuple):
    profile: str
    seed: int
    difficulty: str
    with_fights: bool


class _Run(NamedTuple):
    """`last` and `lost` have the latest such battle of each chapter."""

    played: Playthrough
    takings: Takings
    last: dict[int, Encounter]
    lost: dict[int, Encounter]


def player_named(profile: str) -> type[Normal]:
    if profile not in PROFILES:
        raise InputError(f"unknown profile `{profile}`; {suggest(profile, PROFILES)}")
    return PROFILES[profile]


def survey(
    realm: Realm,
    profiles: Sequence[str],
    *,
    campaigns: int,
    seed: int = 0,
    difficulty: str | None = None,
    jobs: int | None = None,
    with_fights: bool = False,
    progress: Callable[[int, int], object] = lambda done, asked: None,
) -> Survey:
    """Every profile plays the same seeds, counting up from `seed`, whatever the `jobs`."""
    kinds = {profile: player_named(profile) for profile in profiles}
    seeds = range(seed, seed + campaigns)
    for each in (seeds[0], seeds[-1]):  # so that bad input is refused before any work
        difficulty = Campaign.found(realm, seed=each, difficulty=difficulty).state.difficulty
    tasks = [_Task(name, each, str(difficulty), with_fights) for name in kinds for each in seeds]
    runs: dict[_Task, _Run] = {}
    progress(0, len(tasks))
    for task, run in _runs(realm, tasks, min(jobs or usable_cores(), len(tasks))):
        runs[task] = run
        progress(len(runs), len(tasks))
    paces = {name: _pace([runs[task] for task in tasks if task.profile == name]) for name in kinds}
    return Survey(realm.pack.title, str(difficulty), campaigns, paces)


def _runs(realm: Realm, tasks: list[_Task], jobs: int) -> Iterator[tuple[_Task, _Run]]:
    if jobs == 1:
        yield from ((task, _play(realm, task)) for task in tasks)
        return
    pack, crew = realm.pack, LocalCrew(jobs)
    packed = json.dumps([pack.data, pack.origin, pack.plugins.portable])
    futures = {crew.submit(_play_elsewhere, packed, task): task for task in tasks}
    try:
        yield from ((futures[future], future.result()) for future in as_completed(futures))
    finally:
        crew.close(busy=not all(future.done() for future in futures))


@lru_cache(maxsize=1)
def _unpacked(packed: str) -> Realm:
    data, origin, plugins = json.loads(packed)
    return Realm(Pack.from_data(data, origin, Plugins.from_portable(plugins), checked=True))


def _play_elsewhere(packed: str, task: _Task) -> _Run:
    return _play(_unpacked(packed), task)


def _play(realm: Realm, task: _Task) -> _Run:
    campaign = Campaign.found(realm, seed=task.seed, difficulty=task.difficulty)
    last, takings = campaign.state, Takings()
    fought, lost = dict[int, Encounter](), dict[int, Encounter]()

    def keep_the_books(state: State) -> None:
        nonlocal last
        chapter = last.progress // len(realm.rules.routes) + 1
        for currency in ("crowns", "thread"):
            change = getattr(state.purse, currency) - getattr(last.purse, currency)
            takings[chapter, currency, "earned" if change > 0 else "spent"] += abs(change)
        battle, last = state.encounter, state
        if task.with_fights and battle and battle.result and battle.node is not None:
            fought[chapter] = battle
            if battle.result == "defeat":
                lost[chapter] = battle

    campaign.commit = keep_the_books
    return _Run(play_through(PROFILES[task.profile](campaign)), takings, fought, lost)


def _pace(runs: list[_Run]) -> Pace:
    played = [run.played for run in runs]
    furthest = max(len(each.legs) for each in played)
    return Pace(
        finished=sum(each.finished for each in played),
        chapters=[
            _chapter(number, [run for run in runs if len(run.played.legs) >= number])
            for number in range(1, furthest + 1)
        ],
        stuck=[Stuck(p.seed, p.legs[-1].chapter, p.stuck_at) for p in played if p.stuck_at],
    )


def _chapter(number: int, runs: list[_Run]) -> ChapterPace:
    legs = [run.played.legs[number - 1] for run in runs]
    battles = [b for run in runs for b in run.played.battles if b.chapter == number]
    losses = Counter(each.scenario for each in battles if each.result == "defeat")

    def flow(currency: str) -> Flow:
        earned, spent = (
            mean(run.takings[number, currency, way] for run in runs) for way in ("earned", "spent")
        )
        return Flow(earned, spent, mean(getattr(leg, currency) for leg in legs))

    return ChapterPace(
        chapter=number,
        reached=len(runs),
        battles=len(battles) / len(runs),
        seconds=sum(each.seconds for each in battles) / len(runs),
        longest_s=max((each.seconds for each in battles), default=0),
        defeats=losses.total() / len(runs),
        level=mean(leg.level for leg in legs),
        crowns=flow("crowns"),
        thread=flow("thread"),
        losses=dict(losses.most_common()),
        last=next((_specimen(run.last[number]) for run in runs if number in run.last), None),
        lost=next((_specimen(run.lost[number]) for run in runs if number in run.lost), None),
    )


def _specimen(battle: Encounter) -> Specimen:
    entry = json.loads(battle.snapshot)
    return Specimen(battle.scenario, battle.seed, 0, entry=entry, commands=battle.commands)
