"""What a player is told before a fight, and after it."""

from functools import cache

from msgspec import Struct

from tiltyard.lab.hands.pilot import Pilot
from tiltyard.lab.tooltips.book import Tooltips
from tiltyard.lab.tooltips.wearers import Wearer, every_stat
from tiltyard.lab.tooltips.wording import lines_for_a_player
from tiltyard.packs.format.expansion import Operation
from tiltyard.packs.format.values import Name
from tiltyard.play.events import Number
from tiltyard.play.fight import Fight


class KeyCard(Struct):
    """`worn` says whether `name` is one of the equipment's keys. `lines` are its tooltip."""

    name: str
    ability: str
    title: str
    worn: bool
    automatic: bool
    lines: list[str]


class Kit(Struct):
    """What does not change in a fight. `ground` is `plane` or `tiles`, if the player can walk."""

    player: str
    ground: str | None
    in_turns: bool
    keys: list[KeyCard]


class Outcome(Struct):
    """`won` is None for a draw, and for a tab with no fighter."""

    winner: str | None
    ending: str | None
    why: str
    won: bool | None
    dealt: Number
    taken: Number
    commands: int
    hash: str


def kit_of(pilot: Pilot) -> Kit:
    fight, pack = pilot.fight, pilot.fight.pack
    tips, wearer = (
        Tooltips(pack),
        Wearer(pilot.fighter, cache(lambda: every_stat(fight.unit(pilot.name)))),
    )
    cards = []
    for key in (key for key in pilot.keys if not key.walks):
        entry = pack.game.abilities[Name(key.ability)]
        tip = tips.of(f"abilities.{key.ability}", None, wearer)
        title = str(entry.item) if isinstance(entry, Operation) else key.ability
        worn = key.name in wearer.fighter.outfit.keys
        lines = lines_for_a_player(tip)
        cards.append(KeyCard(key.name, key.ability, title, worn, key.automatic, lines))
    return Kit(pilot.name, pilot.ground, fight.in_rounds, cards)


def outcome_for(fight: Fight, player: str | None) -> Outcome:
    reason = fight.world.ending_reason()
    hits = [event for event in fight.events if player and event.kind == "damage"]
    return Outcome(
        winner=fight.winner,
        ending=fight.ending,
        why=reason.meaning if reason else "",
        won=fight.unit(player).side == fight.winner if player and fight.winner else None,
        dealt=sum(hit.amount for hit in hits if hit.source == player != hit.target),
        taken=sum(hit.amount for hit in hits if hit.target == player),
        commands=len(fight.commands),
        hash=fight.hash,
    )
