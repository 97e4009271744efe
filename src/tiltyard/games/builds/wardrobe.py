"""Wearing pieces, readying consumables and picking abilities. A `Loadout` is the judge of each."""

from collections.abc import Mapping
from dataclasses import replace

from tiltyard.games.builds.characters import Character, command
from tiltyard.games.builds.economy import TOP_TIER
from tiltyard.games.builds.realm import Realm
from tiltyard.games.builds.refusals import LackingError, RefusedError, one_of, whole
from tiltyard.games.builds.sheets import Good, Piece
from tiltyard.packs.format.values import Name
from tiltyard.packs.linking.equipment import offers_of
from tiltyard.play.loadouts import Loadout, Wear


def dressed_in(character: Character, pieces: Mapping[str, Piece]) -> Loadout:
    """The character in these pieces and nothing else."""
    realm, sheet = character.realm, character.sheet
    kind = Loadout.of(realm.pack, str(realm.economy.characters.unit), {})
    dressed = replace(kind, stats={"strength": sheet.strength, **sheet.levels}, wears={}, picks=())
    for slot, piece in pieces.items():
        quality, colour = int(piece.exceptional), realm.colours[piece.material]
        dressed = dressed.wear(
            slot, piece.item, tier=piece.tier, exceptional=quality, material=colour
        )
        for socket, good in piece.sockets.items():
            dressed = dressed.wear(socket, good.name, tier=good.tier)
    return dressed


def _with_choices(character: Character, pieces: Mapping[str, Piece]) -> Loadout:
    dressed = dressed_in(character, pieces)
    for slot, good in character.sheet.readied.items():
        host = character.realm.slots[Name(slot)].host
        if host is None or (host in pieces and character.carried.count(*good)):
            dressed = dressed.wear(slot, good.name, tier=good.tier)
    return replace(dressed, picks=tuple(character.sheet.picks))


def loadout_of(character: Character) -> Loadout:
    """What it would fight with, which leaves out worn-out pieces and what it has run out of."""
    sound = {slot: piece for slot, piece in character.worn.items() if piece.durability}
    return _with_choices(character, sound)


def belongings_of(character: Character) -> list[Wear]:
    """All that it carries or has in any chest, to hold a build against."""
    realm, sheet = character.realm, character.sheet
    room = len(realm.slots)  # no build has a use for more of one thing
    free = {name for slot in realm.loose_slots for name in realm.fitting(slot)}
    owned = [Wear(name, {}) for name in sorted(free.difference(realm.craftable))]
    for bag in (sheet.carried, *sheet.chests.values()):
        goods = [good for good, amount in bag.stacks() for _ in range(min(amount, room))]
        for piece in bag.pieces:
            quality = {"tier": piece.tier, "exceptional": int(piece.exceptional)}
            owned.append(Wear(piece.item, quality))
            goods += piece.sockets.values()
        owned += [Wear(name, {"tier": tier}) for name, tier in goods if name in realm.game.items]
    return owned


def check_legal(loadout: Loadout) -> None:
    if loadout.problems:
        raise RefusedError("; ".join(loadout.problems))


def check_outfit(character: Character) -> None:
    """Worn-out pieces count here, so that a repair cannot make it illegal."""
    check_legal(_with_choices(character, character.worn))


@command
def wear(character: Character, piece: int) -> None:
    """Whatever was in its slot stays among what is carried."""
    character.sheet.worn[character.realm.slot_of(character.piece(piece).item)] = piece
    check_outfit(character)


@command
def take_off(character: Character, slot: str) -> None:
    sheet = character.sheet
    one_of(slot, [*sheet.worn, *sheet.readied], f"a slot that {character.name} has filled")
    sheet.worn.pop(slot, None)
    sheet.readied.pop(slot, None)


def check_readied(realm: Realm, slot: str, item: str) -> None:
    one_of(slot, realm.loose_slots, "a slot for a consumable or a passive")
    one_of(item, realm.fitting(slot), f"something for `{slot}`")


@command
def ready(character: Character, slot: str, item: str, tier: int = 1) -> None:
    """Put a consumable or a school passive in its slot."""
    check_readied(character.realm, slot, item)
    for other, held in character.sheet.readied.items():
        if held.name == item and other != slot:
            raise RefusedError(f"`{item}` is in `{other}` already")
    good = Good(item, whole(tier, 1, TOP_TIER, "a tier"))
    if host := character.realm.slots[Name(slot)].host:
        lacks = [] if host in character.sheet.worn else [f"a {host} to be worn"]
        lacks += [] if character.carried.count(*good) else [f"a {good}"]
        if lacks:
            raise LackingError(f"`{slot}`", lacks)
    character.sheet.readied[slot] = good
    check_outfit(character)


@command
def pick(character: Character, *abilities: str) -> None:
    """Each takes the place of any earlier pick from its pool."""
    offered = {o.use for item in character.realm.game.items.values() for o in offers_of(item)}
    for name in abilities:
        one_of(name, offered, "an ability that an item offers")
    character.sheet.picks = list(loadout_of(character).pick(*abilities).picks)
    check_outfit(character)
