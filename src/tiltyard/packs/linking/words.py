"""What is the same for every scenario, and takes a pass over the whole pack to find."""

from collections import defaultdict

from tiltyard.engine.engagement.cycle import PHASES
from tiltyard.packs.files.tree import Text
from tiltyard.packs.format.expansion import attribute_values
from tiltyard.packs.format.game import Game, Stat
from tiltyard.packs.format.values import Name, Number
from tiltyard.packs.formulas.syntax import FormulaError, parse
from tiltyard.packs.plugins.loading import Plugins

EVERY_ABILITY = "all"
ITSELF = "itself"
DISABLED = "disabled"
"""A tag that every status has if it prevents acting."""


class Words:
    def __init__(self, game: Game, plugins: Plugins) -> None:
        self.plugins = plugins
        orders = game.directives.orders if game.directives else {}
        self.tags = set[str]([*game.tags, DISABLED])
        self.carried = self.tags | {*game.statuses, *game.passives}
        self.abilities = self.tags | {*game.abilities}
        self.terrain = self.tags | {*(game.tiles.terrain if game.tiles else ())}
        self.all = (
            self.carried | self.terrain | {*game.abilities, *game.pools, *game.rests, *orders}
        )
        if any(unit.engagement for unit in game.units.values()):
            self.all |= {*PHASES}
        pools = (pool for item in game.items.values() for pool in item.offers.values())
        self.offered = {offer.use for pool in pools for offer in pool}
        self.whiles = {
            name: entry.condition
            for name, entry in game.statuses.items()
            if entry.condition is not None
        }
        self.formulas: dict[str, Text] = {
            str(name): entry.value for name, entry in game.formulas.items() if not entry.takes
        }

        given = [unit.stats for unit in game.units.values()]
        for scenario in game.scenarios.values():
            given += [scenario.stats, *(u.stats for side in scenario.sides.values() for u in side)]
        signed = ((name, text) for stats in given for name, text in stats.items() if "%" in text)
        self.percentages = {
            name
            for name in {name for name, text in signed if has_percent(text)}
            if name in game.stats and not is_in_percent(game.stats[name])
        }
        """The plain stats that someone is given a percentage of."""
        self.attribute_values = attribute_values(game)


class AbilityIndex:
    """For each word that a patch may name, the abilities that answer to it and their `numbers`."""

    def __init__(self, game: Game) -> None:
        self.abilities = defaultdict[str, list[Name]](list)
        self.numbers = defaultdict[str, set[str]](set)
        for name, ability in game.abilities.items():
            for word in {EVERY_ABILITY, "", name, *ability.tags}:
                self.abilities[word].append(name)
                self.numbers[word].update(ability.numbers)


def has_percent(text: str | None) -> bool:
    try:
        return text is not None and "%" in text and parse(str(text)).has_percent
    except FormulaError:
        return False


def is_in_percent(stat: Stat) -> bool:
    return any(map(has_percent, (stat.default, stat.min, stat.max)))


def is_percentage(text: str) -> bool:
    """Whether the text is one number with a percent sign."""
    try:
        return text.endswith("%") and Number(text).value is not None
    except ValueError:
        return False
