"""A question about a fight as people write it, and its working as lines of text."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from tiltyard.engine.reasons import REASONS
from tiltyard.errors import InputError, suggest
from tiltyard.lab import explanations
from tiltyard.lab.explanations import Explanation
from tiltyard.lab.narration import why
from tiltyard.packs.format.ratings import TOTALS
from tiltyard.play.events import Line, figure
from tiltyard.play.fight import Fight


def ask(
    fight: Fight,
    *,
    stat: str | None,
    event: int | None,
    choice: str | None,
    why_not: str | None,
    at: str | int,
) -> Explanation:
    """Only one of the four is given."""
    if stat is not None:
        return explanations.explain_stat(fight, *_unit_and_stat(stat, fight), at)
    if why_not is not None:
        return explanations.explain_why_not(fight, *_split(why_not, "UNIT.ABILITY"), at)
    if choice is not None:
        return explanations.explain_choice(fight, choice, at)
    return explanations.explain_event(fight, event or 0)


def outline(lines: Sequence[Line], depth: int = 0) -> Iterator[str]:
    for line in lines:
        value = "" if line.value is None else figure(line.value)
        if line.exact:
            value += f" (exactly {line.exact})" if len(line.exact) < 24 else "..."
        if line.verdict in ("true", "false"):
            value = line.verdict
        shown = " = ".join(
            dict.fromkeys(filter(None, [line.label, " ".join(line.formula.split()), value]))
        )
        verdict = why(line.verdict) if line.verdict in REASONS else line.verdict
        yield "  " * depth + shown + (f": {verdict}" if verdict not in ("", value) else "")
        yield from outline(line.lines, depth + 1)


def _unit_and_stat(dotted: str, fight: Fight) -> tuple[str, str]:
    """A unit's name may have a dot in it, and so has a part's stat."""
    unit, stat = _split(dotted, "UNIT.STAT")
    wearer, _, slot = unit.rpartition(".")
    equipment = fight.pack.game.equipment
    if not (equipment and _is_a_fighter(wearer, fight)):
        return unit, stat
    if slot in (slots := (*equipment.slots, TOTALS)):
        return wearer, f"{slot}.{stat}"
    if not _is_a_fighter(unit, fight):
        raise InputError(f"`{slot}` is no slot of `{wearer}`; {suggest(slot, slots)}")
    return unit, stat


def _is_a_fighter(name: str, fight: Fight) -> bool:
    with suppress(InputError):
        fight.index_of(name)
        return True
    return False


def _split(dotted: str, form: str) -> tuple[str, str]:
    unit, dot, name = dotted.rpartition(".")
    if not dot:
        raise InputError(f"write `{dotted}` as {form}")
    return unit, name
