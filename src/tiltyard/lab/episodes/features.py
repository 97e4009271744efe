"""What agents see and earn where a pack does not say: the same kind of data that it could give."""

from tiltyard.engine.space.geometry import METRE
from tiltyard.lab.hands.keys import keys_of
from tiltyard.packs.format.agents import Feature
from tiltyard.packs.format.values import Expression, Name
from tiltyard.play.events import number
from tiltyard.play.fight import Fight

SCORE = Expression(
    "outcome + (allies.hp / max(allies.max_hp, 1) - enemies.hp / max(enemies.max_hp, 1)) / 2"
)
_LONG_WAIT = 10
"""In seconds or rounds. A longer one reads the same."""


def of_others(fight: Fight) -> dict[Name, Feature]:
    features = {
        "standing": Feature(value=Expression("1")),
        "max_hp": Feature(value=Expression("source.max_hp"), per=Expression("source.max_hp")),
        **{name: Feature(value=Expression(text)) for name, text in _of_anyone(fight).items()},
    }
    for axis, size in _sizes(fight).items():
        place = Expression(f"source.{axis}")
        features[axis] = Feature(value=place, relative=True, per=Expression(size))
    return {Name(name): feature for name, feature in features.items()}


def of_itself(fight: Fight, fighters: list[int]) -> dict[Name, Expression]:
    """All the `fighters` get the same features, so that one network can play them."""
    texts = {"time": time_used(fight), **_of_anyone(fight)}
    texts |= {axis: f"source.{axis} / {size}" for axis, size in _sizes(fight).items()}
    game, stage = fight.pack.game, fight.stage
    for index in fighters:
        for key in keys_of(game, stage.fighters[index], stage.rules.blueprints[index]):
            if key.row.ability.cooldown.varies or game.abilities[Name(key.ability)].cooldown:
                texts[f"cooldown.{key.ability}"] = _wait(f"source.cooldown({key.ability})")
    return {Name(name): Expression(text) for name, text in texts.items()}


def time_used(fight: Fight) -> Expression:
    rules = fight.stage.rules
    return Expression(f"time / {number(rules.seconds(rules.time_limit)):f}")


def _of_anyone(fight: Fight) -> dict[str, str]:
    game = fight.pack.game
    texts = {
        "hp": "source.hp / max(source.max_hp, 1)",
        "barrier": "source.barrier / max(source.max_hp, 1)",
        "casting": "source.casting",
        "recovery": _wait("recovery_left"),
    }
    texts |= {str(n): f"source.{n} / max(abs({pool.max}), 1)" for n, pool in game.pools.items()}
    if lanes := fight.stage.symbols.lanes:
        texts |= {"lane": f"source.lane / {lanes.lanes}", "front": "source.front"}
    if game.line:
        texts["position"] = f"source.position / {game.line.cap}"
    reached = {status.subject.name for status in fight.stage.rules.statuses}
    return texts | {f"has.{n}": f"source.has({n})" for n in sorted(reached & set(game.statuses))}


def _sizes(fight: Fight) -> dict[str, str]:
    plane = fight.stage.rules.plane
    sides = {"x": plane.width, "y": plane.height} if plane else {}
    return {axis: f"{max(size / METRE, 1):f}" for axis, size in sides.items()}


def _wait(text: str) -> str:
    return f"min({text} / {_LONG_WAIT}, 1)"
