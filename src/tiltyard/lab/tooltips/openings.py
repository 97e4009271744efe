"""A fighter as it would start a fight, as the engine works it out."""

from tiltyard.engine.numbers import RuleError
from tiltyard.engine.opening import create_world
from tiltyard.errors import Problems
from tiltyard.packs.format.scenarios import Instance, Scenario
from tiltyard.packs.linking.content import Content
from tiltyard.packs.linking.stage import link_stage
from tiltyard.packs.linking.symbols import Symbols
from tiltyard.play.views import UnitView, view_unit

# Links that share their content are quicker, but each costs more the more that it holds.
_LINKS_THAT_SHARE = 100


class Openings:
    def __init__(self, symbols: Symbols) -> None:
        self._symbols = symbols
        self._content: Content | None = None
        self._links = 0

    def of(self, instance: Instance) -> UnitView | None:
        """None if one of its formulas fails without a scenario's values."""
        # Its problems go unread. The pack is sound, so they are of the scenario, which is never
        # played: a metric names other sides, say, or a bluff is not declared.
        self._symbols.problems, self._symbols.named_parts = Problems(), 0
        if self._content is None or self._links % _LINKS_THAT_SHARE == 0:
            self._content = Content(self._symbols)
        self._links += 1
        stage = link_stage(self._content, instance.unit, Scenario.mirror(instance), {})
        try:
            return view_unit(stage, create_world(stage.rules), 0)
        except RuleError:
            return None
