"""What each fighter gave and wasted in one fight. The figures are never merged into a rank."""

from msgspec import Struct

from tiltyard.engine.vocabulary import ARRIVE, SUMMON
from tiltyard.packs.format.values import Name
from tiltyard.play.events import Event, Number
from tiltyard.play.fight import Fight


class Contribution(Struct):
    """Only what had an effect. `setup` counts lasting statuses put on enemies, `boons` those put
    on other allies, and `prevented` is what its barriers, blocks and cover kept off someone."""

    unit: str
    side: str
    damage: Number = 0
    taken: Number = 0
    prevented: Number = 0
    healing: Number = 0
    control_s: Number = 0
    interrupts: int = 0
    setup: int = 0
    boons: int = 0
    resource_given: Number = 0
    resource_spent: Number = 0


class Waste(Struct):
    """`unreachable` counts the times that a priority row, or a marked enemy, was out of reach."""

    unit: str
    side: str
    overkill: Number = 0
    overheal: Number = 0
    barrier: Number = 0
    unreachable: int = 0
    fizzles: int = 0
    dormant: list[str] = []


class Ledger:
    def __init__(self, fight: Fight) -> None:
        rules = fight.stage.rules
        self._game = fight.pack.game
        self._events = fight.events
        plans = (*rules.blueprints[: rules.roster], *rules.blueprints[rules.fighters : -1])
        self.sides = {plan.name: rules.sides[plan.side] for plan in plans}
        for entry in fight.world.journal.events:
            if entry.kind in (ARRIVE, SUMMON):
                self.sides[entry.target_name] = rules.sides[rules.blueprints[entry.target].side]
        self.given = {name: Contribution(name, side) for name, side in self.sides.items()}
        self.wasted = {name: Waste(name, side) for name, side in self.sides.items()}
        self._hostile = {
            (plan.name, row.ability.subject.name)
            for plan in rules.blueprints
            for row in plan.priority
            if row.hostile
        }
        for event in fight.events:
            if event.target is not None:
                # The field has no row of its own, but what it does is still taken.
                source = self.given[event.source] if event.source else Contribution("", "")
                self._count_given(event, source, self.given[event.target])
                if event.source is not None:
                    self._count_wasted(event, self.wasted[event.source])
        for record in (*self.given.values(), *self.wasted.values()):
            for field in record.__struct_fields__:
                if isinstance(value := getattr(record, field), float):
                    setattr(record, field, round(value, 6))

    def _count_given(self, event: Event, source: Contribution, target: Contribution) -> None:
        subject = Name(event.subject or "")
        match event.kind:
            case "damage":
                source.damage += event.amount
                target.taken += event.amount
            case "heal" | "revive":
                source.healing += event.amount
            case "absorb" | "block" if event.details["credit"]:
                self.given[event.details["credit"]].prevented += event.amount
            case "intercept":
                target.prevented += event.amount
            case "control":
                source.control_s += event.amount
            case "interrupt":
                source.interrupts += 1
            case "apply" if "acting" in self._game.statuses[subject].prevents:
                # With diminishing returns on, the `control` event has the time that was new.
                source.control_s += 0 if self._game.control else event.amount
            case "apply" if source.side != target.side:
                source.setup += 1
            case "apply" if source is not target:
                source.boons += 1
            case "remove" if "cut_s" in event.details and event.details["credit"]:
                giver = self.given[event.details["credit"]]
                giver.control_s = max(giver.control_s - event.details["cut_s"], 0)
            case "gain" if not self._game.pools[subject].quiet:
                if event.cause is not None and self._events[event.cause].kind == "fizzle":
                    source.resource_spent -= event.amount
                else:
                    source.resource_given += event.amount
            case "spend" if source is target and not self._game.pools[subject].quiet:
                source.resource_spent += event.amount

    def _count_wasted(self, event: Event, source: Waste) -> None:
        source.overkill += event.details.get("overkill", 0)
        source.barrier += event.details.get("wasted", 0)
        if event.kind == "expire":
            source.barrier += event.details.get("unused", 0)
        # On a plane, being out of range is no waste but the walk to the fight.
        for ability, reason in () if self._game.plane else event.details.get("passed", ()):
            source.unreachable += reason == "NO_TARGET" and (source.unit, ability) in self._hostile
        match event.kind:
            case "overheal":
                source.overheal += event.amount
            case "fizzle":
                source.fizzles += 1
            case "refuse" if "filter" in event.details and "command" not in event.details:
                source.unreachable += 1
            case "dormant":
                source.dormant.append(event.subject or "")
