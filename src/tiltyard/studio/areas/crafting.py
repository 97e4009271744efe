"""Characters who gather, craft and hunt. A command that is allowed is saved at once."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import Annotated, Concatenate, ParamSpec, TypeVar

from msgspec import Meta, Struct

from tiltyard.games import builds
from tiltyard.games.builds import Character, Good, Piece, prospects
from tiltyard.games.builds.sheets import Tier
from tiltyard.studio.calls import call
from tiltyard.studio.gear.cards import Card
from tiltyard.studio.gear.household import MOST_CHARACTERS, household_of
from tiltyard.studio.gear.outlook import Atlas, Examined, Outlook, atlas_of, examine, outlook_of
from tiltyard.studio.gear.reports import Report, settled
from tiltyard.studio.opened import Studio

P = ParamSpec("P")
R = TypeVar("R")
Word = Annotated[str, Meta(max_length=200)]


class Listed(Struct):
    """A recipe at the tier asked for, or at its only one. What is no item has no `tags`."""

    item: str
    tier: int
    craft: str
    tags: list[str] | None
    needs_a_design: bool
    ready: bool


def _as(
    studio: Studio,
    who: str,
    command: Callable[Concatenate[Character, P], R],
    /,
    *args: P.args,
    **keywords: P.kwargs,
) -> R:
    with household_of(studio).changing(who) as character:
        return command(character, *args, **keywords)


@call
def atlas(studio: Studio) -> Atlas:
    return atlas_of(household_of(studio).realm)


@call
def characters(studio: Studio) -> list[str]:
    return household_of(studio).names()


@call
def create(studio: Studio, who: Word, seed: int = 0, skill: int = 0, level: int = 1) -> None:
    """`skill` is for every craft, and `level` for every school."""
    household = household_of(studio)
    economy = household.realm.economy
    skills = dict.fromkeys(map(str, economy.crafts), skill)
    levels = dict.fromkeys(map(str, economy.schools.values()), level)
    household.add(builds.create(household.realm, who, seed=seed, skills=skills, levels=levels))


@call
def delete(studio: Studio, who: Word) -> None:
    household_of(studio).delete(who)


@call
def outlook(studio: Studio, who: Word) -> Outlook:
    household = household_of(studio)
    return outlook_of(household, household.load(who))


@call
def tooltip(
    studio: Studio, name: Word, tier: Tier | None = None, exceptional: bool = False
) -> Card:
    properties = {} if tier is None else {"tier": tier, "exceptional": int(exceptional)}
    return household_of(studio).cards.of(name, properties)


@call
def recipes(studio: Studio, who: Word, tier: Tier) -> list[Listed]:
    character = household_of(studio).load(who)
    realm, listed = character.realm, []
    for item in realm.craftable:
        recipe = realm.recipe(item, 1 if item in realm.economy.supplies else tier)
        unknown = item in realm.designs and item not in character.sheet.designs
        ready = prospects.can_craft(character, recipe)
        tags = list(map(str, realm.tags(item))) if item in realm.game.items else None
        listed.append(Listed(item, recipe.tier, recipe.craft, tags, unknown, ready))
    return listed


@call
def recipe(
    studio: Studio,
    who: Word,
    item: Word,
    tier: Tier,
    material: Word | None = None,
    affix: Word | None = None,
) -> prospects.Prospect:
    return prospects.prospect_of(household_of(studio).load(who), item, tier, material, affix)


@call
def piece(studio: Studio, who: Word, piece: int) -> Examined:
    character = household_of(studio).load(who)
    return examine(character, character.piece(piece))


@call
def craft(
    studio: Studio,
    who: Word,
    item: Word,
    tier: Tier,
    material: Word | None = None,
    affix: Word | None = None,
) -> Piece | Good:
    return _as(studio, who, builds.craft, item, tier, material=material, affix=affix)


@call
def gather_for(
    studio: Studio, who: Word, item: Word, tier: Tier, material: Word | None = None
) -> dict[str, int]:
    return _as(studio, who, prospects.gather_for, item, tier, material)


@call
def gather(studio: Studio, who: Word, good: Word) -> int:
    return _as(studio, who, builds.gather, good)


@call
def travel(studio: Studio, who: Word, region: Word, site: Word | None = None) -> None:
    _as(studio, who, builds.travel, region, site)


@call
def store(
    studio: Studio, who: Word, thing: int | Word, amount: int = 1, tier: Tier | None = None
) -> None:
    _as(studio, who, builds.store, thing, amount, tier)


@call
def fetch(
    studio: Studio, who: Word, thing: int | Word, amount: int = 1, tier: Tier | None = None
) -> None:
    _as(studio, who, builds.fetch, thing, amount, tier)


@call
def choose_affix(studio: Studio, who: Word, piece: int, affix: Word) -> Piece:
    return _as(studio, who, builds.choose_affix, piece, affix)


@call
def socket(studio: Studio, who: Word, piece: int, slot: Word, rune: Word, tier: Tier) -> Piece:
    return _as(studio, who, builds.socket, piece, slot, rune, tier)


@call
def unsocket(studio: Studio, who: Word, piece: int, slot: Word) -> Piece:
    return _as(studio, who, builds.unsocket, piece, slot)


@call
def repair(studio: Studio, who: Word, piece: int) -> Piece:
    return _as(studio, who, builds.repair, piece)


@call
def learn(studio: Studio, who: Word, design: Word) -> None:
    _as(studio, who, builds.learn, design)


@call
def research(studio: Studio, who: Word) -> str:
    return _as(studio, who, builds.research)


@call
def wear(studio: Studio, who: Word, piece: int) -> None:
    _as(studio, who, builds.wear, piece)


@call
def take_off(studio: Studio, who: Word, slot: Word) -> None:
    _as(studio, who, builds.take_off, slot)


@call
def ready(studio: Studio, who: Word, slot: Word, item: Word, tier: Tier) -> None:
    _as(studio, who, builds.ready, slot, item, tier)


@call
def pick(studio: Studio, who: Word, ability: Word) -> None:
    _as(studio, who, builds.pick, ability)


@call
def save_template(studio: Studio, who: Word, name: Word, overwrite: bool = False) -> None:
    _as(studio, who, builds.save_template, name, overwrite=overwrite)


@call
def drop_template(studio: Studio, who: Word, name: Word) -> None:
    _as(studio, who, builds.drop_template, name)


@call
def swap_to(studio: Studio, who: Word, name: Word) -> None:
    _as(studio, who, builds.swap_to, name)


@call
def renounce_youth(studio: Studio, who: Word) -> None:
    _as(studio, who, builds.renounce_youth)


@call
def found_house(studio: Studio, who: Word, name: Word) -> None:
    _as(studio, who, builds.found_house, name)


@call
def leave_house(studio: Studio, who: Word) -> None:
    _as(studio, who, builds.leave_house)


@call
def give(
    studio: Studio,
    who: Word,
    to: Word,
    thing: int | Word,
    amount: int = 1,
    tier: Tier | None = None,
) -> None:
    with household_of(studio).changing(to) as taker:
        _as(studio, who, builds.give, taker, thing, amount, tier)


@call
def swear(studio: Studio, who: Word, lord: Word) -> None:
    _as(studio, who, builds.swear, household_of(studio).load(lord))


@call
def hunt(
    studio: Studio,
    who: Word,
    monster: Word | None = None,
    companions: Annotated[tuple[Word, ...], Meta(max_length=MOST_CHARACTERS)] = (),
) -> Report:
    with ExitStack() as saving:
        party = [saving.enter_context(household_of(studio).changing(n)) for n in (who, *companions)]
        return settled(studio, builds.hunt(party, monster), who)


@call
def attack(studio: Studio, who: Word, defender: Word) -> Report:
    household = household_of(studio)
    with household.changing(who) as ours, household.changing(defender) as theirs:
        return settled(studio, builds.attack(ours, theirs), who)
