"""Each kind of unit as it starts a fight that changes it in no way."""

from tiltyard.engine.numbers import RuleError
from tiltyard.engine.opening import create_world
from tiltyard.errors import Problems
from tiltyard.packs.format.scenarios import Instance, Scenario
from tiltyard.packs.format.values import Name
from tiltyard.packs.linking.content import Content
from tiltyard.packs.linking.stage import link_stage
from tiltyard.packs.pack import Pack
from tiltyard.play.views import UnitView, view_unit

_SHARING = 100
"""Units that share what is linked. Each pays for all that the others reached, so it has an end."""


class OpeningViews:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._content = Content(pack.symbols())
        self._asked = 0

    def of(self, unit: str) -> UnitView | None:
        """None if a formula fails without a scenario's values."""
        self._asked += 1
        if self._asked % _SHARING == 0:
            self._content = Content(self._pack.symbols())
        # Its problems go unread. The pack is sound, so they are of the scenario, which is never
        # played: a bluff is not declared, say.
        self._content.symbols.problems, self._content.symbols.named_parts = Problems(), 0
        stage = link_stage(self._content, unit, Scenario.mirror(Instance(unit=Name(unit))), {})
        try:
            return view_unit(stage, create_world(stage.rules), 0)
        except RuleError:
            return None
