"""What a character could do now. Each answer comes of trying the command on a copy."""

from collections.abc import Callable
from copy import deepcopy
from typing import Concatenate, ParamSpec

from msgspec import Struct

from tiltyard.games.builds.characters import Character, command
from tiltyard.games.builds.crafting import craft, exceptional_chance
from tiltyard.games.builds.loot import best_drops
from tiltyard.games.builds.realm import Realm
from tiltyard.games.builds.recipes import Recipe, art_of
from tiltyard.games.builds.refusals import LackingError, RefusedError
from tiltyard.games.builds.sheets import Good, Need
from tiltyard.games.builds.travels import gather

P = ParamSpec("P")


class Sources(Struct, frozen=True):
    """Where goods come from: regions to gather in, monsters by region, or a recipe."""

    regions: list[str]
    hunts: dict[str, list[str]]
    crafted: str | None


class Ingredient(Struct, frozen=True):
    """`here` is a good that would do and can be gathered where the character is."""

    label: str
    amount: int
    held: int
    here: str | None
    sources: Sources


class Prospect(Struct, frozen=True, kw_only=True):
    """A recipe in one character's hands. `affixes` says of each design whether it is known.

    A weapon's `missing_art` is an E that it would be made without.
    """

    item: str
    tier: int
    craft: str
    skill: int
    makes: int
    ingredients: list[Ingredient]
    materials: list[str]
    affixes: dict[str, bool]
    missing_art: str | None
    exceptional: float
    lacks: list[str]


def obstacles(
    character: Character,
    action: Callable[Concatenate[Character, P], object],
    *args: P.args,
    **keywords: P.kwargs,
) -> list[str]:
    """Why a command would be refused, or nothing if it would not."""
    try:
        action(Character(character.realm, deepcopy(character.sheet)), *args, **keywords)
    except RefusedError as refusal:
        return refusal.lacks if isinstance(refusal, LackingError) else [str(refusal)]
    return []


def can_craft(character: Character, recipe: Recipe) -> bool:
    """Most recipes lack a part, and that is far quicker to see than trying them."""
    has_parts = all(_held(character, need) >= need.amount for need in recipe.needs)
    return has_parts and not obstacles(character, craft, recipe.item, recipe.tier)


def _held(character: Character, need: Need) -> int:
    return sum(character.carried.count(*good) for good in need.goods)


def prospect_of(
    character: Character, item: str, tier: int, material: str | None, affix: str | None
) -> Prospect:
    realm, known = character.realm, character.sheet.designs
    recipe, art = realm.recipe(item, tier), art_of(realm.game, item)
    slots = realm.affix_slots(item) if item in realm.pieces else None
    needs = _needs(character, item, tier, material)
    return Prospect(
        item=item,
        tier=tier,
        craft=recipe.craft,
        skill=recipe.skill,
        makes=recipe.makes,
        ingredients=[_ingredient(character, need) for need in needs],
        materials=[good.name for good in recipe.needs[0].goods],
        affixes={name: name in known for name in realm.fitting(slots[0])} if slots else {},
        missing_art=None if art in known else art,
        exceptional=float(exceptional_chance(character, item, tier)),
        lacks=obstacles(character, craft, item, tier, material=material, affix=affix),
    )


def _needs(character: Character, item: str, tier: int, material: str | None) -> list[Need]:
    """The first is all of one material: that chosen, or else the likeliest to be had."""
    main, *rest = character.realm.recipe(item, tier).needs
    near = character.realm.to_gather(character.sheet.region)

    def promise(good: Good) -> tuple[bool, int, bool]:
        return good.name == material, character.carried.count(*good), good.name in near

    good = max(main.goods, key=promise)
    return [Need(good.name, main.amount, (good,)), *rest]


def _ingredient(character: Character, need: Need) -> Ingredient:
    names = [good.name for good in need.goods]
    near = character.realm.to_gather(character.sheet.region)
    held = _held(character, need)
    here = next((name for name in names if name in near), None)
    return Ingredient(need.label, need.amount, held, here, sources_of(character.realm, need))


def sources_of(realm: Realm, need: Need) -> Sources:
    names, regions, hunts = {good.name for good in need.goods}, realm.economy.regions, {}
    for region, land in regions.items():
        drops = {str(kind): best_drops(realm, kind, land.danger) for kind in land.monsters}
        if kinds := [kind for kind, goods in drops.items() if goods.intersection(need.goods)]:
            hunts[str(region)] = kinds
    gathered = [str(region) for region in regions if names.intersection(realm.to_gather(region))]
    return Sources(gathered, hunts, min(names.intersection(realm.craftable), default=None))


@command
def gather_for(
    character: Character, item: str, tier: int = 1, material: str | None = None
) -> dict[str, int]:
    """Gather all that a recipe lacks and the region has, and say how much was found."""
    found: dict[str, int] = {}
    for need in _needs(character, item, tier, material):
        while (part := _ingredient(character, need)).here and part.held < part.amount:
            amount = gather(character, part.here)
            found[part.here] = found.get(part.here, 0) + amount
    if not found:
        raise RefusedError(f"{character.sheet.region} has nothing that a T{tier} {item} lacks")
    return found
