"""Linking all of a pack, used or not, to find everything that is wrong with it."""

import re
from collections.abc import Iterable, Iterator

from tiltyard.engine.numbers import RuleError
from tiltyard.engine.rules import Rules
from tiltyard.engine.vocabulary import TRIGGERS
from tiltyard.errors import Problems, suggest
from tiltyard.packs import limits
from tiltyard.packs.format import content as written
from tiltyard.packs.format.effects import VERBS, Effect, Engage, Selector, all_of
from tiltyard.packs.format.equipment import Gear
from tiltyard.packs.format.filling import QUOTED, check_blanks, fill_text
from tiltyard.packs.format.game import Game
from tiltyard.packs.format.shapes import fields_of
from tiltyard.packs.format.values import IN_ROUNDS, Name
from tiltyard.packs.formulas.context import IN_A_HOOK, Context
from tiltyard.packs.formulas.syntax import OPERATOR_WORDS
from tiltyard.packs.linking.agents import check_agents
from tiltyard.packs.linking.catalogue import check_catalogue
from tiltyard.packs.linking.content import Content
from tiltyard.packs.linking.designs import check_machinery
from tiltyard.packs.linking.effects import ORIGINAL
from tiltyard.packs.linking.equipment import (
    NOTHING,
    Piece,
    check_equipment,
    least_properties,
    offers_of,
    patches_of,
)
from tiltyard.packs.linking.gates import ARITHMETIC, check_choice, check_gate, check_sheet, parsed
from tiltyard.packs.linking.lots import check_lots
from tiltyard.packs.linking.patches import Patching, check_patch
from tiltyard.packs.linking.players import check_players
from tiltyard.packs.linking.roster import lone_fighter
from tiltyard.packs.linking.rounds import link_rest
from tiltyard.packs.linking.selectors import flatten, link_selector, refine
from tiltyard.packs.linking.stage import BOUNDARIES, link_alone, link_stage
from tiltyard.packs.linking.statuses import RULES, resolve_trigger
from tiltyard.packs.linking.symbols import MAX_HP, Symbols
from tiltyard.packs.linking.talents import all_talents, points_of
from tiltyard.packs.linking.words import EVERY_ABILITY, ITSELF, Words
from tiltyard.packs.opener import Opener

_TAKEN_IN_FORMULAS = {"hp", "amount", "source", "target", "aim", "other", "hit", "time"}
_TAKEN_IN_FORMULAS |= {*OPERATOR_WORDS, "true", "false", "TRUE", "FALSE"}
_DIE = re.compile(r"[dD][0-9]+")


def check_game(game: Game, words: Words, problems: Problems, *, openings: bool) -> None:
    _check_settings(game, problems)
    _check_names(game, problems)
    _check_abouts(game, problems)
    symbols = Symbols(game, words, problems, explaining=False)
    check_machinery(symbols)
    check_lots(symbols)
    content = Content(symbols)
    for name in game.abilities:
        content.abilities.row(written.Row(use=name), 0)
    dealers: list[written.Dealer] = [
        *game.abilities.values(),
        *game.statuses.values(),
        *game.passives.values(),
    ]
    for name in {name.place: name for dealer in dealers for name in dealer.inputs}.values():
        symbols.knows(name, symbols.input_slots, "hit input")  # even if no effect reads it
    _check_talents(content)
    _check_foes(game, problems)
    check_equipment(symbols)
    offers = {id(offer): offer for item in game.items.values() for offer in offers_of(item)}
    for offer in offers.values():
        row = written.Row(place=offer.place, use=offer.use, when=offer.when, target=offer.target)
        content.abilities.row(row, 0)
    for name in game.statuses:
        content.statuses.status(name)
    for name in game.passives:
        content.statuses.passive(name)
    _check_patches(content)
    for name in game.rests:
        link_rest(content.parts, name)
    for name in game.tables:
        symbols.table(name)
    content.blueprints([lone_fighter(symbols, name, {}) for name in game.units], {})
    check_catalogue(content)
    read_by_content, faults, opener = set(symbols.names_read), dict[str, Name](), Opener()
    for name, scenario in game.scenarios.items():
        stage = link_stage(content, name, scenario)
        if openings and problems.are_none:
            if not read_by_content.isdisjoint(scenario.parameters):
                stage = link_alone(Symbols(game, words, problems, explaining=False), name)
            if problems.are_none and (fault := _opening_fault(opener, stage.rules)):
                faults.setdefault(fault, name)
        for choice in scenario.choices.values():
            check_choice(symbols, choice, stage.fighters, stage.rules.sides)
    for fault, name in faults.items():
        problems.add(name.place, f"`{name}` cannot start: {fault}")
    check_agents(symbols)
    symbols.use_parameters({})
    _check_definitions(symbols)
    check_players(symbols)
    for gate in game.gates.values():
        check_gate(symbols, gate)
    for sheet in game.sheets.values():
        check_sheet(symbols, sheet)
    for name in game.hit.buckets:
        symbols.knows(name, [*game.damage, *game.tags], "damage step or tag")


def _opening_fault(opener: Opener, rules: Rules) -> str | None:
    try:
        opener.open(rules)
    except RuleError as error:
        return str(error)
    return None


def _check_abouts(game: Game, problems: Problems) -> None:
    for section in (game.abilities, game.statuses, game.passives):
        for name, entry in section.items():
            hooks = entry.hooks if isinstance(entry, written.Carried) else ()
            for about in filter(None, [entry.about, *(hook.about for hook in hooks)]):
                for blank in QUOTED.finditer(about):
                    if blank[1] not in entry.numbers:
                        known = entry.numbers
                        fix = suggest(blank[1], known) if known else "give it under `numbers`"
                        cause = f"`{blank[0]}` is none of the `numbers` of `{name}`"
                        problems.add(about.at(blank.start()), cause, fix)


def _check_talents(content: Content) -> None:
    symbols, game = content.symbols, content.symbols.game
    points_of(symbols, {})
    for branch in game.talents.branches.values() if game.talents else ():
        for earlier, talent in enumerate(sorted(branch.talents.values(), key=lambda t: t.needs)):
            if talent.needs > earlier:
                cause = f"this needs {talent.needs} talents, and only {earlier} can come before it"
                symbols.problems.add(talent.place, cause)
    for name, (_, talent) in all_talents(game).items():
        if talent.grant:
            symbols.knows(talent.grant, game.abilities, "ability")
        if talent.passive:
            content.statuses.passive(talent.passive)
        if talent.patch:
            check_patch(symbols, talent.patch)
            for ability in symbols.ability_index.abilities[talent.patch.ability]:
                content.abilities.row(written.Row(use=ability), 0, [Patching(name, talent.patch)])


def _check_patches(content: Content) -> None:
    """Each item's, on the first ability that it suits."""
    game = content.symbols.game
    for name, gear in game.passives.items():
        if isinstance(gear, Gear) and gear.patches:
            for patch in patches_of(content.symbols, Piece(name, "", least_properties(game))):
                check_patch(content.symbols, patch.patch)
                for ability in content.symbols.ability_index.abilities[patch.patch.ability][:1]:
                    content.abilities.row(written.Row(use=ability), 0, [patch])


def _check_foes(game: Game, problems: Problems) -> None:
    """A unit that acts on its foe has to have some way to get one."""
    if game.plane is None or any(isinstance(effect, Engage) for effect in _effects_of(game)):
        return
    for name, kind in game.units.items():
        aims = [row.target for row in kind.priority]
        aims += (
            game.abilities[row.use].target for row in kind.priority if row.use in game.abilities
        )
        aims += (course.toward or course.away for course in kind.movement)
        if not (kind.engage or kind.engagement) and any(
            aim and "foe" in (aim.like, aim.side) for aim in aims
        ):
            problems.add(
                name.place, f"`{name}` never has a `foe`", "give it `engage: [nearest_enemy]`"
            )


def _check_settings(game: Game, problems: Problems) -> None:
    if len(game.stats) > limits.STATS:
        problems.add(next(iter(game.stats)).place, f"more than {limits.STATS:,} stats")
        problems.raise_any()
    for steps in (game.damage, game.heal, *game.pipelines.values()):
        if len(steps) > limits.STEPS_IN_A_HIT:
            problems.add(next(iter(steps)).place, f"more than {limits.STEPS_IN_A_HIT} steps")
            problems.raise_any()
    if MAX_HP not in game.stats and MAX_HP not in problems.mislaid:
        fix = "add `stats: {max_hp: 100}`, or `extend` a game that has one"
        problems.add(game.place, f"the pack has no `{MAX_HP}` stat", fix)
    if (step := game.step) is not None:
        fine = step.value.denominator <= limits.FINEST_PRECISION and step.unit not in IN_ROUNDS
        if not (fine and 0 < step.value <= limits.STEP_SECONDS):
            fix = "use whole microseconds, up to an hour"
            problems.add(step.place, f"a step cannot be `{step}`", fix)
            problems.raise_any()
    if game.turns and (every := game.resolve.verdict_every):
        problems.add(every.place, "`verdict_every` needs real time, and this game has `turns`")
    if (lull := game.resolve.lull) and lull.value == 0:
        problems.add(lull.place, "a `lull` must be longer than 0", "leave it out to have none")
    if game.turns and lull:
        problems.add(lull.place, "a `lull` needs real time, and this game has `turns`")
    for key in ("step", "readiness", "control", "plane") if game.turns else ():
        if (entry := getattr(game, key)) is not None:
            problems.add(entry.place, f"`{key}` needs real time, and this game has `turns`")
    if game.line and game.lanes:
        problems.add(game.line.place, "a pack has a `line` or `lanes`, not both")
    if game.plane and game.step and game.step.value < limits.SHORTEST_STEP_ON_A_PLANE:
        problems.add(
            game.step.place,
            "on a plane, a step is at least 10ms",
            "shorter strides would be lost to rounding",
        )
    if game.plane and (game.line or game.lanes):
        problems.add(game.plane.place, "a pack with a `plane` has no `line` or `lanes`")
    if len(game.hit.flags) > limits.HIT_FLAGS:
        problems.add(game.hit.place, f"more than {limits.HIT_FLAGS} flags")
        problems.raise_any()
    resolve = game.resolve
    for size in (resolve.hooks, resolve.falls):
        if size is not None and BOUNDARIES[size] < BOUNDARIES[resolve.commit]:
            cause = f"nothing can follow each {size} while effects land after each {resolve.commit}"
            problems.add(resolve.place, cause)


def _check_names(game: Game, problems: Problems) -> None:
    """Names that share a space in formulas must differ."""

    def distinct(names: Iterable[Name], taken: Iterable[str], what: str) -> None:
        used = set(taken)
        for name in names:
            if name in used:
                problems.add(name.place, f"`{name}` is already {what}", "choose another name")

    pipelines = [game.damage, game.heal, *game.pipelines.values()]
    steps = [step for steps in pipelines for step in steps]
    values = [value for values in game.attributes.values() for value in values]
    parameters = [*game.parameters, *(p for s in game.scenarios.values() for p in s.parameters)]
    in_formulas = [*game.stats, *game.pools, *game.formulas, *steps, *values, *parameters]
    distinct(values, [*game.stats, *game.formulas, *parameters], "a stat, formula or parameter")
    distinct(parameters, game.formulas, "a formula")
    distinct(game.units, [ORIGINAL], "what a unit transforms back into")
    distinct(in_formulas, (name for name in in_formulas if _DIE.fullmatch(name)), "a die")
    distinct(in_formulas, _TAKEN_IN_FORMULAS - {"amount"}, "a word of the formula language")
    distinct(
        [*game.stats, *game.pools, *game.formulas], ["amount"], "a word of the formula language"
    )
    distinct(game.pools, game.stats, "a stat")
    distinct(game.passives, game.statuses, "a status")
    distinct([*game.statuses, *game.passives], game.tags, "a tag")
    distinct([*game.statuses, *game.passives, *game.units], [RULES], "the name of the pack's hooks")
    distinct(game.effects, [*VERBS, *fields_of(Effect)], "a word of every effect")
    distinct([*game.abilities, *game.tags], [EVERY_ABILITY], "what `reset` calls every ability")
    distinct((name for name, f in game.formulas.items() if f.takes), ARITHMETIC, "a function")
    distinct(game.counters, [*game.abilities, *game.tags, EVERY_ABILITY], "an ability or a tag")
    terrain = game.tiles.terrain if game.tiles else {}
    distinct(terrain, [*game.statuses, *game.passives, *game.tags], "a status, passive or tag")
    if game.equipment:
        distinct(game.equipment.keys, game.abilities, "an ability")
        distinct(
            game.equipment.properties, [*in_formulas, *_TAKEN_IN_FORMULAS], "a name in formulas"
        )
        distinct(game.items, [NOTHING], "what empties a slot")
    distinct(game.abilities, [ITSELF], "what an ability invokes itself by")
    distinct(game.triggers, TRIGGERS, "a built-in trigger")
    numbers = [name for entry in _dealers(game) for name in entry.numbers]
    distinct(numbers, _TAKEN_IN_FORMULAS, "a word of the formula language")
    for name in (
        *numbers,
        *game.stats,
        *game.pools,
        *game.formulas,
        *game.hit.inputs,
        *values,
        *parameters,
        *game.tables,
    ):
        if not name.isidentifier():
            problems.add(
                name.place, f"a formula could not name `{name}`", "use letters, digits and `_`"
            )
    flaggable = [*(step for steps in pipelines for step in list(steps)[:-1]), *_named_values(game)]
    for flag in game.hit.flags:
        if flag not in flaggable:
            problems.add(
                flag.place,
                f"`{flag}` is no named value, and no step before the last",
                suggest(flag, flaggable),
            )


def _dealers(game: Game) -> list[written.Dealer]:
    return [*game.abilities.values(), *game.statuses.values(), *game.passives.values()]


def _effects_of(game: Game) -> Iterator[Effect]:
    carried: list[written.Carried] = [*game.statuses.values(), *game.passives.values()]
    hooks = [*game.hooks, *(hook for entry in carried for hook in entry.hooks)]
    hooks += (hook for kind in game.units.values() for hook in kind.hooks)
    effects = [effect for hook in hooks for effect in hook.effects]
    effects += (effect for entry in carried for effect in entry.effects)
    for ability in game.abilities.values():
        effects += (*ability.effects, *ability.afterwards)
    for status in game.statuses.values():
        effects += (*status.on_apply, *status.on_expire, *status.on_end)
    return all_of(effects)


def _named_values(game: Game) -> Iterator[Name]:
    for ability in game.abilities.values():
        yield from (*ability.per_use, *ability.per_target)
    for effect in _effects_of(game):
        yield from effect.let


def _check_definitions(symbols: Symbols) -> None:
    """Check what is defined for others to use, in case nothing does."""
    game = symbols.game
    for formula in game.formulas.values():
        text = formula.value
        check_blanks(text, formula.takes, symbols.problems)
        parsed(symbols, fill_text(text, {}, text.place) if "$" in text else text)
    for text in dict.fromkeys(text for each in _dealers(game) for text in each.numbers.values()):
        parsed(symbols, text)
    for effect in game.effects.values():
        check_blanks(effect.do.tree, effect.takes, symbols.problems)
        for name in effect.defaults:
            symbols.knows(name, effect.takes, "argument")
    for flag in game.hit.quiet:
        symbols.knows(flag, game.hit.flags, "flag")
    for trigger in game.triggers.values():
        resolve_trigger(symbols, trigger)
    for name, selector in game.targets.items():
        sided = refine(Selector(side="enemy"), flatten(symbols, selector))
        link_selector(symbols, sided, Context(name, IN_A_HOOK, hit="effect"))
    for tag in (*(game.loadout.slots if game.loadout else ()), *game.resolve.most_statuses):
        symbols.is_tag(tag)
