"""Events in words."""

from msgspec import structs

from tiltyard.engine.reasons import REASONS
from tiltyard.packs.format.content import Ability
from tiltyard.packs.format.effects import Damage, Heal, Move, all_of
from tiltyard.packs.format.expansion import Pause
from tiltyard.packs.format.game import Game
from tiltyard.packs.format.values import Name
from tiltyard.packs.linking.statuses import RULES
from tiltyard.play.events import Event, figure, wins
from tiltyard.play.fight import Fight
from tiltyard.play.views import tier_name

_ROUTINE = {
    "start",
    "pulse",
    "complete",
    "hook",
    "absorb",
    "overheal",
    "control",
    "gain",
    "spend",
    "turn",
    "launch",
}
_BY_A_HOOK = {"hook", "damage", "heal", "overheal", "grow", "fall", "refuse", "barrier"}
_SENTENCES = {
    "start": "the fight starts",
    "arrive": "{target} arrives",
    "wait": "{source} has nothing to do",
    "complete": "{source} completes {subject}",
    "retarget": "{source} turns {subject} on {target}, having lost its first target: {reason}",
    "fizzle": "{source}'s {subject} fizzles: {reason}",
    "interrupt": "{source} interrupts {target}'s {subject}",
    "intercept": "{target} steps in front of {for} for {amount}",
    "block": "{target} blocks {source}'s {subject} ({amount})",
    "absorb": "{target}'s {subject} soaks {amount}",
    "break": "{source} breaks {target}'s {subject}",
    "overheal": "{amount} of {source}'s {subject} is more than {target} was missing",
    "pulse": "{source}'s {subject} pulses on {target}",
    "expire": "{subject} wears off {target}",
    "remove": "{target} loses {subject}",
    "dormant": "{source}'s {subject} is dormant: an ally has the same unique effect",
    "hook": "{source}'s {subject} fires",
    "control": "{target} is disabled for {span} more",
    "gain": "{target} gains {amount} {subject}, to {level}",
    "spend": "{target} loses {amount} {subject}, to {level}",
    "shift": "{target} moves from {from} to {to}",
    "displace": "{source} forces {target} from {from} to {to}",
    "expose": "{target} is exposed in lane {amount}, no longer covered by {source}",
    "fall": "{target} falls to {source}'s {subject}",
    "directive": "{source} orders {subject} on {target}",
    "earn": "{target}'s command meter gains {amount} for {subject}, to {meter}",
    "charge": "{source} earns a command charge",
    "retreat": "{source} begins to retreat, which takes {span}",
    "round": "round {amount} begins",
    "initiative": "{source} has initiative {amount}",
    "turn": "{source}'s turn begins",
    "skip": "{source} cannot act, and loses its turn",
    "wave": "fight {amount} of the gauntlet begins",
    "clear": "fight {amount} of the gauntlet is won",
    "rest": "{source} rests: {subject}",
    "transform": "{target} becomes {subject}",
    "summon": "{source} summons {target}",
    "engage": "{source} turns on {target}",
    "edge": "{target} meets the edge",
    "react": "{source} sets off {subject} on {target}",
    "collide": "{source}'s {subject} slams {target} into something",
    "wreck": "the {subject} at {at} is wrecked",
    "fade": "the {subject} at {at} fades",
    "shutdown": "{target}'s {subject} shuts down: {reason}",
    "restart": "{target}'s {subject} can run again",
    "restore": "{target}'s {subject} has all the power that it asks for again",
    "loadout": "{source} changes into the loadout {subject}",
    "leave": "{source} leaves the fight",
    "stage": "stage {amount} begins, and every pursuer starts afresh",
}
_PHASES = {
    "available": "{source} is available again",
    "pursue": "{source} pursues{foe}, for {span} at most",
    "fight": "{source} is fighting{foe}",
    "breakoff": "{source} breaks off for {span}",
}
_EVIDENCE = {
    "sighted": "{source} sights {target}",
    "lost": "{source} loses sight of {target}",
    "reported": "{source} hears from an ally roughly where {target} is",
    "alerted": "{source} is alerted to roughly where {target} is",
}
_SEARCHES = {
    "wall": "{source} searches behind a wall for {target} (viewpoint {amount})",
    "prediction": "{source} searches where {target} may have gone (viewpoint {amount})",
    "inspection": "{source} looks about for {target} (inspection {amount})",
    "stop": "{source} stops searching: {reason}",
}
_BY_SUBJECT = {"phase": _PHASES, "evidence": _EVIDENCE, "search": _SEARCHES}
HAS_LEFT = "the unit has left the fight"


def why(reason: str, event: Event | None = None) -> str:
    """A reason's meaning and its code, with whatever the event adds."""
    details = event.details if event else {}
    meaning = REASONS[reason].meaning
    if "filter" in details:
        meaning = f"the filter `{details['filter']}` rejects the target"
    if "chain" in details:
        meaning += f", through {' -> '.join(details['chain'])}"
    return f"{meaning} ({reason})"


def outcome_of(fight: Fight) -> str:
    outcome = wins(fight.winner) if fight.winner else "A draw" if fight.over else "Unfinished"
    return f"{outcome} at {fight.moment(fight.time_s)}"


def decimals_of(fight: Fight) -> int:
    """How many it takes to tell the time of one step from the next."""
    return max(len(figure(float(fight.stage.symbols.step)).partition(".")[2]), 1)


def has_left(fight: Fight, name: str | None, step: int) -> bool:
    """By this step. The engine counts one that has left as down, which would mislead a reader."""
    given = (each["do"] for each in fight.commands)
    if "leave" not in {*given, *(each.do for each in fight.stage.scenario.commands)}:
        return False
    return any(e.kind == "leave" and e.source == name and e.step <= step for e in fight.events)


def _because(event: Event, fight: Fight) -> str:
    if event.reason == "DOWNED" and any(
        has_left(fight, name, event.step) for name in (event.source, event.target)
    ):
        return f"{HAS_LEFT} ({event.reason})"
    return why(event.reason or "", event)


def is_footwork(ability: Ability) -> bool:
    """Whether it is how a unit gets about on tiles: a plain step, with no cooldown."""
    steps = (isinstance(effect, Move) and effect.move == "walk" for effect in ability.effects)
    return bool(ability.effects) and all(steps) and ability.cooldown is None


def _formation_of(event: Event, game: Game) -> str | None:
    """The one that a unit is joining or leaving. Being cleared by a fall has a cause."""
    named = (name for name, each in game.formations.items() if each.status == event.subject)
    return next(named, None) if event.cause is None else None


def is_routine(event: Event, game: Game) -> bool:
    """Whether a short telling can leave the event out, because another one implies it."""
    if event.kind in ("use", "shift") or event.reason == "OCCUPIED":
        mover = game.abilities.get(Name(event.subject or ""))
        if mover and is_footwork(mover):
            return True
    if event.kind == "use":
        ability = game.abilities[Name(event.subject or "")]
        plain_hit = any(isinstance(effect, Damage | Heal) for effect in all_of(ability.effects))
        return plain_hit and not (ability.telegraph or ability.cast or ability.channel)
    if event.kind in ("apply", "remove", "expire"):
        status = game.statuses[Name(event.subject or "")]
        cleared_by_a_fall = event.kind == "remove" and event.source == event.target
        return (cleared_by_a_fall or status.absorbs is not None) and not _formation_of(event, game)
    if event.kind == "report":
        return "quiet" in event.details
    if event.kind == "search":
        # Its start and its end are told, unless a sighting or a Breakoff tells of that.
        starts = event.subject in ("wall", "prediction") and event.amount == 1
        return not starts and event.reason in (None, "FOUND", "PURSUIT_EXPIRED")
    if event.kind == "wait":
        # Standing idle, walking, or waiting on a capacitor is usual there.
        return bool(game.line or game.plane or game.power)
    return event.kind in _ROUTINE or (event.kind == "heal" and not event.amount)


def _called(subject: str, fight: Fight) -> str:
    """A unit's own hooks bear the name of its kind, and "wolf's wolf" reads badly."""
    game = fight.pack.game
    named = subject in game.abilities or subject in game.statuses or subject in game.passives
    return "hook" if (subject in game.units or subject == RULES) and not named else subject


def sentence(event: Event, fight: Fight, *, in_full: bool = False) -> str:
    """Only `in_full` does it show the flags that the pack keeps `quiet`."""
    game = fight.pack.game
    if event.flags and not in_full:
        told = tuple(flag for flag in event.flags if flag not in game.hit.quiet)
        event = structs.replace(event, flags=told)
    if event.kind in ("apply", "remove") and (formation := _formation_of(event, game)):
        verb = "takes a place in" if event.kind == "apply" else "is no longer in"
        return f"{event.target} {verb} the {formation} formation"
    if event.subject and event.kind in _BY_A_HOOK:
        event = structs.replace(event, subject=_called(event.subject, fight))
    special = _SPECIAL.get(event.kind)
    if special is not None:
        return special(event, fight)
    details = {k: figure(v) if isinstance(v, int | float) else v for k, v in event.details.items()}
    by_subject = _BY_SUBJECT.get(event.kind)
    return (by_subject[event.subject or ""] if by_subject else _SENTENCES[event.kind]).format(
        foe="" if event.target == event.source else f" {event.target}",
        source=event.source or "the field",
        target=event.target,
        subject=event.subject,
        amount=figure(event.amount),
        span=fight.span(event.amount),
        reason=event.reason and _because(event, fight),
        **details,
    )


def _use(event: Event, fight: Fight) -> str:
    ability = fight.pack.game.abilities[Name(event.subject or "")]
    if isinstance(ability, Pause):
        return f"{event.source} waits"
    aimed = "" if event.target == event.source else f" on {event.target or 'the ground'}"
    if not event.amount:
        return f"{event.source} uses {event.subject}{aimed}"
    if "area" in event.details:
        aimed += f", covering {', '.join(event.details['area']) or 'no one'}"
    if not ability.telegraph:
        takes = f"a {ability.channel} channel" if ability.channel else fight.span(event.amount)
        return f"{event.source} begins {event.subject}{aimed} ({takes})"
    shown = fight.pack.game.abilities[ability.fake.poses_as] if ability.fake else ability
    notes = [", ".join(shown.tags), answer_to(shown)]
    if ability.fake:
        notes.append(f"a fake, with this tell: {ability.fake.tell}")
    name = ability.fake.poses_as if ability.fake else event.subject
    lands = fight.moment(round(event.time_s + event.amount, 6))
    told = "; ".join(filter(None, notes))
    return f"{event.source} telegraphs {name}{aimed}, to land at {lands} ({told})"


def answer_to(ability: Ability) -> str:
    return "can be interrupted" if ability.can_be_interrupted else "cannot be interrupted"


def _reset(event: Event, fight: Fight) -> str:
    when = f"{fight.span(event.amount)} sooner" if event.amount else "again"
    return f"{event.target}'s {event.subject} is ready {when}"


def _lay(event: Event, fight: Fight) -> str:
    who, at, across = event.source or "the field", event.details["at"], 2 * event.amount + 1
    if "was" in event.details:
        return f"{who} turns the {event.details['was']} at {at} into {event.subject}"
    where = f"over {across} by {across} tiles around {at}" if event.amount else f"at {at}"
    return f"{who} lays {event.subject} {where}"


def _doer(event: Event) -> str:
    """Terrain that came with the map is no one's."""
    return f"{event.source}'s {event.subject}" if event.source else str(event.subject)


def _hit(event: Event, fight: Fight) -> str:
    details, verb = event.details, "hits" if event.kind == "damage" else "heals"
    notes = [*event.flags]
    notes += [
        f"{figure(details[key])} {key}" for key in ("absorbed", "overkill") if details.get(key)
    ]
    extra = f" ({', '.join(notes)})" if notes else ""
    left = figure(details["hp"])
    whom = (
        f"{event.target} {times} times" if (times := details.get("times", 1)) > 1 else event.target
    )
    return f"{_doer(event)} {verb} {whom} for {figure(event.amount)}{extra}, leaving {left}"


def _barrier(event: Event, fight: Fight) -> str:
    wasted = event.details["wasted"]
    extra = f" ({figure(wasted)} over the cap)" if wasted else ""
    return f"{_doer(event)} shields {event.target} for {figure(event.amount)}{extra}"


def _apply(event: Event, fight: Fight) -> str:
    stacks = event.details["stacks"]
    name = f"{event.subject} x{stacks}" if stacks > 1 else event.subject
    span = fight.span(event.amount)
    if event.details.get("in_turns"):
        span = span.replace("round", "turn")
    lasting = f" for {span}" if event.amount else ""
    giver = f" from {event.source}" if event.source not in (event.target, None) else ""
    return f"{event.target} has {name}{giver}{lasting}"


def _refuse(event: Event, fight: Fight) -> str:
    alone = event.target in (event.source, None)
    if event.reason == "NO_ROUTE" and "command" not in event.details:
        toward = "" if alone else f" on its way to {event.target}"
        return f"{event.source} is blocked{toward}: {why(event.reason)}"
    aimed = "" if alone else f" on {event.target}"
    return f"{_doer(event)}{aimed} fails: {_because(event, fight)}"


def _report(event: Event, fight: Fight) -> str:
    aimed = "" if event.target == event.source else f" on {event.target}"
    return f"{event.source}'s {_called(event.details['of'], fight)}{aimed}: {event.subject}"


def _launch(event: Event, fight: Fight) -> str:
    return f"{event.source}'s {event.subject} is on its way to {event.target or 'the ground'}"


def _knock(event: Event, fight: Fight) -> str:
    how = "pulls {} in" if event.details["pulled"] else "knocks {} back"
    return f"{event.source}'s {event.subject} {how.format(event.target)}"


def _setback(event: Event, fight: Fight) -> str:
    how = "cut short" if event.details["channel"] else "held up"
    return f"{event.target}'s {event.subject} is {how} by {fight.span(event.amount)}"


def _grow(event: Event, fight: Fight) -> str:
    changes = ", ".join(f"{by:+g} {stat}" for stat, by in event.details["by"].items())
    return f"{event.source}'s {event.subject} gives {event.target} {changes} for good"


def _revive(event: Event, fight: Fight) -> str:
    whom = "" if event.source == event.target else f" {event.target}"
    return f"{event.source or 'the field'} gets{whom} up with {figure(event.amount)} HP"


def _lost(event: Event, fight: Fight) -> str:
    finisher = f", finished by {event.source}'s {event.subject}" if event.subject else ""
    return f"{event.target} is beyond rescue{finisher}"


def _announce(event: Event, fight: Fight) -> str:
    timeline = {**fight.pack.game.timeline, **fight.stage.scenario.timeline}
    return str(timeline[Name(event.subject or "")].about or event.subject)


def _reveal(event: Event, fight: Fight) -> str:
    plan = f"{event.subject} on {event.target}" if event.subject else "nothing"
    return f"{event.source}'s next action is {plan}"


def _standing_order(event: Event, fight: Fight) -> str:
    return f"{event.source} turns its standing order {'on' if event.amount else 'off'}"


def _brownout(event: Event, fight: Fight) -> str:
    share = f"{min(max(event.amount, 0.01), 0.99):.0%}" if event.amount else "none"
    return (
        f"{event.target}'s {event.subject} browns out, with {share} of the power that it asks for"
    )


def _operate(event: Event, fight: Fight) -> str:
    ((setting, value),) = event.details["set"].items()
    whose = "its" if event.source == event.target else f"{event.target}'s"
    who, part = event.source or "the field", f"{whose} {event.subject}"
    if setting == "tier":
        return f"{who} moves {part} to the {tier_name(fight.pack.game, value)} tier"
    if setting == "throttle":
        return f"{who} throttles {part} to {figure(100 * value)}%"
    return f"{who} turns {'on' if value else 'off'} the heat override of {part}"


def _end(event: Event, fight: Fight) -> str:
    result = wins(event.source) if event.source else "a draw"
    return f"{result}: {REASONS[event.reason or ''].meaning}"


_SPECIAL = {
    "use": _use,
    "reset": _reset,
    "lay": _lay,
    "damage": _hit,
    "heal": _hit,
    "barrier": _barrier,
    "apply": _apply,
    "refuse": _refuse,
    "report": _report,
    "grow": _grow,
    "launch": _launch,
    "knock": _knock,
    "setback": _setback,
    "revive": _revive,
    "lost": _lost,
    "announce": _announce,
    "reveal": _reveal,
    "standing_order": _standing_order,
    "brownout": _brownout,
    "operate": _operate,
    "end": _end,
}
