"""The short telling of a fight: which events to leave out, and which to tell as one."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec import structs

from tiltyard.lab.narration import is_routine
from tiltyard.packs.format.expansion import Operation
from tiltyard.packs.format.game import Game
from tiltyard.packs.format.values import Name
from tiltyard.play.events import Event
from tiltyard.play.fight import Fight

_VOLLEY_S = 5
_LULL_S = 5
"""A part that recovers for no longer than this has not really recovered."""
_TROUBLE_ENDED_BY = {"restore": "brownout", "restart": "shutdown"}


def short_telling(fight: Fight, first: int = 0) -> list[Event]:
    """The events worth telling. A part that keeps faltering is told of once for each spell."""
    events = fight.events[first:]
    game, untold = fight.pack.game, {*_lulls(events), *_old_news(events)}
    told = (e for e in events if e.number not in untold and not is_routine(e, game))
    return list(_in_volleys(told, game))


def _lulls(events: list[Event]) -> Iterator[int]:
    """The numbers of each brief recovery, and of the relapse that ended it."""
    recoveries: dict[tuple[str | None, ...], Event] = {}
    causes: dict[tuple[str | None, ...], str | None] = {}
    for event in events:
        trouble = (_TROUBLE_ENDED_BY.get(event.kind, event.kind), event.target, event.subject)
        if event.kind in _TROUBLE_ENDED_BY:
            recoveries[trouble] = event
        elif event.kind in _TROUBLE_ENDED_BY.values():
            last = recoveries.pop(trouble, None)
            if (
                last
                and event.time_s - last.time_s <= _LULL_S
                and causes.get(trouble) == event.reason
            ):
                yield from (last.number, event.number)
            causes[trouble] = event.reason


def _old_news(events: list[Event]) -> Iterator[int]:
    """The numbers of a pursuer's repeated reports and failed routes, and of implied sightings."""
    news: dict[str | None, tuple[object, ...]] = {}
    blocked: dict[str | None, str | None] = {}
    for event in events:
        if event.kind == "engage":
            news[event.source] = ("engage", event.target, event.step)
        elif event.kind == "evidence":
            last, news[event.source] = news.get(event.source), (event.subject, event.target)
            implied = event.subject == "sighted" and last == ("engage", event.target, event.step)
            if implied or (event.subject != "sighted" and last == news[event.source]):
                yield event.number
        elif event.kind == "phase":
            blocked.pop(event.source, None)
        elif event.reason == "NO_ROUTE" and "command" not in event.details:
            if blocked.get(event.source) == event.target:
                yield event.number
            blocked[event.source] = event.target


def _in_volleys(events: Iterable[Event], game: Game) -> Iterator[Event]:
    """Parts fire many times a second, so like hits with nothing else between are added up."""
    volley: list[Event] = []
    for event in events:
        by_a_part = isinstance(game.abilities.get(Name(event.subject or "")), Operation)
        is_a_shot = by_a_part and event.kind in ("damage", "heal")
        if volley and (not is_a_shot or event.time_s - volley[0].time_s >= _VOLLEY_S):
            yield from _added_up(volley, game)
            volley = []
        if is_a_shot:
            volley.append(event)
        else:
            yield event
    yield from _added_up(volley, game)


def _added_up(volley: list[Event], game: Game) -> Iterator[Event]:
    """Each stands in the place of its last hit, so the HP that it leaves is true."""
    alike: dict[object, list[Event]] = {}
    for hit in volley:
        alike.setdefault((hit.kind, hit.source, hit.subject, hit.target), []).append(hit)
    for hits in sorted(alike.values(), key=lambda hits: hits[-1].number):
        sums = {key: sum(h.details.get(key, 0) for h in hits) for key in ("absorbed", "overkill")}
        details = {**hits[-1].details, **sums, "times": len(hits)}
        counts = Counter(flag for hit in hits for flag in hit.flags if flag not in game.hit.quiet)
        flags = tuple(flag if n == len(hits) else f"{n} {flag}" for flag, n in counts.items())
        amount = sum(hit.amount for hit in hits)
        yield structs.replace(hits[-1], amount=amount, flags=flags, details=details)
