"""One unit at one moment, with the things about it that can be explained."""

from msgspec import Struct

from tiltyard.lab.narration import is_footwork
from tiltyard.packs.format.expansion import Operation, Pause
from tiltyard.packs.format.values import Name
from tiltyard.play.fight import Fight
from tiltyard.play.views import UnitView

_AIDS = (Operation, Pause)
"""A part is asked about by its slot, and waiting is no ability."""


class UnitCard(Struct):
    """`percentages` are the stats that read as such. Why not can be asked of the `questions`."""

    view: UnitView
    percentages: list[str]
    questions: list[str]


def unit_card(fight: Fight, unit: str, step: int) -> UnitCard:
    """As it stands before that step is played."""
    then = fight.again()
    then.world.journal.recording = False
    then.run(step)
    rows = then.world.units[then.index_of(unit)].blueprint.priority
    known = fight.pack.game.abilities
    abilities = {name: known[Name(name)] for name in (row.ability.subject.name for row in rows)}
    own = (n for n, each in abilities.items() if not (is_footwork(each) or isinstance(each, _AIDS)))
    view = then.unit(unit)
    return UnitCard(
        view=view,
        percentages=[name for name, stat in then.stage.symbols.stats.items() if stat.percent],
        questions=[*view.parts, *own],
    )
