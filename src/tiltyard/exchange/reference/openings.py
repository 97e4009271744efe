"""What a kind of unit starts a fight with, as the engine works it out."""

from tiltyard.engine.numbers import RuleError
from tiltyard.engine.opening import create_world
from tiltyard.errors import Problems
from tiltyard.lab.tooltips.wording import spoken
from tiltyard.packs.format.scenarios import Instance, Scenario
from tiltyard.packs.format.values import Name
from tiltyard.packs.linking.content import Content
from tiltyard.packs.linking.stage import link_stage
from tiltyard.packs.pack import Pack
from tiltyard.play.events import figure
from tiltyard.play.views import view_unit


class Openings:
    """They share what is linked."""

    def __init__(self, pack: Pack) -> None:
        self._stats = pack.game.stats
        self._symbols = pack.symbols()
        self._content = Content(self._symbols)

    def of(self, unit: str) -> dict[str, str] | None:
        """Its stats and pools that are not 0, or None if a formula needs a scenario's values."""
        # Its problems go unread. The pack is sound, so they are of the scenario, which is never
        # played: a metric names other sides, say, or a bluff is not declared.
        self._symbols.problems = Problems()
        self._symbols.named_parts = 0  # that limit is for one link
        stage = link_stage(self._content, unit, Scenario.mirror(Instance(unit=Name(unit))))
        try:
            view = view_unit(stage, create_world(stage.rules), 0)
        except RuleError:
            return None

        def stat(name: str) -> str:
            if name in view.attributes:
                return spoken(view.attributes[name])
            value = view.stats[name]
            return f"{figure(100 * value)}%" if stage.symbols.stats[name].percent else figure(value)

        stats = {
            name: stat(name) for name in self._stats if name in view.attributes or view.stats[name]
        }
        pools = {f"{name} (pool)": figure(level) for name, level in view.pools.items() if level}
        return {spoken(name): value for name, value in (stats | pools).items()}
