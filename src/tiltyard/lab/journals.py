"""A fight's journal and explanations, in the form that the battle view shows."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from tiltyard.engine.reasons import REASONS
from tiltyard.lab.digests import DigestRow, digest
from tiltyard.lab.explanations import Explanation, explain_from
from tiltyard.lab.narration import decimals_of, is_routine, sentence
from tiltyard.play.events import Line, Number
from tiltyard.play.fight import Fight

NO_ONE = -1


class Journal(Struct):
    """The events as columns, which are quick to send and to filter.

    `kind` indexes `kinds`, and `source` and `target` index `names`. They and `cause` are -1 for
    none. A `routine` event is implied by another.
    """

    in_rounds: bool
    decimals: int
    kinds: list[str]
    names: list[str]
    time_s: list[Number]
    kind: list[int]
    source: list[int]
    target: list[int]
    cause: list[int]
    routine: list[int]
    text: list[str]


class Why(Struct, omit_defaults=True):
    """An explanation, less the causes, which the journal has. `meanings` are of its reasons."""

    title: str
    lines: tuple[Line, ...] = ()
    in_short: tuple[DigestRow, ...] = ()
    unfired: tuple[Line, ...] = ()
    affects: tuple[Line, ...] = ()
    reason: str | None = None
    meanings: dict[str, str] | None = None


def journal_of(fight: Fight) -> Journal:
    events, game = fight.events, fight.pack.game
    kinds, names = dict[str, int](), dict[str, int]()

    def place(name: str | None) -> int:
        return NO_ONE if name is None else names.setdefault(name, len(names))

    kind = [kinds.setdefault(event.kind, len(kinds)) for event in events]
    source, target = [place(e.source) for e in events], [place(e.target) for e in events]
    return Journal(
        in_rounds=fight.in_rounds,
        decimals=decimals_of(fight),
        kinds=list(kinds),
        names=list(names),
        time_s=[event.time_s for event in events],
        kind=kind,
        source=source,
        target=target,
        cause=[NO_ONE if event.cause is None else event.cause for event in events],
        routine=[int(is_routine(event, game)) for event in events],
        text=[sentence(event, fight) for event in events],
    )


def why_of(explanation: Explanation, fight: Fight) -> Why:
    buckets = fight.pack.game.hit.buckets
    has_a_digest = buckets and explanation.kind == "damage"
    named = [explanation.reason, *_verdicts((*explanation.lines, *explanation.unfired))]
    return Why(
        title=explanation.title,
        lines=explanation.lines,
        in_short=tuple(digest(explanation.lines, buckets)) if has_a_digest else (),
        unfired=explanation.unfired,
        affects=explanation.affects,
        reason=explanation.reason,
        meanings={name: REASONS[name].meaning for name in named if name in REASONS} or None,
    )


def whys_from(played: Fight, first: int) -> Iterator[Why]:
    return (why_of(explanation, played) for explanation in explain_from(played, first))


def _verdicts(lines: Iterable[Line]) -> Iterator[str]:
    for line in lines:
        yield line.verdict
        yield from _verdicts(line.lines)
