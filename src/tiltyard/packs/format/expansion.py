"""Words that are short for others, written out so that linking meets only the long form."""

from typing import Any

from msgspec import structs

from tiltyard.engine.vocabulary import TRIGGERS
from tiltyard.errors import Problems, suggest
from tiltyard.packs.format import effects
from tiltyard.packs.format.content import Ability, Dealer, Passive, Row, Unit
from tiltyard.packs.format.equipment import Item
from tiltyard.packs.format.game import Game, Stat
from tiltyard.packs.format.plane import Plane
from tiltyard.packs.format.scenarios import Instance, Scenario
from tiltyard.packs.format.values import Expression, Name, Number

REFILL_TRIGGERS = {"turn": "on_turn_start", "round": "on_round_start", "fight": "on_start"}


class Pause(Ability):
    """What a `wait` row uses: an ability that does nothing but recover."""


class Operation(Ability, kw_only=True):
    """A part's `action`, for one of the slots that it fits."""

    item: Name
    slot: Name


def operation_name(item: Name, slot: str) -> Name:
    return Name(f"{item} in {slot}", item.place)


class Reacting(effects.Hook, kw_only=True):
    """What a reaction comes to. Its `tests` come before its `when`."""

    meeting: str
    tests: list[Expression] = []
    consumes: list[effects.Effect] = []
    mutual: bool = False


def attribute_values(game: Game) -> list[str]:
    """Every value of every attribute. To a formula, each stands for its position here."""
    return sorted({str(value) for values in game.attributes.values() for value in values})


def expand_game(game: Game, problems: Problems) -> None:
    _attributes_to_stats(game, problems)
    _equipment_to_passives(game, problems)
    for name, item in game.items.items():
        action_to_abilities(game, name, item, problems)
    for section in (game.abilities, game.statuses, game.passives, game.units, game.scenarios):
        for entry in list(section.values()):
            expand_entry(game, entry, problems)
    _modifiers_to_passives(game, problems)
    _refills_to_hooks(game, problems)
    _tiles_to_a_plane(game, problems)
    _reactions_to_passives(game, problems)


def expand_entry(game: Game, entry: object, problems: Problems) -> None:
    match entry:
        case Dealer():
            _take_attributes(game, entry.attributes, entry.inputs, problems)
        case Unit() | Instance():
            _take_attributes(game, entry.attributes, entry.stats, problems)
            for row in entry.priority or ():
                _wait_to_ability(game, row, problems)
        case Scenario():
            _add_gauntlet_side(entry, problems)
            for instance in (instance for side in entry.sides.values() for instance in side):
                expand_entry(game, instance, problems)
            for change in (
                change for named in entry.loadouts.values() for change in named.values()
            ):
                for row in change.priority or ():
                    _wait_to_ability(game, row, problems)


def action_to_abilities(game: Game, name: Name, item: Item, problems: Problems) -> None:
    """Each slot has an ability and a key of its own, so that two like parts keep two cooldowns."""
    if (action := item.action) is None or game.equipment is None:
        return
    if action.like:
        problems.add(action.like[0].place, "an `action` takes no `like`", "give the item one")
    _take_attributes(game, action.attributes, action.inputs, problems)
    shared: dict[str, Any] = structs.asdict(action) | {
        "about": action.about or item.about,
        "tags": [*dict.fromkeys([*item.tags, *action.tags])],
        "numbers": item.numbers | action.numbers,
    }
    for slot in item.slot:
        game.abilities[operation_name(name, slot)] = Operation(**shared, item=name, slot=slot)
        if slot not in game.equipment.keys:
            game.equipment = structs.replace(game.equipment, keys=[*game.equipment.keys, slot])


def _add_gauntlet_side(scenario: Scenario, problems: Problems) -> None:
    gauntlet = scenario.gauntlet
    if gauntlet is None:
        return
    if len(scenario.sides) != 1 or gauntlet.against in scenario.sides:
        problems.add(gauntlet.place, "a gauntlet's scenario lists one side: the one that runs it")
    for leg in gauntlet.legs:
        if bool(leg.fight) == bool(leg.rest):
            problems.add(leg.place, "each leg of a gauntlet is either a `fight` or a `rest`")
    if gauntlet.legs and (gauntlet.legs[0].rest or gauntlet.legs[-1].rest):
        problems.add(gauntlet.place, "a gauntlet starts and ends with a `fight`")
    scenario.sides[gauntlet.against] = [foe for leg in gauntlet.legs for foe in leg.fight]


def _attributes_to_stats(game: Game, problems: Problems) -> None:
    """An attribute is a stat of units and an input of hits, whose values have names."""
    codes = attribute_values(game)
    for name, values in game.attributes.items():
        if name in game.stats or name in game.hit.inputs or not values:
            problems.add(name.place, f"`{name}` needs values, and a name that no stat or input has")
            continue
        game.stats[name] = Stat(default=Expression(values[0], name.place), precision=Number("1"))
        game.hit.inputs[name] = Number(str(codes.index(values[0])))


def _take_attributes(
    game: Game, given: dict[Name, Name], into: dict[Name, Expression], problems: Problems
) -> None:
    for name, value in given.items():
        if name not in game.attributes:
            problems.add(name.place, f"unknown attribute `{name}`", suggest(name, game.attributes))
        elif value not in (allowed := game.attributes[name]):
            problems.add(value.place, f"`{value}` is no {name}", suggest(value, allowed))
        else:
            into[name] = Expression(value, value.place)


def _wait_to_ability(game: Game, row: Row, problems: Problems) -> None:
    if bool(row.use) == bool(row.wait):
        problems.add(row.place, "a row takes either `use` or `wait`")
    elif row.wait is not None:
        row.use = Name(f"wait {row.wait}", row.place)
        aimed = effects.Selector(side="self")
        game.abilities[row.use] = Pause(place=row.place, target=aimed, recovery=row.wait)


def _modifiers_to_passives(game: Game, problems: Problems) -> None:
    """A talent that changes stats gives a passive of its own name."""
    seen: set[Name] = set()
    for branch in game.talents.branches.values() if game.talents else ():
        for name, talent in branch.talents.items():
            if name in seen:
                problems.add(name.place, f"two branches have a talent called `{name}`")
            seen.add(name)
            if sum(map(bool, (talent.grant, talent.patch, talent.passive, talent.modify))) != 1:
                kinds = "`grant`, `patch`, `passive` and `modify`"
                problems.add(talent.place, f"the talent `{name}` takes one of {kinds}")
            elif talent.modify and name in game.passives:
                problems.add(name.place, f"`{name}` is already a passive", "choose another name")
            elif talent.modify:
                game.passives[name] = Passive(
                    place=talent.place, about=talent.about, modify=talent.modify
                )
                talent.passive = name


def _refills_to_hooks(game: Game, problems: Problems) -> None:
    for pool, entry in sorted(game.pools.items()):
        for event in entry.refill:
            trigger, when = Name(REFILL_TRIGGERS.get(event, event), event.place), None
            if event in game.rests:
                trigger, when = Name("on_rest"), Expression(f"hit.has('{event}')", event.place)
            elif event not in (known := [*REFILL_TRIGGERS, *game.triggers, *TRIGGERS]):
                fix = suggest(event, [*game.rests, *known])
                problems.add(event.place, f"`{event}` is no rest and no trigger", fix)
                continue
            refill = effects.Refill(refill=pool, to=effects.Selector(side="self"))
            hook = effects.Hook(
                trigger=trigger, when=when, effects=[refill], derived=True, direct=True
            )
            hook.place = event.place
            game.hooks.append(hook)


def _equipment_to_passives(game: Game, problems: Problems) -> None:
    worn: list[tuple[Name, Passive]] = [*game.items.items()]
    worn += game.equipment.sets.items() if game.equipment else ()
    for name, entry in worn:
        if name in game.passives:
            problems.add(
                name.place, f"`{name}` is already a passive, item or set", "choose another name"
            )
        game.passives[name] = entry


def _tiles_to_a_plane(game: Game, problems: Problems) -> None:
    """Whatever needs a plane works on tiles."""
    if (tiles := game.tiles) is None:
        return
    if game.plane is not None:
        problems.add(tiles.place, "a pack has `tiles` or a `plane`, not both")
    game.plane = Plane(
        place=tiles.place,
        size=tiles.size,
        decide_every=tiles.decide_every,
        look_every=tiles.look_every,
    )


def _reactions_to_passives(game: Game, problems: Problems) -> None:
    """Every unit has each, so a reaction belongs to whoever sets it off."""
    for name, entry in game.reactions.items():
        if name in game.passives:
            problems.add(name.place, f"`{name}` is already a passive", "choose another name")
        if not (entry.of or entry.when):
            problems.add(entry.place, f"the reaction `{name}` needs `of` or `when`")
        on_a_hit = entry.meets not in game.statuses
        if entry.adjust and not on_a_hit:
            cause = f"`{entry.meets}` is a status, so `{name}` has no hit to `adjust`"
            problems.add(entry.place, cause)
        removals: list[effects.Effect] = [effects.Remove(remove=word) for word in entry.consumes]
        hook = Reacting(
            place=entry.place,
            trigger=Name("before_damage" if on_a_hit else "on_status_apply"),
            derived=True,
            mutual=entry.mutual,
            meeting=f"{entry.of or 'a target'} meets {entry.meets or 'any hit'}",
            when=entry.when,
            tests=_reaction_tests(entry.of, entry.meets),
            adjust=entry.adjust if on_a_hit else {},
            consumes=removals if on_a_hit else [],
            effects=entry.effects if on_a_hit else [*removals, *entry.effects],
        )
        hooks = [hook]
        if entry.mutual and (on_a_hit or entry.of not in game.statuses):
            problems.add(entry.place, "only a reaction between two statuses can be `mutual`")
        elif entry.mutual:
            hooks.append(structs.replace(hook, tests=_reaction_tests(entry.meets, entry.of)))
        game.passives[name] = Passive(place=entry.place, about=entry.about, hooks=[*hooks])


def _reaction_tests(held: Name | None, met: Name | None) -> list[Expression]:
    wanted = (("target", held), ("hit", met))
    return [Expression(f"{who}.has('{word}')", word.place) for who, word in wanted if word]
