"""What is the same for every scenario, and takes a pass over the whole pack to find."""

from tiltyard.packs.files.tree import Text
from tiltyard.packs.format.game import Game
from tiltyard.packs.format.values import Number


class Words:
    def __init__(self, game: Game) -> None:
        orders = game.directives.orders if game.directives else {}
        self.tags = set[str](game.tags)
        self.carried = self.tags | {*game.statuses, *game.passives}
        self.abilities = self.tags | {*game.abilities}
        self.all = self.carried | {*game.abilities, *game.pools, *orders}
        self.formulas: dict[str, Text] = {str(k): v for k, v in game.formulas.items()}

        given = [unit.stats for unit in game.units.values()]
        for scenario in game.scenarios.values():
            given += [scenario.stats, *(u.stats for side in scenario.sides.values() for u in side)]
        self.percentages = {
            name for stats in given for name, text in stats.items() if is_percentage(text)
        }


def is_percentage(text: str) -> bool:
    """Whether the text is one number with a percent sign."""
    try:
        return text.endswith("%") and Number(text).value is not None
    except ValueError:
        return False
