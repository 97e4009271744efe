"""A character as the crafting screen shows it: what it has, and what it could do next."""

from msgspec import Struct

from tiltyard.errors import InputError
from tiltyard.games import builds
from tiltyard.games.builds import Character, Good, Piece, Realm
from tiltyard.games.builds.prospects import obstacles
from tiltyard.games.builds.sheets import Bag, Sheet, scroll_of
from tiltyard.games.builds.wardrobe import dressed_in
from tiltyard.packs.format.values import Name
from tiltyard.play.loadout_layout import layout_of
from tiltyard.play.loadout_views import KeyView, view_loadout
from tiltyard.studio.gear.household import Household


class Land(Struct):
    """`gives` leaves out what is `everywhere`."""

    danger: int
    peaceful: bool
    sites: list[str]
    gives: list[str]
    monsters: list[str]


class Atlas(Struct, kw_only=True):
    """What is the same for every character."""

    tiers: list[str]
    most_skill: int
    top_level: int
    new_durability: int
    most_templates: int
    young_for: int
    regions: dict[str, Land]
    everywhere: list[str]
    bosses: list[str]
    designs: list[str]
    research: dict[str, int]
    labels: dict[str, str]


class Stack(Struct):
    """A scroll `teaches` a design. An `item` has a tooltip, and a `tiered` good shows its tier."""

    name: str
    tier: int
    amount: int
    kind: str
    tiered: bool
    is_an_item: bool
    teaches: str | None


class Readied(Struct):
    slot: str
    held: Good | None
    options: list[Good]


class Neighbour(Struct):
    name: str
    region: str
    lord_of: str | None


class Outlook(Struct, kw_only=True):
    """`templates` has what each one lacks, and `chest` is None away from any site."""

    sheet: Sheet
    carried: list[Stack]
    chest: list[Stack] | None
    readied: list[Readied]
    keys: list[KeyView]
    templates: dict[str, list[str]]
    research_lacks: list[str]
    neighbours: list[Neighbour]
    code: str | None


class Socket(Struct):
    """`options` are the runes that are carried, or the affixes that could be chosen."""

    slot: str
    takes_runes: bool
    held: Good | None
    options: list[Good]


class Examined(Struct):
    slot: str
    sockets: list[Socket]


def atlas_of(realm: Realm) -> Atlas:
    economy, rules = realm.economy, realm.economy.characters
    everywhere = set.intersection(*(set(realm.to_gather(name)) for name in economy.regions))
    return Atlas(
        tiers=[str(tier.name) for tier in economy.tiers],
        most_skill=economy.skill.most,
        top_level=rules.top_level,
        new_durability=economy.durability.new,
        most_templates=rules.templates,
        young_for=rules.young_for,
        regions={
            str(name): Land(
                land.danger,
                land.peaceful,
                list(land.sites),
                [good for good in realm.to_gather(name) if good not in everywhere],
                list(map(str, land.monsters)),
            )
            for name, land in economy.regions.items()
        },
        everywhere=sorted(everywhere, key=lambda name: (name not in realm.tiers, name)),
        bosses=[str(name) for name, monster in economy.monsters.items() if monster.boss],
        designs=realm.designs,
        research={str(name): amount for name, amount in economy.research.parts.items()},
        labels={str(slot): str(text) for slot, text in layout_of(realm.pack).labels.items()},
    )


def outlook_of(household: Household, character: Character) -> Outlook:
    realm, sheet = character.realm, character.sheet
    view = view_loadout(builds.loadout_of(character), stats=False)
    return Outlook(
        sheet=sheet,
        carried=_stacks(realm, sheet.carried),
        chest=_stacks(realm, sheet.chests.get(sheet.region, Bag())) if sheet.site else None,
        readied=[
            Readied(str(slot), sheet.readied.get(slot), _on_hand(character, slot))
            for slot in realm.slots
            if slot in realm.loose_slots
        ],
        keys=[key for key in view.keys if key.others or key.locked],
        templates={name: builds.lacks_for(character, name) for name in sheet.templates},
        research_lacks=obstacles(character, builds.research),
        neighbours=_neighbours(household, character),
        code=view.code,
    )


def _stacks(realm: Realm, bag: Bag) -> list[Stack]:
    scrolls, economy = {scroll_of(design): design for design in realm.designs}, realm.economy
    kinds: dict[str, str] = {
        **dict.fromkeys([*realm.tiers, *economy.reagents.values()], "Materials"),
        **dict.fromkeys(map(str, economy.components), "Components"),
        **dict.fromkeys(scrolls, "Design scrolls"),
    }
    stacks = []
    for (name, tier), amount in sorted(bag.stacks()):
        is_an_item, kind = name in realm.game.items, kinds.get(name, "Supplies")
        tiered = is_an_item or name in economy.components
        stacks.append(Stack(name, tier, amount, kind, tiered, is_an_item, scrolls.get(name)))
    return stacks


def _on_hand(character: Character, slot: str) -> list[Good]:
    """What suits a slot, and either is carried or is not a thing to carry."""
    fitting = character.realm.fitting(slot)
    carried = [good for good, _ in character.carried.stacks() if good.name in fitting]
    return sorted(carried) + [Good(n, 1) for n in fitting if n not in character.realm.craftable]


def _neighbours(household: Household, character: Character) -> list[Neighbour]:
    found = []
    for name in (name for name in household.names() if name != character.name):
        try:
            other = household.load(name)
        except InputError:
            continue  # opening that one says why
        house = other.sheet.house
        found.append(
            Neighbour(name, other.sheet.region, house.name if house and other.is_lord else None)
        )
    return found


def examine(character: Character, piece: Piece) -> Examined:
    realm, slot = character.realm, character.realm.slot_of(piece.item)
    runes, sockets = realm.rune_slots(piece.item), []
    for each in view_loadout(dressed_in(character, {slot: piece}), stats=False).slots:
        if realm.slots[Name(each.slot)].host == slot and (
            each.slot in (*runes, *(realm.affix_slots(piece.item) or ()))
        ):
            options = _on_hand(character, each.slot)
            sockets.append(
                Socket(each.slot, each.slot in runes, piece.sockets.get(each.slot), options)
            )
    return Examined(slot, sockets)
