"""What only the formulas of agents can ask. Each is about `source`."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from tiltyard.engine.formula.core import Node
from tiltyard.engine.ratios import Ratio
from tiltyard.engine.rules import NO_SIDE
from tiltyard.engine.space.bodies import NO_FOE, Body
from tiltyard.engine.space.geometry import length
from tiltyard.engine.units import HOLDING

if TYPE_CHECKING:
    from tiltyard.engine.scope import Scope


@final
class RecoveryLeft(Node):
    def ratio(self, scope: Scope) -> Ratio:
        return scope.world.rules.seconds(max(scope.source.free_at - scope.world.now, 0))


def _share_of_heading(body: Body, along: i64) -> Ratio:
    if body.to_walk == 0 or along == 0:
        return 0, 1
    return along, length(body.head_x, body.head_y)


@final
class HeadingX(Node):
    def ratio(self, scope: Scope) -> Ratio:
        return _share_of_heading(scope.source.body, scope.source.body.head_x)


@final
class HeadingY(Node):
    def ratio(self, scope: Scope) -> Ratio:
        return _share_of_heading(scope.source.body, scope.source.body.head_y)


@final
class FoeNumber(Node):
    """Its foe's place among its enemies, from 1, or 0 if it is attacking no one."""

    def ratio(self, scope: Scope) -> Ratio:
        unit = scope.source
        if unit.body.foe != NO_FOE and unit.manner != HOLDING:
            enemies = scope.world.opponents[unit.side]
            for place in range(len(enemies)):
                if enemies[place].index == unit.body.foe:
                    return place + 1, 1
        return 0, 1


@final
class EnemyCount(Node):
    def ratio(self, scope: Scope) -> Ratio:
        return len(scope.world.opponents[scope.source.side]), 1


@final
class SideNumber(Node):
    def ratio(self, scope: Scope) -> Ratio:
        return scope.source.side + 1, 1


@final
class Outcome(Node):
    def ratio(self, scope: Scope) -> Ratio:
        if scope.world.winner == NO_SIDE:
            return 0, 1
        return i64(1) if scope.world.winner == scope.source.side else i64(-1), 1
