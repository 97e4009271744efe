name: Hollow Hunt
tags: [miss, boss, minion]
parameters: {boss_hp: 40, pups: 2}
attributes: {hide: [soft, plated], edge: [blade, blunt]}
tables:
  bite: {default: 1, keyed: {blade: {plated: 0.5}, blunt: {plated: 2}}}
  wounds: {stepped: {0: 0, 8: 2, 12: 4, 16: 7}}
stats:
  max_hp: 20
  pool: 3
  speed: 0
  might: 0
turns:
  order: source.speed
  actions: {main: 2, quick: 1}
pools:
  energy: {max: 3, refill: [turn]}
  herbs: {max: 1, refill: [camp]}
damage:
  dealt: floor(amount * bite(hit.edge, target.hide))
statuses:
  bleed: {duration: 2 turns, every: 1 turn, max_stacks: 3, effects: [{damage: stacks}]}
  dazed: {duration: 1 turn, prevents: [acting]}
  focus: {duration: 2 rounds, modify: {pool: 1}}
abilities:
  cut:
    cost: {energy: 2}
    effects:
      - let: {roll: "dice(source.pool, 6)"}
        when: roll >= 8
        do: [{damage: wounds(roll) + source.might}, {apply: bleed}]
        else: [{report: miss}]
  smash: {is: {edge: blunt}, cost: {energy: 1}, charges: 2, cooldown: 3 rounds, effects: [{damage: 3}]}
  trap: {target: enemy, cooldown: 4 turns, effects: [{apply: dazed}]}
  aim: {takes: quick, target: self, cooldown: 3 rounds, effects: [{apply: focus}]}
  raise: {cost: {herbs: 1}, target: {side: ally, state: down}, effects: [{revive: 8}]}
  claw: {target: random_enemy, effects: [{damage: 1d4 + source.might}]}
  sweep: {target: all_enemies, effects: [{damage: 2}]}
  howl: {takes: quick, target: self, cooldown: 3 rounds, effects: [{summon: pup, count: pups}]}
  nip: {cost: {energy: 3}, effects: [{damage: 1}]}
rests:
  camp: {effects: [{heal: 10}, {grow: {max_hp: 2}}]}
units:
  hunter:
    stats: {speed: 5, max_hp: 30}
    priority: [aim, raise, cut, smash]
    hooks: [{trigger: on_kill, effects: [{grow: {might: 1}, to: self}]}]
  trapper: {stats: {speed: 4}, priority: [raise, trap, smash, cut]}
  pup: {tags: [minion], stats: {max_hp: 3}, priority: [nip]}
  wolf:
    tags: [boss]
    stats: {max_hp: boss_hp, speed: 3}
    priority: [{use: claw, weight: 3}, {use: sweep, weight: 1}]
    hooks: [{trigger: on_damaged, once: true, when: source.hp <= source.max_hp / 2, effects: [{transform: horror, to: self}]}]
  horror:
    is: {hide: plated}
    stats: {max_hp: 2 * boss_hp, might: 2, speed: 9}
    priority: [howl, claw]
metrics:
  misses: party.reports(miss)
  energy: party.spent(energy)
  bleeding: beasts.uptime(bleed)
  rounds: round
scenarios:
  hunt:
    sides: {party: [hunter, trapper], beasts: [wolf]}
  trail:
    sides: {party: [hunter, trapper]}
    gauntlet:
      against: beasts
      legs: [{fight: [{unit: pup, count: 3}]}, {rest: camp}, {fight: [wolf]}]
    metrics: {legs: cleared}
