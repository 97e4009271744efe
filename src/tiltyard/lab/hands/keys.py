"""What a fighter can be ordered to use, and how each ability is aimed."""

import re
from typing import NamedTuple

from tiltyard.engine.abilities import HITS_GROUND, Row
from tiltyard.engine.reasons import CONDITION, Reason
from tiltyard.engine.targeting import ALLIES, EVERYONE, SELF
from tiltyard.engine.units import Blueprint, Unit
from tiltyard.lab.narration import is_footwork
from tiltyard.packs.format.game import Game
from tiltyard.packs.format.values import Name
from tiltyard.packs.linking.roster import Fighter

_IN_WORDS = {
    r"not source\.has\((\w+)\)": r"you do not have “\1”",
    r"not target\.has\((\w+)\)": r"the target does not have “\1”",
    r"source\.has\((\w+)\)": r"you have “\1”",
    r"target\.has\((\w+)\)": r"the target has “\1”",
    r"source\.uses\(\w+\) < source\.(\w+)": r"you have \1 left",
    r"source\.uses\((\w+)\) == 0": r"you have not yet used “\1”",
    r"\bsource\.": "your ",
    r"\btarget\.": "the target's ",
    r"(?<=\w)\(([\w%.]+)\)": r" \1",
    r"_": " ",
}


class Key(NamedTuple):
    """`name` is the equipment's key, or else the ability."""

    name: str
    ability: str
    row: Row
    walks: bool

    @property
    def automatic(self) -> bool:
        """It needs no order."""
        return self.row.automatic

    @property
    def takes_a_point(self) -> bool:
        return self.row.ability.lost_target == HITS_GROUND

    @property
    def goes_to_a_point(self) -> bool:
        """It reaches only its user, as a step or an escape does, so its aim is where to go."""
        area = self.row.ability.area
        return self.takes_a_point and area is not None and area.group.side == SELF

    def suits(self, user: Unit, target: Unit) -> bool:
        """Whether it is for that side. If not, it chooses for itself: a heal ignores an enemy."""
        side = self.row.legal.group.side
        if user.side == target.side:
            return side in (ALLIES, EVERYONE, target.side)
        return self.row.hostile or side in (EVERYONE, target.side)


def why_barred(key: Key, reason: Reason) -> str:
    """What a reason means. For a condition that is the condition itself, as near as words go."""
    conditions = [each.text for each in (*key.row.before, *key.row.after)]
    if reason is not CONDITION or not conditions:
        return reason.meaning
    text = ", and ".join(conditions)
    for pattern, words in _IN_WORDS.items():
        text = re.sub(pattern, words, text)
    return f"only when {text}"


def keys_of(game: Game, fighter: Fighter, plan: Blueprint) -> list[Key]:
    """Those of its equipment first. The rest run from the last row up, so staples come first."""
    rows = {row.ability.subject.name: row for row in list(plan.rows)[len(plan.priority) :]}
    worn = {str(offer.use): str(key) for key, offer in fighter.outfit.keys.items() if offer}
    order = [str(key) for key in game.equipment.keys] if game.equipment else []
    listed = [str(row.use) for row in reversed(fighter.priority)]
    pauses = {str(row.use) for row in fighter.chosen_rows if row.wait}
    names = dict.fromkeys([*sorted(worn, key=lambda use: order.index(worn[use])), *listed, *rows])
    return [
        Key(
            worn.get(ability, ability),
            ability,
            rows[ability],
            walks=game.tiles is not None and is_footwork(game.abilities[Name(ability)]),
        )
        for ability in names
        if ability in rows and ability not in pauses
    ]
