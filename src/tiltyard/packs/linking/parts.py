"""What any effect may need from the rest of its pack."""

from tiltyard.packs.linking.pipelines import Pipelines
from tiltyard.packs.linking.status_table import StatusTable
from tiltyard.packs.linking.symbols import Symbols


class Parts:
    def __init__(self, symbols: Symbols) -> None:
        self.symbols = symbols
        self.statuses = StatusTable(symbols)
        self.damage = Pipelines(symbols, "damage", symbols.game.damage)
        self.heal = Pipelines(symbols, "heal", symbols.game.heal)
