"""What any effect may need from the rest of its pack."""

from collections.abc import Callable

from tiltyard.engine.abilities import Ability
from tiltyard.engine.systems.auras import Aura
from tiltyard.engine.systems.formations import Formation
from tiltyard.packs.format import content
from tiltyard.packs.format.values import Name
from tiltyard.packs.linking.pipelines import Pipelines
from tiltyard.packs.linking.status_table import StatusTable
from tiltyard.packs.linking.symbols import Symbols


class Parts:
    link_invoked: Callable[[Name, content.Ability], Ability | None]
    """Abilities and effects can each lead to the other, so the ability linker fills this in."""

    def __init__(self, symbols: Symbols) -> None:
        self.symbols = symbols
        self.statuses = StatusTable(symbols)
        self.damage = Pipelines(symbols, "damage", symbols.game.damage)
        self.heal = Pipelines(symbols, "heal", symbols.game.heal)
        self.pipelines = {
            str(name): Pipelines(symbols, name, steps)
            for name, steps in sorted(symbols.game.pipelines.items())
        }
        self.forms: list[Name] = []
        self._form_indices: dict[Name, int] = {}
        self.summons = False
        self.auras: list[Aura] = []
        self.formations: list[Formation] = []
        self.link_owners: dict[str, str] = {}
        self.missiles: list[Ability] = []

    def form(self, kind: Name) -> int | None:
        """The index of a kind that units can be summoned as or turned into."""
        if not self.symbols.knows(kind, self.symbols.game.units, "unit"):
            return None
        if kind not in self._form_indices:
            self._form_indices[kind] = len(self.forms)
            self.forms.append(kind)
        return self._form_indices[kind]
