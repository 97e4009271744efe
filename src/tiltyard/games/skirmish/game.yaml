name: Skirmish
about: Squads on an open field, by the rules of the SMAX simulator in JaxMARL.
step: 62.5ms
# 101 decisions, and the step that judges the last of them
time_limit: 50562.5ms
precision: 0.001
resolve: {verdict_every: 500ms}
tags: [marine, stalker, zealot]

stats:
  max_hp: 45
  attack: 0
  range: 0
  sight: 0
  reload: 1
  speed: 0
  radius: 0.5

plane:
  size: [32, 32]
  speed: speed
  radius: radius
  decide_every: 500ms
  directions: compass
  edge: [{damage: target.hp}]

abilities:
  fire:
    target: foe
    range: source.range
    # The reload starts to run down one step after the shot, which is 62.5ms of this.
    recovery: source.reload + uniform(0ms, 187.5ms)
    effects:
      - damage: source.attack

templates:
  soldier:
    engage:
      - {like: foe, within: source.range}
      - {like: nearest_enemy, within: source.range}
    movement:
      - {go: nowhere, when: source.engaged}
      - toward: {like: random_enemy, within: source.sight}
      - go: opposite
    priority: [fire]

units:
  marine:
    like: soldier
    tags: [marine]
    stats: {max_hp: 45, attack: 9, range: 5, sight: 9, reload: 0.61s, speed: 3.15, radius: 0.375}
  stalker:
    like: soldier
    tags: [stalker]
    stats: {max_hp: 160, attack: 13, range: 6, sight: 10, reload: 1.87s, speed: 4.13, radius: 0.625}
  zealot:
    like: soldier
    tags: [zealot]
    stats: {max_hp: 150, attack: 8, range: 2, sight: 9, reload: 0.86s, speed: 3.15, radius: 0.5}

# SMAX's actions, observations and reward. It has six kinds of unit, of which we field three.
agents:
  actions: [walk, hold, attack]
  sight: source.sight
  others:
    health: source.hp / source.max_hp
    x: {value: source.x, relative: true, per: source.sight}
    y: {value: source.y, relative: true, per: source.sight}
    last_move_x: heading_x
    last_move_y: heading_y
    # Its attack's number among its actions, over the last. The second side counts backward.
    last_target: >-
      0 if foe_number == 0 else
      (4 + foe_number if side_number == 1 else 5 + enemy_count - foe_number) / (4 + enemy_count)
    cooldown: min(recovery_left / source.reload, 1)
    marine: source.has(marine)
    marauder: 0
    stalker: source.has(stalker)
    zealot: source.has(zealot)
    zergling: 0
    hydralisk: 0
  own:
    health: source.hp / source.max_hp
    x: source.x / 32
    y: source.y / 32
    cooldown: min(recovery_left / source.reload, 1)
    marine: source.has(marine)
    marauder: 0
    stalker: source.has(stalker)
    zealot: source.has(zealot)
    zergling: 0
    hydralisk: 0
  score: won - sum(u.hp / u.max_hp for u in enemies) / enemy_count

scenarios:
  3m:
    sides:
      blue: [{unit: marine, count: 3, position: [8, 16], scatter: 2}]
      red: [{unit: marine, count: 3, position: [24, 16], scatter: 2}]
  5m_vs_6m:
    sides:
      blue: [{unit: marine, count: 5, position: [8, 16], scatter: 2}]
      red: [{unit: marine, count: 6, position: [24, 16], scatter: 2}]
  2s3z:
    sides:
      blue:
        - {unit: stalker, count: 2, position: [8, 16], scatter: 2}
        - {unit: zealot, count: 3, position: [8, 16], scatter: 2}
      red:
        - {unit: stalker, count: 2, position: [24, 16], scatter: 2}
        - {unit: zealot, count: 3, position: [24, 16], scatter: 2}
  27m_vs_30m:
    sides:
      blue: [{unit: marine, count: 27, position: [8, 16], scatter: 2}]
      red: [{unit: marine, count: 30, position: [24, 16], scatter: 2}]
