# Slots, sockets, keys, sets and build codes.
tags: [blow, fire, iron]
stats: {max_hp: 50, might: 5, rank: 1, armour: 0}
equipment:
  properties:
    tier: {min: 1, max: 5, default: rank}
    dye: {max: 7, cosmetic: true}
  keys: [strike, spare]
  slots:
    hand: {about: A weapon.}
    off_hand: {key: spare}
    head: {}
    rune: {in: hand, serves: blow, when: tier >= 2}
    charm: {fixes: {tier: 1}}
  sets:
    ironclad: {of: iron, pieces: 2, modify: {armour: tier}}
  codes: {prefix: keep, slots: [hand, off_hand, head, rune, charm], properties: [tier, dye],
    items: [knife, maul, helm, ember], picks: [cut, stab]}
items:
  knife:
    slot: [hand, off_hand]
    tags: [iron]
    offers: {strike: [cut, {use: stab, requires: might >= 5, when: target.hp < 20, target: enemy}]}
  maul: {slot: hand, blocks: [off_hand], requires: might >= 8}
  helm: {slot: head, tags: [iron], modify: {armour: 2 * tier}}
  ember: {slot: rune, patches: [{ability: all, tags: [fire], adds: {harm: tier}}]}
abilities:
  cut: {tags: [blow], numbers: {harm: 4}, recovery: 1s, effects: [damage: harm]}
  stab: {like: cut, numbers: {harm: 6}}
units:
  squire:
    wears: {hand: knife, head: {item: helm, properties: {tier: 2}}, rune: {item: ember, when: rank >= 2}}
    picks: [cut]
    priority: [strike, spare]
scenarios:
  spar:
    sides: {home: [squire], away: [{unit: squire, wears: {head: nothing}, picks: [stab]}]}
    choices: {gear: {vary: wears, of: home.squire}}
  yard:
    open: true
    time_limit: 20s
    sides: {home: [squire], away: []}
    spawns: [squire]
    room: 4
    loadouts: {squire: {bare: {wears: {head: nothing}, picks: [stab], equip: [], priority: [strike]}}}
    commands:
      - {do: spawn, name: squire, side: away, at: 1s}
      - {do: loadout, unit: squire, name: bare, at: 2s}
gates:
  plain: {every: items, holds: hooks <= 2}
