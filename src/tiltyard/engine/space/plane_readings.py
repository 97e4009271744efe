"""What formulas can ask about the plane."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from tiltyard.engine.formula.core import Node, Test
from tiltyard.engine.ratios import Ratio
from tiltyard.engine.space.bodies import NO_FOE
from tiltyard.engine.space.geometry import METRE, length, part, spot_at, x_of, y_of
from tiltyard.engine.space.screens import is_screened
from tiltyard.engine.units import STANDING

if TYPE_CHECKING:
    from tiltyard.engine.scope import Scope


class PlaneNumber(Node):
    def __init__(self, who: i64, other: i64) -> None:
        self.who: Final = who
        self.other: Final = other


class PlaneTest(Test):
    def __init__(self, who: i64, other: i64) -> None:
        self.who: Final = who
        self.other: Final = other


@final
class X(PlaneNumber):
    def ratio(self, scope: Scope) -> Ratio:
        return scope.unit(self.who).body.x, METRE


@final
class Y(PlaneNumber):
    def ratio(self, scope: Scope) -> Ratio:
        return scope.unit(self.who).body.y, METRE


@final
class Strayed(PlaneNumber):
    """How far a unit is from where it started."""

    def ratio(self, scope: Scope) -> Ratio:
        body = scope.unit(self.who).body
        return body.length_of(body.x - x_of(body.start), body.y - y_of(body.start)), METRE


@final
class Distance(PlaneNumber):
    def ratio(self, scope: Scope) -> Ratio:
        return scope.unit(self.who).body.distance(scope.unit(self.other).body), METRE


@final
class Moving(PlaneTest):
    def holds(self, scope: Scope) -> bool:
        return scope.unit(self.who).body.is_under_way()


@final
class Engaged(PlaneTest):
    def holds(self, scope: Scope) -> bool:
        foe = scope.unit(self.who).body.foe
        return foe != NO_FOE and scope.world.units[foe].state == STANDING


@final
class Engages(PlaneTest):
    def holds(self, scope: Scope) -> bool:
        return scope.unit(self.who).body.foe == scope.unit(self.other).index


@final
class Faces(PlaneTest):
    """Whether the other is anywhere in the half circle ahead."""

    def holds(self, scope: Scope) -> bool:
        one, other = scope.unit(self.who).body, scope.unit(self.other).body
        return one.face_x * (other.x - one.x) + one.face_y * (other.y - one.y) >= 0


@final
class Ahead(PlaneNumber):
    """How far the other is in front, along the way that a unit faces."""

    def ratio(self, scope: Scope) -> Ratio:
        one, other = scope.unit(self.who).body, scope.unit(self.other).body
        dot = one.face_x * (other.x - one.x) + one.face_y * (other.y - one.y)
        return part(dot, 1, length(one.face_x, one.face_y)), METRE


@final
class Aside(PlaneNumber):
    """How far the other is to its left."""

    def ratio(self, scope: Scope) -> Ratio:
        one, other = scope.unit(self.who).body, scope.unit(self.other).body
        cross = one.face_x * (other.y - one.y) - one.face_y * (other.x - one.x)
        return part(cross, 1, length(one.face_x, one.face_y)), METRE


@final
class Aligned(PlaneTest):
    """Whether two units face within 45 degrees of each other."""

    def holds(self, scope: Scope) -> bool:
        one, other = scope.unit(self.who).body, scope.unit(self.other).body
        dot = one.face_x * other.face_x + one.face_y * other.face_y
        return dot >= abs(one.face_x * other.face_y - one.face_y * other.face_x)


@final
class Sees(PlaneTest):
    def holds(self, scope: Scope) -> bool:
        return scope.world.rules.layout.sees(scope.unit(self.who).body, scope.unit(self.other).body)


@final
class Walkable(PlaneTest):
    def holds(self, scope: Scope) -> bool:
        """As far as the point at which the two would touch."""
        one, other = scope.unit(self.who).body, scope.unit(self.other).body
        apart = max(one.distance(other), 1)
        far = max(apart - one.radius - other.radius, 0)
        x, y = one.x + part(other.x - one.x, far, apart), one.y + part(other.y - one.y, far, apart)
        return scope.world.rules.layout.is_walkable(one, spot_at(x, y))


@final
class Screened(PlaneTest):
    def holds(self, scope: Scope) -> bool:
        unit = scope.unit(self.who)
        return is_screened(scope.world, unit, unit.body.x, unit.body.y, scope.unit(self.other))
