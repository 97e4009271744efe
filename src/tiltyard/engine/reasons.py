"""Why something did not happen, and why a fight ended. Each refusal gives exactly one."""

from typing import Final, final

from mypy_extensions import i64

from tiltyard.engine.chance import key_of

REASONS: Final[dict[str, "Reason"]] = {}


@final
class Reason:
    def __init__(self, name: str, meaning: str) -> None:
        self.name: Final = name
        self.meaning: Final = meaning
        self.code: Final = i64(key_of(name) >> 32)
        REASONS[name] = self


DOWNED: Final = Reason("DOWNED", "the unit is down")
ABSENT: Final = Reason("ABSENT", "the unit has not arrived, or is gone")
NOT_DOWN: Final = Reason("NOT_DOWN", "the unit is not waiting for a rescue")
NOT_WAITING: Final = Reason("NOT_WAITING", "the unit has already arrived")
DISABLED: Final = Reason("DISABLED", "a status stops it from acting")
BUSY: Final = Reason("BUSY", "it is in the middle of an action")
RECOVERING: Final = Reason("RECOVERING", "it is recovering from its last action")
NOT_READY: Final = Reason("NOT_READY", "its readiness is not full")
SILENCED: Final = Reason("SILENCED", "a status forbids abilities with this tag")
ON_COOLDOWN: Final = Reason("ON_COOLDOWN", "the cooldown is running")
SHARED_COOLDOWN: Final = Reason("SHARED_COOLDOWN", "a cooldown that it shares is running")
NO_ACTION_LEFT: Final = Reason("NO_ACTION_LEFT", "the turn has no action of its kind left")
NOT_DRAWN: Final = Reason("NOT_DRAWN", "another weighted row was drawn")
UNAFFORDABLE: Final = Reason("UNAFFORDABLE", "it cannot pay the cost")
NOT_CHARGED: Final = Reason("NOT_CHARGED", "its capacitor is not full")
TOO_HOT: Final = Reason("TOO_HOT", "the item is too hot to run")
TOO_COLD: Final = Reason("TOO_COLD", "the item is too cold to run")
WORN_OUT: Final = Reason("WORN_OUT", "the item has no durability left")
NO_FUEL: Final = Reason("NO_FUEL", "what the item burns has run out")
SWITCHED_OFF: Final = Reason("SWITCHED_OFF", "the item's `runs` is false")
CONDITION: Final = Reason("CONDITION", "the condition is false")
NO_TARGET: Final = Reason("NO_TARGET", "there is no legal target")
OUTRANKED: Final = Reason("OUTRANKED", "an earlier priority row was usable")
NOT_IN_PRIORITY: Final = Reason("NOT_IN_PRIORITY", "no priority row uses it")
NOT_ORDERED: Final = Reason("NOT_ORDERED", "it waits for its player's orders")
NOT_EQUIPPED: Final = Reason("NOT_EQUIPPED", "it is in the kit, but not equipped")
SUPERSEDED: Final = Reason("SUPERSEDED", "a later order took its place")
WRONG_SIDE: Final = Reason("WRONG_SIDE", "the target is on the wrong side")
UNTARGETABLE: Final = Reason("UNTARGETABLE", "a status hides the target")
OUT_OF_RANGE: Final = Reason("OUT_OF_RANGE", "the target is too far away")
TOO_CLOSE: Final = Reason("TOO_CLOSE", "the target is too close")
OUT_OF_ARC: Final = Reason("OUT_OF_ARC", "the target is not in the arc ahead")
OUT_OF_SIGHT: Final = Reason("OUT_OF_SIGHT", "a wall is in the way")
NOT_ITS_FOE: Final = Reason("NOT_ITS_FOE", "the target is not the foe that it has engaged")
FILTERED: Final = Reason("FILTERED", "a filter rejects the target")

IMMUNE: Final = Reason("IMMUNE", "the target is immune")
RESISTED: Final = Reason("RESISTED", "the target resisted")
NOT_INTERRUPTIBLE: Final = Reason(
    "NOT_INTERRUPTIBLE", "it is not at a point at which it can be interrupted"
)
CONTROL_LIMIT: Final = Reason("CONTROL_LIMIT", "it has been disabled for as long as is allowed")
REVIVES_SPENT: Final = Reason("REVIVES_SPENT", "it has been revived as often as is allowed")
NO_ROOM: Final = Reason("NO_ROOM", "there is no room for another unit")
DERIVED: Final = Reason("DERIVED", "the event came from another hook")
ACTION_LIMIT: Final = Reason("ACTION_LIMIT", "it has fired as often as one action allows")
NOT_THE_NTH: Final = Reason("NOT_THE_NTH", "it fires only on every nth such event")
CASCADE_LIMIT: Final = Reason("CASCADE_LIMIT", "hooks have cascaded as far as the pack allows")

OVER_BUDGET: Final = Reason("OVER_BUDGET", "there are as many hooks or statuses as the pack allows")
ANCHORED: Final = Reason("ANCHORED", "it is anchored, or was forced already in this step")
ROOTED: Final = Reason("ROOTED", "it cannot move")
CAST_LOCK: Final = Reason("CAST_LOCK", "it is in a cast that cannot be interrupted")
OUT_OF_GRID: Final = Reason("OUT_OF_GRID", "there is no slot that way")
OCCUPIED: Final = Reason("OCCUPIED", "the place is taken or reserved")
NOT_ADJACENT: Final = Reason("NOT_ADJACENT", "the two units are not side by side")

PURSUIT_EXPIRED: Final = Reason("PURSUIT_EXPIRED", "its time for pursuing ran out")
NO_ROUTE: Final = Reason("NO_ROUTE", "there is no route to a free spot there")
TRAVEL_SPENT: Final = Reason("TRAVEL_SPENT", "it has searched as far as one attempt allows")
VIEWPOINTS_SPENT: Final = Reason("VIEWPOINTS_SPENT", "it has tried all the viewpoints allowed")
INSPECTIONS_SPENT: Final = Reason("INSPECTIONS_SPENT", "it has made all the inspections allowed")
SEARCH_DEADLINE: Final = Reason("SEARCH_DEADLINE", "its time for searching ran out")
EVIDENCE_EXPIRED: Final = Reason("EVIDENCE_EXPIRED", "what it knew is too old to go by")
PREDICTIONS_CHECKED: Final = Reason("PREDICTIONS_CHECKED", "it has checked every prediction")
NO_VIEWPOINT: Final = Reason("NO_VIEWPOINT", "no prediction that is left has a viewpoint")
FOUND: Final = Reason("FOUND", "it has a foe in sight again")
EVIDENCE_REPLACED: Final = Reason("EVIDENCE_REPLACED", "its foe is gone, or it has other news")

DUPLICATE: Final = Reason("DUPLICATE", "a command with this id was already given")
NOT_PREPARED: Final = Reason("NOT_PREPARED", "the directive was not prepared")
NO_CHARGE: Final = Reason("NO_CHARGE", "there is no charge to spend")
NOT_MASTERED: Final = Reason("NOT_MASTERED", "the scenario has a threat that is not mastered")
NEEDS_CONFIRMATION: Final = Reason(
    "NEEDS_CONFIRMATION", "the scenario has an enemy that calls for manual orders"
)
TRANSFORMED: Final = Reason("TRANSFORMED", "it is in another form")
ALREADY_WORN: Final = Reason("ALREADY_WORN", "it has that loadout on already")
TOO_EARLY: Final = Reason("TOO_EARLY", "it is too early")
ALREADY_RETREATING: Final = Reason("ALREADY_RETREATING", "the side is already retreating")

LAST_STANDING: Final = Reason("LAST_STANDING", "one side is left standing")
DOUBLE_WIPE: Final = Reason("DOUBLE_WIPE", "no side is left standing")
TIME_LIMIT: Final = Reason("TIME_LIMIT", "time ran out")
LULL: Final = Reason("LULL", "no one has been hit for as long as the pack allows")
OBJECTIVE_MET: Final = Reason("OBJECTIVE_MET", "the objective is met")
OBJECTIVE_FAILED: Final = Reason("OBJECTIVE_FAILED", "the objective has failed")
END_CONDITION: Final = Reason("END_CONDITION", "an end condition is met")
RETREATED: Final = Reason("RETREATED", "a side retreated")
