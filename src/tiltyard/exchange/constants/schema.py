"""The columns of each kind's table. No name here is a keyword of any target language."""

from collections.abc import Collection, Mapping

from tiltyard.exchange.constants import kinds
from tiltyard.exchange.constants.model import Choice, Kind, Many, Maybe, Scalar, Shape, Type
from tiltyard.packs.format.content import Status
from tiltyard.packs.format.effects import VERBS
from tiltyard.packs.format.shapes import fields_of

TEXT, FLAG, WHOLE, NUMBER, FIGURE = Scalar
Columns = dict[str, Type]

PLUGIN = "plugin"
ABILITY_TIMES = ("cooldown", "first_use", "windup", "cast", "channel", "every", "delay", "recovery")
LOOKUP_MODES = ("keyed", "stepped", "interpolated")


def _list_of(name: str, /, **columns: Type) -> Many:
    return Many(Shape(name, columns))


def shapes_for(present: Collection[Kind], unit: str, *, graded: bool) -> dict[Kind, Shape]:
    """`unit` ends the name of each time. Items that are `graded` have their figures by grade."""
    columns = _columns(unit, graded=graded)
    return {
        kind: Shape(kind.singular, _kept({"key": kind, "name": TEXT, **columns[kind]}, present))
        for kind in present
    }


def _columns(unit: str, *, graded: bool) -> dict[Kind, Columns]:
    maybe, tags = Maybe(FIGURE), Many(kinds.TAG)
    numbers = _list_of("number", number=TEXT, value=FIGURE)
    amounts = _list_of("pool_amount", pool=kinds.POOL, amount=FIGURE)
    modifiers = _list_of("modifier", stat=kinds.STAT, add=FIGURE, scale=FIGURE)
    attributes = _list_of("attribute_value", attribute=kinds.ATTRIBUTE, value=TEXT)
    verb = Choice("verb", (*(word for word in VERBS if word != "do"), PLUGIN))
    effect: Columns = {"verb": verb, "subject": TEXT, "amount": maybe, f"time_{unit}": maybe}
    effect |= {"stacks": Maybe(WHOLE), "tags": tags}
    effects = _list_of("effect", **effect, to=TEXT, condition=TEXT, details=TEXT)
    hook: Columns = {"hook": WHOLE, "trigger": TEXT, "condition": TEXT, "every_nth": WHOLE}
    hook |= {"once": FLAG, f"cooldown_{unit}": FIGURE, "adjusts": numbers, "effects": effects}
    hooks = _list_of("hook", **hook)
    patch: Columns = {"patch": WHOLE, "ability": TEXT, f"cooldown_{unit}": maybe, "range": maybe}
    patches = _list_of("patch", **patch, tags=tags, adds=numbers, inputs=numbers, effects=effects)

    described: Columns = {"about": TEXT}
    tagged: Columns = {**described, "tags": tags, "attributes": attributes}
    barring: Columns = {"prevents": Many(TEXT), "silences": Many(TEXT), "immune": Many(TEXT)}
    carried: Columns = {"numbers": numbers, "modifiers": modifiers, f"every_{unit}": maybe}
    carried |= {"effects": effects, "hooks": hooks}
    worn: Columns = {**carried, "patches": patches}
    worn = {"grades": _list_of("grade", grade=WHOLE, **worn)} if graded else worn
    gear: Columns = {**tagged, **barring, "requires": TEXT}
    return {
        kinds.STAT: {**described, "initial": FIGURE, "min": maybe, "max": maybe, "percent": FLAG},
        kinds.TAG: {},
        kinds.ATTRIBUTE: {"choices": Many(TEXT)},
        kinds.POOL: dict.fromkeys(("min", "max", "start", "regen"), FIGURE),
        kinds.COOLDOWN: {f"time_{unit}": FIGURE},
        kinds.STATUS: {
            **tagged,
            f"duration_{unit}": maybe,
            **({"counts_turns": FLAG} if unit == "rounds" else {}),
            "stacking": Choice("stacking", fields_of(Status)["stacking"].shape.parts),
            "max_stacks": Maybe(WHOLE),
            "magnitude": maybe,
            **barring,
            **carried,
            **dict.fromkeys(("on_apply", "on_expire", "on_end"), effects),
        },
        kinds.PASSIVE: {**tagged, **barring, **carried},
        kinds.REACTION: {
            **described,
            **dict.fromkeys(("of", "meets", "condition"), TEXT),
            "consumes": Many(TEXT),
            "adjusts": numbers,
            "effects": effects,
        },
        kinds.ABILITY: {
            **tagged,
            **{f"{time}_{unit}": FIGURE for time in ABILITY_TIMES},
            **dict.fromkeys(("range", "min_range", "speed"), maybe),
            "charges": WHOLE,
            "shares": Many(kinds.COOLDOWN),
            **dict.fromkeys(("target", "area", "condition"), TEXT),
            "costs": amounts,
            "gains": amounts,
            **dict.fromkeys(("numbers", "inputs", "per_use", "per_target"), numbers),
            "effects": effects,
        },
        kinds.PROPERTY: {"min": WHOLE, "max": WHOLE, "initial": FIGURE},
        kinds.SLOT: {**described, "host": Maybe(kinds.SLOT), "hotkey": Maybe(kinds.HOTKEY)},
        kinds.HOTKEY: {},
        kinds.ITEM: {
            **gear,
            "slots": Many(kinds.SLOT),
            "blocks": Many(kinds.SLOT),
            "price": NUMBER,
            "offers": _list_of("offer", hotkey=kinds.HOTKEY, ability=kinds.ABILITY, requires=TEXT),
            "ratings": _list_of("rating", rating=TEXT, min=FIGURE, max=FIGURE),
            **worn,
        },
        kinds.SET: {**gear, "of": TEXT, "pieces": WHOLE, **worn},
        kinds.LOT: {**described, "item": kinds.ITEM, "quality": NUMBER, "price": NUMBER},
        kinds.STATION: described,
        kinds.BRANCH: described,
        kinds.TALENT: {
            **described,
            "branch": kinds.BRANCH,
            "needs": WHOLE,
            "grant": Maybe(kinds.ABILITY),
            "passive": Maybe(kinds.PASSIVE),
            "patches": patches,
        },
        kinds.UNIT: {
            **tagged,
            "abilities": Many(kinds.ABILITY),
            "passives": Many(kinds.PASSIVE),
            "talents": Many(kinds.TALENT),
            "wears": _list_of("worn", slot=kinds.SLOT, item=kinds.ITEM, grade=Maybe(WHOLE)),
            "stats": _list_of("stat_value", stat=kinds.STAT, value=NUMBER),
            "pools": _list_of("pool_value", pool=kinds.POOL, value=NUMBER),
            "hooks": hooks,
        },
        kinds.TERRAIN: {**described, "tags": tags},
        kinds.FORMATION: {**described, "status": kinds.STATUS},
        kinds.DIRECTIVE: {**described, "tags": tags, "effects": effects},
        kinds.REST: {**described, "effects": effects},
        kinds.LOOKUP: {
            "mode": Choice("lookup_mode", LOOKUP_MODES),
            "fallback": Maybe(NUMBER),
            "points": _list_of("point", first=TEXT, second=TEXT, at=Maybe(NUMBER), value=NUMBER),
        },
        kinds.PARAMETER: {"value": FIGURE},
        kinds.FORMULA: {**described, "takes": Many(TEXT), "value": FIGURE},
    }


def _kept(columns: Mapping[str, Type], present: Collection[Kind]) -> Columns:
    """Without those that could only name entries of a kind that the game lacks."""
    return {name: kept for name, type in columns.items() if (kept := _pruned(type, present))}


def _pruned(type: Type, present: Collection[Kind]) -> Type | None:
    match type:
        case Kind():
            return type if type in present else None
        case Maybe(inner) | Many(inner):
            kept = _pruned(inner, present)
            return kept and type.__class__(kept)
        case Shape(name, columns):
            needs = (each for each in columns.values() if isinstance(each, Kind))
            possible = all(kind in present for kind in needs)
            return Shape(name, _kept(columns, present)) if possible else None
    return type
