"""Packs of any size, each of which grows in one way. At scale 1 they are of the usual size."""

from random import Random

STATS = {"might": 10, "armour": 10, "pace": 3, "max_hp": "150 + 10 * might"}
TRAINING = {"vary": "stats", "of": "hero", "pick": 2, "each": {"might": 1, "armour": 5}}
AILMENT = {"duration": "4s", "every": "1s"}
HEX = {"recovery": "1s", "cooldown": "6s"}
PLANE = {"size": [80, 60], "speed": "pace", "decide_every": "500ms"}
CHASE = {"engage": ["nearest_enemy"], "movement": [{"toward": "foe", "until": 3}]}


def pack(kinds: int = 4, fighters: int = 2, stats: int = 0, health: int = 1) -> dict:
    """Each kind of unit comes with two abilities, a status, an item and half a scenario."""
    luck = Random(kinds)
    extra = {f"stat_{i}": f"{f'stat_{i // 2}' if i else 'might'} + 1" for i in range(stats)}
    game = {
        "name": "Generated",
        "step": "100ms",
        "time_limit": f"{120 * health}s",
        "stats": {**STATS, **extra, "max_hp": f"{health} * ({STATS['max_hp']})"},
        "damage": {"dealt": "amount * 100 / (100 + target.armour) * (2 if chance(10%) else 1)"},
        "equipment": {"slots": {"hand": {}, "head": {}}},
        **{section: {} for section in ("statuses", "abilities", "items", "units", "scenarios")},
    }
    for i in range(kinds):
        hit = {"damage": f"source.might * {luck.randint(80, 120)}%"}
        pulse = {"damage": luck.randint(1, 4)}
        weaken = {"armour": -luck.randint(1, 5)}
        game["statuses"][f"ail_{i}"] = {**AILMENT, "modify": weaken, "effects": [pulse]}
        game["abilities"][f"hit_{i}"] = {"recovery": "1s", "effects": [hit]}
        game["abilities"][f"hex_{i}"] = {**HEX, "effects": [hit, {"apply": f"ail_{i}"}]}
        slot = ("hand", "head")[i % 2]
        game["items"][f"item_{i}"] = {"slot": slot, "modify": {"might": i % 3}}
        game["units"][f"unit_{i}"] = {
            "stats": {"might": luck.randint(10, 14)},
            "wears": {slot: f"item_{i}"},
            "priority": [{"use": f"hex_{i}", "when": f"not target.has(ail_{i})"}, f"hit_{i}"],
        }
    blue = [{"unit": "unit_0", "name": "hero"}, {"unit": "unit_2", "count": fighters - 1}]
    red = [{"unit": "unit_1", "count": fighters - 1}, {"unit": "unit_3"}]
    game["scenarios"]["main"] = {"sides": {"blue": blue, "red": red}, "choices": {"a": TRAINING}}
    for i in range(4, kinds - 1, 2):
        sides = {"blue": [f"unit_{i}"], "red": [f"unit_{i + 1}"]}
        game["scenarios"][f"duel_{i}"] = {"sides": sides}
    game["gates"] = {
        f"{name}-ends": {"scenario": name, "expect": "win_rate(blue) >= 0%"}
        for name in list(game["scenarios"])[::5]
    }
    return game


def on_a_plane(game: dict) -> dict:
    for unit in game["units"].values():
        unit |= CHASE
    for ability in game["abilities"].values():
        ability |= {"target": "foe", "range": 4}
    for x, side in zip((25, 55), game["scenarios"]["main"]["sides"].values(), strict=True):
        for entry in side:
            entry |= {"position": [x, 30], "scatter": 14}
    return {**game, "plane": PLANE}


SHAPES = {
    "catalogue": lambda scale: pack(kinds=100 * scale),
    "stats": lambda scale: pack(stats=50 * scale),
    "crowd": lambda scale: pack(fighters=10 * scale),
    "field": lambda scale: on_a_plane(pack(fighters=10 * scale)),
    "marathon": lambda scale: pack(health=5 * scale),
}
