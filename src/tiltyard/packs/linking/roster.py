"""Who is in a scenario: each fighter's name, and its kind with the scenario's changes applied."""

from collections import Counter
from dataclasses import dataclass, field, replace
from fractions import Fraction

from msgspec import structs

from tiltyard.packs import limits
from tiltyard.packs.files.tree import place_of
from tiltyard.packs.format import content
from tiltyard.packs.format.scenarios import Change, Instance, Scenario
from tiltyard.packs.format.values import Duration, Expression, Name
from tiltyard.packs.formulas.compiler import compile_formula, constant_value
from tiltyard.packs.formulas.context import Context
from tiltyard.packs.linking.equipment import Outfit, outfit_of
from tiltyard.packs.linking.patches import Patching
from tiltyard.packs.linking.symbols import Symbols
from tiltyard.packs.linking.talents import Learnt, learn

CALLED = "called"


@dataclass(frozen=True)
class Fighter:
    """`name` is the shortest that tells it from the others; `full_name` starts with its side.

    `identity` keys its luck, and stays the same when other fighters are added or reordered.
    """

    name: str
    full_name: str
    identity: str
    side: int
    kind_name: Name
    kind: content.Unit
    instance: Instance
    stats: dict[Name, Expression]
    wave: int = 0
    learnt: Learnt = field(default_factory=Learnt)
    outfit: Outfit = field(default_factory=Outfit)

    def goes_by(self, sides: list[str]) -> set[str]:
        """Its own names, and those of the entry that it comes from."""
        entries = {self.instance.name or kind for kind in (self.kind_name, self.instance.unit)}
        return {self.name, self.full_name, *entries, *(f"{sides[self.side]}.{e}" for e in entries)}

    @property
    def tags(self) -> list[Name]:
        return [*self.kind.tags, *self.instance.tags]

    @property
    def equip(self) -> list[Name]:
        return self.kind.equip if self.instance.equip is None else self.instance.equip

    @property
    def chosen_rows(self) -> list[content.Row]:
        return self.kind.priority if self.instance.priority is None else self.instance.priority

    @property
    def fallback(self) -> Name | None:
        """Its kind's, or what is on the key that that names."""
        name = self.kind.fallback
        return offer.use if name and (offer := self.outfit.keys.get(name)) else name

    @property
    def priority(self) -> list[content.Row]:
        fallback = [content.Row(use=self.kind.fallback)] if self.kind.fallback else []
        rows = self.outfit.rows([*self.chosen_rows, *fallback])
        return [row for row in rows if row.use not in self.learnt.locked]

    @property
    def passives(self) -> list[Name]:
        return [*self.kind.passives, *self.instance.passives, *self.learnt.passives]

    @property
    def patches(self) -> tuple[Patching, ...]:
        return (*self.learnt.patches, *self.outfit.patches)

    @property
    def arrival(self) -> Duration | None:
        """When it arrives, if that is by the clock."""
        arrives = self.instance.arrives
        return (
            None if arrives in (None, CALLED) else Duration(arrives or "", place_of(arrives or ""))
        )


def lone_fighter(symbols: Symbols, name: Name, stats: dict[Name, Expression]) -> Fighter:
    """A kind outside any roster: a form to summon or turn into, or one to check."""
    kind = symbols.game.units[name]
    stats = {**kind.stats, **stats}
    learnt = learn(symbols, kind, stats, kind.talents, [])
    outfit = outfit_of(symbols, stats, kind.wears, kind.picks)
    return Fighter(name, name, name, 0, name, kind, Instance(unit=name), stats, 0, learnt, outfit)


def changed_into(symbols: Symbols, fighter: Fighter, change: Change) -> Fighter:
    """The same fighter in another loadout."""
    given = {key: value for key, value in structs.asdict(change).items() if value is not None}
    given["wears"] = fighter.instance.wears | change.wears
    instance = structs.replace(fighter.instance, **given)
    outfit = _outfit(symbols, fighter.kind, instance, fighter.stats)
    return replace(fighter, instance=instance, outfit=outfit)


def _outfit(
    symbols: Symbols, kind: content.Unit, instance: Instance, stats: dict[Name, Expression]
) -> Outfit:
    """Most fighters wear just what their kind does, in one variant of a scenario after another."""
    if instance.wears or instance.picks is not None:
        picks = kind.picks if instance.picks is None else instance.picks
        return outfit_of(symbols, stats, kind.wears | instance.wears, picks)
    if (key := (id(kind), symbols.parameters_key, *stats.items())) in symbols.outfits:
        return symbols.outfits[key][1]
    outfit = outfit_of(symbols, stats, kind.wears, kind.picks)
    if symbols.problems.are_none:
        symbols.outfits[key] = kind, outfit  # kept, so that its id is too
    return outfit


def constant_of(symbols: Symbols, text: Expression) -> Fraction | None:
    """The value of a formula that may read only parameters and tables."""
    formula, reads = compile_formula(
        symbols, text, Context("a constant", own=True, parameters_first=True)
    )
    value = constant_value(formula)
    if value is None and (reads.stats or reads.health or reads.statuses):
        symbols.problems.add(text.place, f"`{text}` must be a constant", "it can read parameters")
    return value


def _copies(symbols: Symbols, instance: Instance) -> int:
    count = 1 if instance.count is None else constant_of(symbols, instance.count)
    if count is not None and (count.denominator != 1 or count < 0):
        symbols.problems.add(
            instance.place, f"`count` comes to {count}, which is not 0 or more whole units"
        )
    return 1 if count is None else max(int(count), 0)


def kind_of(symbols: Symbols, instance: Instance) -> Name:
    named = None if instance.unit in symbols.game.units else symbols.parameters.get(instance.unit)
    return instance.unit if named is None else Name(named, named.place)


def _called(symbols: Symbols, instance: Instance) -> Name:
    return instance.name or kind_of(symbols, instance)


def roster_of(symbols: Symbols, scenario: Scenario) -> list[Fighter]:
    kinds, report = symbols.game.units, symbols.problems.add
    if not 2 <= len(scenario.sides) <= limits.SIDES:
        report(scenario.place, f"a scenario needs from 2 to {limits.SIDES} `sides`")
    copies = {id(i): _copies(symbols, i) for side in scenario.sides.values() for i in side}
    fights = [leg.fight for leg in scenario.gauntlet.legs if leg.fight] if scenario.gauntlet else []
    waves = {id(instance): wave for wave, fight in enumerate(fights) for instance in fight}
    if sum(copies.values()) > limits.UNITS_IN_A_FIGHT:
        report(scenario.place, f"more than {limits.UNITS_IN_A_FIGHT:,} units in one scenario")
        return []
    entries = []
    for side, (side_name, written) in enumerate(scenario.sides.items()):
        instances = [instance for instance in written for _ in range(copies[id(instance)])]
        if not instances and not scenario.open:
            report(side_name.place, f"the side `{side_name}` has no units")
        totals = Counter(_called(symbols, instance) for instance in instances)
        seen = Counter[str]()
        for instance in instances:
            base = _called(symbols, instance)
            seen[base] += 1
            name = f"{base}_{seen[base]}" if totals[base] > 1 else str(base)
            if symbols.knows(kind_of(symbols, instance), kinds, "unit") and _arrival_is_valid(
                symbols, instance
            ):
                entries.append(
                    (name, side_name, f"{side_name}/{base}/{seen[base]}", side, instance)
                )
    sides_with = Counter(
        base
        for instances in scenario.sides.values()
        for base in {_called(symbols, i) for i in instances}
    )
    names = Counter(name for name, *_ in entries)
    fighters: dict[str, Fighter] = {}
    outfits: dict[int, Outfit] = {}
    for name, side_name, identity, side, instance in entries:
        kind_name = kind_of(symbols, instance)
        kind, full = kinds[kind_name], f"{side_name}.{name}"
        stats = {**kind.stats, **scenario.stats, **instance.stats}
        alone = names[name] == sides_with[_called(symbols, instance)] == 1
        shown = name if alone and name not in scenario.sides else full
        if full in fighters:
            report(instance.place, f"two fighters are called `{full}`", "give one another `name`")
        talents = kind.talents if instance.talents is None else instance.talents
        wave, learnt = (
            waves.get(id(instance), 0),
            learn(symbols, kind, stats, talents, instance.talent_plan),
        )
        if id(instance) not in outfits:
            outfits[id(instance)] = _outfit(symbols, kind, instance, stats)
        outfit = outfits[id(instance)]
        fighters[full] = Fighter(
            shown, full, identity, side, kind_name, kind, instance, stats, wave, learnt, outfit
        )
    return list(fighters.values())


def _arrival_is_valid(symbols: Symbols, instance: Instance) -> bool:
    arrives = instance.arrives
    try:
        return arrives is None or arrives == CALLED or Duration(arrives).value >= 0
    except ValueError as error:
        assert arrives is not None
        symbols.problems.add(arrives.place, error.args[0], f"{error.args[1]}, or `{CALLED}`")
        return False


def check_loadout(symbols: Symbols, fighter: Fighter) -> None:
    game, report = symbols.game, symbols.problems.add
    kit, equip = fighter.kind.kit, fighter.equip
    if not kit and not equip:
        return
    entries: dict[str, content.Ability | content.Passive] = {}
    for name in kit:
        if entry := game.abilities.get(name) or game.passives.get(name):
            entries[name] = entry
        else:
            symbols.knows_among(name, "ability or passive", game.abilities, game.passives)
    place = equip[0].place if equip else fighter.instance.place
    chosen = {name for name in equip if symbols.knows(name, kit, f"entry of {fighter.name}'s kit")}
    for row in fighter.priority:
        if row.use in game.abilities and row.use not in chosen:
            fix = "equip it, or change the priority list"
            report(row.use.place, f"`{fighter.name}` does not equip `{row.use}`", fix)
    if game.loadout is None or not chosen.issubset(entries) or len(chosen) < len(set(equip)):
        return
    for tag, wanted in game.loadout.slots.items():
        found = sum(tag in entries[name].tags for name in chosen)
        if found != wanted:
            report(
                place, f"`{fighter.name}` equips {found} with the tag `{tag}`", f"it needs {wanted}"
            )
    if game.loadout.rows is not None and len(fighter.chosen_rows) > game.loadout.rows:
        cause = f"`{fighter.name}` has more than {game.loadout.rows} priority rows"
        report(fighter.chosen_rows[-1].place, cause)
