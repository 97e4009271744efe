"""What fighters carry and are in the middle of: statuses, casts and missiles."""

from tiltyard.engine import missiles, units
from tiltyard.engine.abilities import HITS_GROUND, Ability
from tiltyard.engine.systems.flights import Flights
from tiltyard.engine.units import Unit
from tiltyard.lab.film.areas import Surveyor
from tiltyard.lab.film.cast_list import CastList
from tiltyard.lab.film.cues import Prompter, shown_name
from tiltyard.lab.film.frames import Cast, Flight, Missile, Place, Status
from tiltyard.lab.film.places import in_metres, place_of_spot
from tiltyard.packs.format.values import Name
from tiltyard.play.fight import Fight


class Doings:
    def __init__(self, fight: Fight, cast: CastList, surveyor: Surveyor, cues: Prompter) -> None:
        self._world, self._game = fight.world, fight.pack.game
        self._cast, self._surveyor, self._cues = cast, surveyor, cues
        flights = (system for system in fight.stage.rules.systems if isinstance(system, Flights))
        self._flying = [ability for system in flights for ability in system.abilities]

    def statuses(self, unit: Unit) -> tuple[Status, ...]:
        """Copies count as stacks. A passive is left out, unless it has an aura to draw."""
        found: dict[str, Status] = {}
        for held in unit.held:
            status, name = held.status, held.status.subject.name
            aura = None if held.dormant else self._surveyor.aura(status, unit)
            if status.passive and aura is None:
                continue
            stacks = 0 if status.passive else held.stacks
            stacks += found[name].stacks if name in found else 0
            if status.traits & units.CANNOT_ACT:
                found[name] = Status(name, stacks, "disabling", aura)
            else:
                own = self._world.units[held.source].side == unit.side
                found[name] = Status(name, stacks, "helpful" if own else "harmful", aura)
        return tuple(found.values())

    def cast(self, unit: Unit) -> Cast | None:
        if unit.casting == units.IDLE:
            return None
        ability, numbers = unit.blueprint.rows[unit.casting].ability, self._cast.numbers
        name, use = ability.subject.name, self._cues.event(unit.cast_cause)
        covered = use.details.get("area", []) if use else []
        assert isinstance(covered, list)
        return Cast(
            event=unit.cast_cause,
            name=shown_name(self._game, name),
            target=self._cast.by_slot.get(unit.aim),
            begins=unit.channel_at - unit.cast_length,
            ends=unit.cast_ends,
            channel=unit.cast_every > 0,
            telegraph=self._game.abilities[Name(name)].telegraph,
            covers=tuple(numbers[each] for each in covered if each in numbers),
            area=self._surveyor.area(ability, unit, self._world.units[unit.aim]),
            spot=self._spot(ability, unit.aim_spot),
        )

    def flights(self) -> list[Flight]:
        return [Flight(m.cause, in_metres(m.x), in_metres(m.y)) for m in self._world.missiles]

    def launches(self, known: set[int]) -> list[Missile]:
        """Those in the air that were not launched by a `known` event."""
        return [self._missile(each) for each in self._world.missiles if each.cause not in known]

    def _missile(self, missile: missiles.Missile) -> Missile:
        world, by_slot = self._world, self._cast.by_slot
        ability, launch = self._flying[missile.flight], self._cues.event(missile.cause)
        return Missile(
            event=missile.cause,
            name=ability.subject.name,
            source=by_slot.get(missile.source),
            target=by_slot.get(missile.aim),
            begins=launch.step if launch else 0,
            ends=missile.leaves_at,
            flies=missile.pace > 0,
            area=self._surveyor.area(
                ability, world.units[missile.source], world.units[missile.aim]
            ),
            spot=self._spot(ability, missile.aim_spot),
        )

    def _spot(self, ability: Ability, spot: int) -> Place | None:
        return place_of_spot(self._world, spot) if ability.lost_target == HITS_GROUND else None
