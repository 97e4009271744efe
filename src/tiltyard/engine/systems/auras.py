"""Statuses that a unit has for as long as it stands near whoever gives them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tiltyard.engine.abilities import Ability
from tiltyard.engine.actions import land_on
from tiltyard.engine.resolution import BATCH, boundary
from tiltyard.engine.statuses import Status, drop, find, grant_for_now, is_immune
from tiltyard.engine.targeting import Selector
from tiltyard.engine.units import STANDING, Unit
from tiltyard.engine.vocabulary import REMOVE

if TYPE_CHECKING:
    from tiltyard.engine.world import World


@final
class Aura:
    """While a unit has `status`, all in `area` have `link`, whose magnitude is its `strength`.

    A stronger aura takes a link over. An ability's aura has a `payload` for each that enters.
    """

    def __init__(
        self, status: Status, link: Status, area: Selector, strength: i64, payload: Ability | None
    ) -> None:
        self.status: Final = status
        self.link: Final = link
        self.area: Final = area
        self.strength: Final = strength
        self.payload: Final = payload
        self.subject: Final = status.subject if payload is None else payload.subject
        self.raised_by = payload
        self.kin = vec[Status]()  # all the passives that give the same link

    def set_kin(self, passives: list[Status]) -> None:
        self.kin = vec[Status](passives)

    def _is_of(self, owner: Unit) -> bool:
        """Talents and items can give two fighters different versions of one ability."""
        if self.payload is not None:
            for row in owner.blueprint.rows:
                if row.ability.subject.key == self.subject.key:
                    return row.ability is self.raised_by
        return True

    def _face(self, world: World, owner: Unit) -> None:
        world.scope.face(owner, owner)
        world.scope.effect = self.subject

    def release_all(self, world: World) -> None:
        word = self.link.word
        for unit in world.fighters:
            if unit.cells[word]:
                self._release(world, unit)

    def spread_all(self, world: World) -> None:
        word = self.status.word
        for unit in world.fighters:
            if unit.state == STANDING and unit.cells[word]:
                self._spread(world, unit)

    def _release(self, world: World, unit: Unit) -> None:
        held = find(unit, self.link)
        if held is None or held.magnitude != self.strength:
            return
        owner = world.units[held.source]
        raised = find(owner, self.status) is not None
        if not self._is_of(owner) or (not raised and self._has_its_like(owner)):
            return
        self._face(world, owner)
        if not raised or owner.state != STANDING or self.area.rejection(world.scope, unit):
            world.enter(held.cause, held.action, 0)
            drop(world, REMOVE, owner, unit, held)

    def _has_its_like(self, owner: Unit) -> bool:
        """Whether the link is for another aura to look after."""
        return any(find(owner, status) is not None for status in self.kin)

    def _spread(self, world: World, owner: Unit) -> None:
        held = find(owner, self.status)
        if held is None or held.dormant or not self._is_of(owner):
            return
        self._face(world, owner)
        for unit in self.area.gather(world.scope):
            linked = find(unit, self.link)
            outside = linked is None or linked.magnitude < self.strength
            if outside and unit.state == STANDING and not is_immune(unit, self.link.subject):
                world.enter(held.cause, world.journal.count, 0)
                world.cause = grant_for_now(world, owner, unit, self.link, self.strength).cause
                if self.payload is not None:
                    land_on(world, owner, self.payload, unit)
                boundary(world, BATCH)
