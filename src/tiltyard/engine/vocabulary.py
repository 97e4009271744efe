"""The closed lists that rules, journals and front ends share: triggers, events and reasons."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tiltyard.engine.chance import key_of


@final
class Subject:
    """What an event is about: an ability, a status, a pool, a filter.

    `words` are the cells of its name and tags; `row` is its line in the tallies.
    """

    def __init__(self, name: str, words: list[int], row: i64) -> None:
        self.name: Final = name
        self.key: Final = key_of(name)
        self.words: Final = vec[i64](words)
        self.row: Final = row

    def has(self, word: i64) -> bool:
        return word in self.words

    def has_any(self, words: vec[i64]) -> bool:
        for word in words:  # noqa: SIM110 - compiles to a plain loop
            if word in self.words:
                return True
        return False


NOTHING: Final = Subject("", [], 0)

TRIGGERS: Final[dict[str, "Trigger"]] = {}


@final
class Trigger:
    """A moment that a hook can wait for. `derived` is whether other hooks' doings count."""

    def __init__(self, name: str, meaning: str, *, derived: bool = False) -> None:
        self.name: Final = name
        self.meaning: Final = meaning
        self.derived: Final = derived
        self.bit: Final[i64] = 1 << len(TRIGGERS)
        TRIGGERS[name] = self


def _trigger(name: str, meaning: str, *, derived: bool = False) -> i64:
    return Trigger(name, meaning, derived=derived).bit


BEFORE_TARGET: Final = _trigger("before_target", "it is about to score a candidate")
BEFORE_DAMAGE: Final = _trigger("before_damage", "its hit is about to be calculated")
BEFORE_DAMAGED: Final = _trigger("before_damaged", "a hit on it is about to be calculated")
BEFORE_HEAL: Final = _trigger("before_heal", "its heal is about to be calculated")
ADJUSTING: Final = BEFORE_TARGET | BEFORE_DAMAGE | BEFORE_DAMAGED | BEFORE_HEAL
ON_START: Final = _trigger("on_start", "the fight starts, or it arrives", derived=True)
ON_COMPLETE: Final = _trigger("on_cast_complete", "its action takes effect")
ON_TURN_END: Final = _trigger("on_turn_end", "its turn ends")
ON_ROUND_START: Final = _trigger("on_round_start", "a round starts")
ON_ROUND_END: Final = _trigger("on_round_end", "a round ends")
ON_REST: Final = _trigger("on_rest", "its side rests between two fights")
ON_HURT: Final = _trigger("on_hurt", "a step ends in which it lost HP", derived=True)

# What an event's amount counts.
COUNT: Final = 0
HEALTH: Final = 1
TIME: Final = 2
POOL: Final = 3
FINE: Final = 4  # ten-thousandths

# Columns of the tallies.
UNTALLIED: Final = -1
USES: Final = 0
DAMAGE_DEALT: Final = 1
HEALING_DONE: Final = 2
TALLY_COLUMNS: Final = 3

EVENT_KINDS: Final[dict[str, "EventKind"]] = {}


@final
class EventKind:
    """One sort of event, with the triggers it sets off on each party to it."""

    def __init__(
        self,
        name: str,
        measure: i64 = COUNT,
        *,
        column: i64 = UNTALLIED,
        source: i64 = 0,
        target: i64 = 0,
        allies: i64 = 0,
        enemies: i64 = 0,
    ) -> None:
        self.name: Final = name
        self.key: Final = key_of(name)
        self.measure: Final = measure
        self.column: Final = column
        self.on_source: Final = source
        self.on_target: Final = target
        self.on_allies: Final = allies
        self.on_enemies: Final = enemies
        self.triggers: Final = source | target | allies | enemies
        self.code: Final[i64] = len(EVENT_KINDS)
        self.bit: Final[i64] = 1 << len(EVENT_KINDS) % 62  # for quick tests, so some may share one
        EVENT_KINDS[name] = self


START: Final = EventKind("start")
ARRIVE: Final = EventKind("arrive")
ANNOUNCE: Final = EventKind("announce")
USE: Final = EventKind(
    "use",
    TIME,
    column=USES,
    source=_trigger("after_target", "it reserves a target")
    | _trigger("before_cast", "it starts an action"),
    target=_trigger("on_targeted", "an action is aimed at it"),
)
ROUND: Final = EventKind("round")
INITIATIVE: Final = EventKind("initiative", FINE)
TURN: Final = EventKind("turn", source=_trigger("on_turn_start", "its turn starts"))
OF_TURNS: Final = TURN.on_source | ON_TURN_END | ON_ROUND_START | ON_ROUND_END
SKIP: Final = EventKind("skip")
WAVE: Final = EventKind("wave")
CLEAR: Final = EventKind("clear")
REST: Final = EventKind("rest")
REPORT: Final = EventKind(
    "report",
    HEALTH,
    source=_trigger("on_report", "its effect reports a word"),
    target=_trigger("on_reported", "a word is reported of it"),
)
RESET: Final = EventKind("reset", TIME)
GROW: Final = EventKind("grow")
TRANSFORM: Final = EventKind(
    "transform", target=_trigger("on_transform", "it changes form", derived=True)
)
SUMMON: Final = EventKind(
    "summon",
    target=_trigger("on_summoned", "it is summoned", derived=True),
    allies=_trigger("on_ally_summoned", "an ally is summoned", derived=True),
)
WAIT: Final = EventKind("wait")
COMPLETE: Final = EventKind("complete", source=ON_COMPLETE)
RETARGET: Final = EventKind("retarget")
FIZZLE: Final = EventKind("fizzle", TIME, source=_trigger("on_fizzle", "its action fizzles"))
INTERRUPT: Final = EventKind(
    "interrupt",
    source=_trigger("on_interrupt", "it interrupts an action"),
    target=_trigger("on_interrupted", "its action is interrupted"),
)
DAMAGE: Final = EventKind(
    "damage",
    HEALTH,
    column=DAMAGE_DEALT,
    source=_trigger("after_damage", "its hit lands"),
    target=_trigger("on_damaged", "a hit lands on it"),
    allies=_trigger("on_ally_damaged", "a hit lands on an ally"),
)
INTERCEPT: Final = EventKind(
    "intercept", HEALTH, target=_trigger("on_intercept", "it takes part of a hit for an ally")
)
BLOCK: Final = EventKind("block", HEALTH, target=_trigger("on_block", "it blocks a hit"))
ABSORB: Final = EventKind("absorb", HEALTH)
BREAK: Final = EventKind(
    "break",
    source=_trigger("on_break", "it uses up a unit's barrier or last block"),
    target=_trigger("on_broken", "its barrier or last block is used up"),
)
HEAL: Final = EventKind(
    "heal",
    HEALTH,
    column=HEALING_DONE,
    source=_trigger("after_heal", "its heal lands"),
    target=_trigger("on_healed", "a heal lands on it"),
)
OVERHEAL: Final = EventKind(
    "overheal", HEALTH, source=_trigger("on_overheal", "its heal exceeds the HP missing")
)
BARRIER: Final = EventKind("barrier", HEALTH, source=_trigger("on_barrier", "it grants a barrier"))
ON_STATUS_GAIN: Final = _trigger("on_status_gain", "a status lands on it")
APPLY: Final = EventKind(
    "apply", TIME, source=_trigger("on_status_apply", "its status lands"), target=ON_STATUS_GAIN
)
PULSE: Final = EventKind("pulse")
ON_STATUS_EXPIRE: Final = _trigger("on_status_expire", "a status on it runs out")
ON_STATUS_END: Final = _trigger("on_status_end", "a status on it ends, for any reason")
EXPIRE: Final = EventKind("expire", target=ON_STATUS_EXPIRE | ON_STATUS_END)
REMOVE: Final = EventKind("remove", target=ON_STATUS_END)
DORMANT: Final = EventKind("dormant")
HOOK: Final = EventKind("hook")
REACT: Final = EventKind("react")
CONTROL: Final = EventKind("control", TIME, source=_trigger("on_control", "it disables a unit"))
GAIN: Final = EventKind("gain", POOL, target=_trigger("on_gain", "one of its pools rises"))
SPEND: Final = EventKind("spend", POOL)
SHIFT: Final = EventKind(
    "shift",
    target=_trigger("on_shift", "it moves willingly"),
    enemies=_trigger("on_enemy_shift", "an enemy moves willingly"),
)
DISPLACE: Final = EventKind("displace", target=_trigger("on_forced_move", "it is pushed or pulled"))
KNOCK: Final = EventKind("knock", target=DISPLACE.on_target)
COLLIDE: Final = EventKind(
    "collide",
    source=_trigger("on_slam", "its push or pull is stopped short"),
    target=_trigger("on_collide", "it is pushed or pulled into something"),
)
LAY: Final = EventKind("lay")
WRECK: Final = EventKind("wreck")
FADE: Final = EventKind("fade")
EDGE: Final = EventKind("edge")
ENGAGE: Final = EventKind("engage", source=_trigger("on_engage", "it takes a new foe"))
PHASE: Final = EventKind(
    "phase", TIME, source=_trigger("on_phase", "it enters a phase of engagement", derived=True)
)
EVIDENCE: Final = EventKind("evidence")
SEARCH: Final = EventKind("search")
LEAVE: Final = EventKind("leave")
STAGE: Final = EventKind("stage")
LAUNCH: Final = EventKind("launch")
SETBACK: Final = EventKind("setback", TIME)
EXPOSE: Final = EventKind(
    "expose",
    target=_trigger("on_lane_exposed", "it loses its protector", derived=True),
    allies=_trigger("on_ally_exposed", "an ally loses its protector", derived=True),
)
FALL: Final = EventKind(
    "fall",
    source=_trigger("on_kill", "it fells a unit", derived=True),
    target=_trigger("on_down", "it falls", derived=True),
    allies=_trigger("on_ally_down", "an ally falls", derived=True),
    enemies=_trigger("on_enemy_down", "an enemy falls", derived=True),
)
LOST: Final = EventKind("lost")
REVIVE: Final = EventKind(
    "revive",
    HEALTH,
    source=_trigger("on_rescue", "it revives a unit"),
    target=_trigger("on_rescued", "it is revived"),
)
DIRECTIVE: Final = EventKind("directive")
STANDING_ORDER: Final = EventKind("standing_order")
EARN: Final = EventKind("earn")
CHARGE: Final = EventKind("charge")
REVEAL: Final = EventKind("reveal")
RETREAT: Final = EventKind("retreat", TIME)
SHUTDOWN: Final = EventKind(
    "shutdown", target=_trigger("on_shutdown", "a part of it can no longer run", derived=True)
)
RESTART: Final = EventKind("restart")
BROWNOUT: Final = EventKind(
    "brownout",
    FINE,
    target=_trigger("on_brownout", "a part of it falls short of power", derived=True),
)
RESTORE: Final = EventKind("restore", FINE)
OPERATE: Final = EventKind("operate")
REFUSE: Final = EventKind("refuse")
END: Final = EventKind("end")
LOADOUT: Final = EventKind("loadout")
