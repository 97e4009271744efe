"""The shapes that abilities and auras cover, worked out without touching the fight."""

from math import acos, degrees

from tiltyard.engine.abilities import Ability
from tiltyard.engine.blocks import bind
from tiltyard.engine.numbers import RuleError
from tiltyard.engine.scope import SOURCE, Scope
from tiltyard.engine.space.geometry import COSINE_SCALE
from tiltyard.engine.space.reach import Reach, metres
from tiltyard.engine.statuses import Status
from tiltyard.engine.systems.auras import Aura
from tiltyard.engine.systems.fields import Fields
from tiltyard.engine.units import Unit
from tiltyard.engine.world import World
from tiltyard.lab.film.frames import Area
from tiltyard.lab.film.places import in_metres


def ability_of(unit: Unit, name: str) -> Ability | None:
    """Its own version, which talents and items may have changed."""
    return next((r.ability for r in unit.blueprint.rows if r.ability.subject.name == name), None)


class Surveyor:
    def __init__(self, world: World) -> None:
        self._world = world
        self._scope = Scope(world.field, world.rules.slots, len(world.units), [])
        self._scope.world = world
        fields = (system for system in world.rules.systems if isinstance(system, Fields))
        self._auras: dict[Status, list[Aura]] = {}
        for aura in (aura for system in fields for aura in system.auras):
            self._auras.setdefault(aura.status, []).append(aura)

    def area(self, ability: Ability | None, user: Unit, aim: Unit) -> Area | None:
        if ability is None or ability.area is None or ability.area.reach is None:
            return None
        return self._measure(ability.area.reach, ability, user, aim)

    def aura(self, status: Status, owner: Unit) -> Area | None:
        for aura in self._auras.get(status, ()):
            if aura.area.reach is not None:
                own = ability_of(owner, aura.subject.name) if aura.payload else None
                if own is None or own is aura.raised_by:
                    return self._measure(aura.area.reach, None, owner, owner)
        return None

    def _measure(self, reach: Reach, ability: Ability | None, user: Unit, aim: Unit) -> Area | None:
        """A formula may roll, which would use up its user's luck and be noted in the journal."""
        scope, journal, cells = self._scope, self._world.journal, user.cells
        was = journal.recording, journal.explaining
        user.cells, journal.recording, journal.explaining = cells[:], False, False
        try:
            scope.face(user, aim)
            if ability is not None:
                scope.effect = ability.subject
                bind(scope, ability.values)
            near, far = metres(scope, reach.beyond, 0), metres(scope, reach.within, 0)
        except RuleError:
            return None  # the fight itself reports it, if it ever asks
        finally:
            user.cells = cells
            journal.recording, journal.explaining = was
            scope.wide.clear()
        arc = round(2 * degrees(acos(reach.cosine / COSINE_SCALE)))
        return Area(reach.around == SOURCE, in_metres(near), in_metres(far), arc) if far else None
