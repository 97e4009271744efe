# Free movement.
stats: {max_hp: 60, pace: 4}
plane:
  size: [40, 20]
  speed: pace
  radius: 0.4
  decide_every: 200ms
  look_every: 500ms
  directions: any
  friction: 15
  settle: 1s
  edge: [damage: 5]
resolve: {order: tossed}
hooks:
  - {trigger: on_engage, effects: [damage: 1]}
  - {trigger: on_damaged, effects: [engage: target]}
targets:
  cone: {side: enemy, within: 3, arc: 90}
  quarry: {like: nearest_enemy, loyal: source.hp > 10}
  closest: {side: enemy, nearest: true, lowest: target.hp}
  distant: {side: foe, beyond: 10}
  splash: {side: enemy, within: 4, around: aim}
statuses:
  singing: {duration: 10s}
  cheered: {duration: forever}
abilities:
  shoot: {range: 12, min_range: 2, speed: 30, effects: [damage: 9]}
  meteor: {cast: 2s, lost_target: ground, area: splash, effects: [damage: 9]}
  song: {target: self, area: {within: 6}, aura: {status: singing, link: cheered}}
  dash:
    target: foe
    effects:
      - {move: push, speed: 6, from: source}
      - {move: pull, speed: 6, from: aim}
      - {move: jump, toward: aim, speed: 20, to: self}
      - {move: teleport, toward: front, distance: 5}
talents:
  points: 1
  branches: {bows: {talents: {far: {patch: {ability: shoot, range: 20}}}}}
units:
  archer:
    engage: [nearest_enemy]
    priority: [shoot]
    movement:
      - {away: foe, when: source.hp < 20}
      - {toward: foe, until: 10}
      - {toward: nearest_ally}
      - {go: patrol}
  scout: {movement: [opposite]}
  sentry: {movement: [start]}
  tower: {movement: [nowhere]}
scenarios:
  hunt:
    sides:
      red: [{unit: archer, position: [5, 10], scatter: 2}]
      blue: [{unit: archer, patrol: [[30, 5], [30, 15]]}, scout]
    commands:
      - {do: move, unit: scout, point: [20, 10]}
      - {do: hold, unit: red.archer, at: 1s}
      - {do: attack, unit: red.archer, target: scout, at: 2s}
      - {do: manual, unit: red.archer, at: 2500ms}
      - {do: resume, unit: red.archer, at: 3s}
agents:
  every: 500ms
  actions: [scripted, hold, walk, attack, use]
  sight: 12
  others: {health: source.hp, x: {value: source.x, relative: true, per: 12}}
  own: {health: source.hp / source.max_hp}
  score: outcome
