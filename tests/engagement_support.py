"""An enemy and two players on open ground, for tests of one rule of engagement.

Steps are 100 ms, so the baseline timers are 200, 20 and 30 steps. The players do nothing unless
they are told to, and the test can stand anyone anywhere between two steps.
"""

from functools import cache

from support import events, pack

from tiltyard.engine.space.geometry import METRE, x_of, y_of

GROUND = """
time_limit: 90s
stats: {max_hp: 1000, pace: 4}
plane: {size: [120, 100], speed: pace}
statuses:
  stunned: {duration: 4s, prevents: [acting]}
  rooted: {duration: 4s, prevents: [moving]}
  stalled: {duration: 4s, prevents: [deciding]}
  hidden: {duration: 1min, prevents: [targeting]}
abilities:
  bolt: {like: swipe, range: 12, speed: 30}
  swipe: {target: nearest_enemy, range: 2, windup: 400ms, recovery: 600ms, effects: [damage: 1]}
  poke: {target: enemy, effects: [damage: 1]}
  slay: {target: enemy, effects: [damage: 5000]}
  stun: {target: enemy, effects: [apply: stunned]}
  root: {target: enemy, effects: [apply: rooted]}
  stall: {target: enemy, effects: [apply: stalled]}
  hide: {target: self, effects: [apply: hidden]}
  special: {target: enemy, effects: [damage: 1]}
units:
  enemy:
    engagement: {ranged: [bolt], melee: [swipe]}
    priority: [swipe]
    hooks: [{trigger: on_damaged, effects: [engage: target]}]
  post: {}
  player:
    priority:
      - {use: poke, when: source.hp < 0}
      - {use: slay, when: source.hp < 0}
      - {use: stun, when: source.hp < 0}
      - {use: root, when: source.hp < 0}
      - {use: stall, when: source.hp < 0}
      - {use: hide, when: source.hp < 0}
      - {use: special, when: source.hp < 0}
scenarios:
  bout:
    sides:
      players:
        - {unit: player, name: ann, position: [30, 50]}
        - {unit: player, name: bob, position: [118, 98]}
      pack:
        - {unit: enemy, position: [10, 50]}
        - {unit: post, position: [118, 2]}
"""
SHOOTER = ("units.enemy.priority=[bolt]", "units.enemy.engagement.close_to=10")
FIXED = "units.enemy.stats.pace=0"
BESIDE, IN_RANGE, IN_SIGHT, FAR_OFF = (11.5, 50), (20, 50), (30, 50), (100, 80)


@cache
def game(*changes):
    return pack(GROUND, *changes)


def start(*changes):
    return game(*changes).fight()


def tuned(**figures):
    return [f"units.enemy.engagement.{key}={value}" for key, value in figures.items()]


def searching(**figures):
    return [f"units.enemy.engagement.search.{key}={value}" for key, value in figures.items()]


def enemies(**places):
    listed = (f"{{unit: enemy, name: {name}, position: {list(at)}}}" for name, at in places.items())
    return f"scenarios.bout.sides.pack=[{', '.join(listed)}]"


def unit_of(fight, name="enemy"):
    return fight.world.units[fight.index_of(name)]


def mind_of(fight, name="enemy"):
    return fight.world.minds[fight.index_of(name)]


def stand(fight, at, name="ann"):
    x, y = (round(metres * METRE) for metres in at)
    fight.world.rules.plane.put(fight.world, unit_of(fight, name).body, x, y)
    return fight


def follow(fight, places, name="ann"):
    """Stand a player at each of these places, as the step that it is listed under begins."""
    for step, at in places.items():
        stand(fight.run(step), at, name)
    return fight


def use(fight, ability, step=None, *, by="bob", on="enemy"):
    fight.command(do="use", unit=by, name=ability, target=on, step=step or fight.now)
    return fight


def phases(fight, name="enemy"):
    return [(event.step, event.subject) for event in events(fight, "phase", source=name)]


def place(fight, name="enemy"):
    return tuple(map(float, fight.unit(name).position))


def point(spot):
    return x_of(spot) / METRE, y_of(spot) / METRE


def slip_away(fight):
    """Ann is seen running north, and is gone at step 2."""
    return follow(fight, {1: (30, 50.4), 2: FAR_OFF})
