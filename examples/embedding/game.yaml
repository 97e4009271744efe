# The rules of both examples. The programs hold none.
name: Hold the glade
step: 20ms
plane: {size: [32, 20], speed: pace, decide_every: 100ms}
stats: {max_hp: 30, pace: 3.5}

equipment:
  keys: [q]
  slots: {hand: {}}
items:
  bow: {slot: hand, offers: {q: [shoot]}}
  maul: {slot: hand, modify: {pace: -1.5}, offers: {q: [smash]}}

abilities:
  shoot: {target: nearest_enemy, range: 12, recovery: 400ms, effects: [damage: 10]}
  smash:
    target: nearest_enemy
    range: 2.5
    recovery: 600ms
    effects: [damage: 25, {move: push, speed: 12}]
  bite: {target: foe, range: 1.3, recovery: 1s, effects: [damage: 8]}

units:
  ranger: {stats: {max_hp: 100, pace: 6}, wears: {hand: bow}}
  wolf: {engage: [nearest_enemy], movement: [{toward: foe, until: 1.1}], priority: [bite]}

scenarios:
  glade:
    open: true
    sides:
      folk: [{unit: ranger, position: [16, 10]}]
      wild: []
    loadouts:
      ranger: {heavy: {wears: {hand: maul}}}
