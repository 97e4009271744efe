# The samplers use every word of the format between them, and the reference cuts its examples from
# them. Keep entries short: a long one is shown in part, and a long section by its first entry.
format: 1
name: Sampler
about: A fight in real time, on no board.
include: [triggers.yaml]
step: 50ms
time_limit: 2min
precision: 0.1
summons: 4
tags: [fire, miss, curse, reserve]
parameters: {pack_size: 2}
attributes: {element: [plain, ember, briar]}

stats:
  max_hp: 100
  might: {default: 10, min: 0, max: 99}
  armour: {default: 5, shown: true}
  level: {default: 3, precision: 1, tooltip: false}
  haste: {default: 100%, about: Quickens casts.}

formulas:
  below: {takes: [share], value: target.hp < $share * target.max_hp}
  enraged: time >= 30s
  hurt: {value: source.taken > 0, about: It has been hit.}

effects:
  smite: {takes: [power], do: [damage: $power * source.might]}
  nick: {takes: [size], defaults: {size: 1}, do: [damage: $size]}
  rally: {about: A small heal., do: [heal: 5]}

tables:
  growth: {interpolated: {1: 10, 20: 95}}
  rank: {stepped: {1: 2, 5: 3}}
  chart: {keyed: {ember: {briar: 2}}, default: 1}

hit: {inputs: {bonus: 0}, flags: [critical], buckets: [boost]}
damage:
  critical: chance(10%)
  boost: 2 if critical else 1
  dealt: amount * boost
heal: {healed: floor(amount)}
pipelines: {pure: {exact: amount}}
cooldowns: {global: 1s}
resolve: {commit: effect, hooks: action, falls: action, last_breath: true, verdict_every: 1s}
downed: {rescue_window: 10s, revives: 1}
retreat: {after: 10s, channel: 3s}

pools:
  mana: {max: 50, regen: 2}
  heat: {min: -10, max: 10, start: 0}
  fury: {max: 100, limits: {blows: 10}}
  focus: 5

metrics:
  length: time
  health: {value: allies.hp / allies.max_hp, percent: true}

targets:
  weakest: {side: ally, lowest: target.hp}
  biggest: {like: enemy, highest: target.max_hp}
  fallen: {side: ally, state: down}
  living: {side: any, state: standing, all: true}
  pair: {side: enemy, count: 2, ties: first}
  anyone: {side: enemy, ties: random}
  loudest: {side: enemy, weight: target.might}
  burning: {side: enemy, where: target.has(burn)}
  cursed: {side: enemy, report: curse}
  me: {side: self, about: The user.}

triggers:
  on_crit: {trigger: after_damage, when: hit.critical}
  on_any_hit: {trigger: on_damaged, derived: true}
  on_win: {trigger: on_kill, about: It fells a foe.}
  on_death: on_down

timeline:
  dusk: {at: 60s, about: The light fails.}
  quake: {at: 90s, effects: [damage: 20]}

templates:
  quick: {recovery: 500ms}

statuses:
  burn: {duration: 3s, every: 1s, effects: [damage: 2]}
  hex: {duration: 5s, tags: [curse], stacking: refresh}
  venom: {duration: 5s, stacking: stack, max_stacks: 3}
  mark: {duration: 5s, stacking: replace}
  daze: {duration: 2s, stacking: longer, prevents: [acting]}
  cut: {duration: 4s, stacking: independent}
  chill: {duration: 4s, stacking: strongest, magnitude: 30%}
  rot: {duration: 9s, carry_over: 30%}
  fear: {duration: 2s, lands: chance(70%)}
  ward: {duration: 6s, absorbs: true}
  parry: {duration: 3s, blocks: not hit.has(fire)}
  scar: {duration: forever, persists: true}
  gift: {duration: 3s, on_apply: [heal: 5]}
  bomb: {duration: 3s, on_expire: [damage: 30]}
  pact: {duration: 3s, on_end: [damage: 5]}
  hush: {duration: 2s, silences: [fire]}
  veil: {duration: 2s, prevents: [targeting]}

passives:
  tough: {modify: {armour: 5}}
  strong: {modify: {might: {add: 2, scale: 120%}}}
  fireproof: {immune: [fire]}
  banner: {unique: standard, modify: {might: 1}}
  thorns: {hooks: [{trigger: on_damaged, effects: [damage: 1]}]}

abilities:
  jab: {recovery: 1s, effects: [damage: 5]}
  poke: {like: quick, about: A light blow., effects: [smite: 0.5]}
  flare: {tags: [fire], is: {element: ember}, effects: [damage: 8]}
  lance: {via: pure, effects: [damage: 9]}
  maul: {with: {bonus: 2}, effects: [damage: 9]}
  finish: {when: below(20%), effects: [damage: 40]}
  blast: {area: all_enemies, effects: [damage: 4]}
  volley: {per_use: {roll: 2d6}, effects: [damage: roll]}
  swing: {per_target: {roll: 1d20}, effects: [damage: roll]}
  drain: {effects: [damage: 6], afterwards: [{heal: 3, to: self}]}
  bolt: {cost: {mana: 10}, cast: 2s, effects: [damage: 20]}
  bash: {gain: {fury: 5}, shares: [global], effects: [damage: 4]}
  dart: {cooldown: 6s, charges: 2, free: true, effects: [damage: 2]}
  doom: {first_use: 20s, delay: 1s, effects: [damage: 50]}
  slam: {windup: 2s, telegraph: true, effects: [damage: 30]}
  beam: {channel: 3s, every: 1s, effects: [damage: 4]}
  nova: {cast: 2s, interruptible: false, effects: [damage: 9]}
  seek: {cast: 1s, lost_target: retarget, effects: [damage: 9]}
  snipe: {cast: 1s, lost_target: fizzle, effects: [damage: 9]}
  zap: {cast: 1s, refund: {cooldown: 50%, cost: 100%}, effects: [damage: 9]}
  feint: {target: enemy, windup: 2s, telegraph: true, fake: {poses_as: slam, tell: No roar.}}
  mend: {target: ally, effects: [heal: 10]}
  raise: {target: fallen, effects: [revive: 25]}
  reap: {target: {side: enemy, state: down}, effects: [execute: downed]}
  cure: {target: ally, effects: [{remove: curse, count: 1}]}
  trick:
    target: random_enemy
    effects:
      - {damage: 5, via: pure}
      - {damage: 5, tags: [fire]}
      - {damage: 5, with: {bonus: 2}}
      - {damage: roll, let: {roll: 1d6}}
      - {damage: 9, when: chance(80%), else: [report: miss]}
      - {report: miss, quiet: true}
      - {apply: venom, stacks: 2}
      - {apply: burn, duration: 6s}
      - {interrupt: action}
      - {interrupt: retreat}
      - {setback: 1s, channel: 500ms}
      - {reveal: intent}
      - {do: [apply: hex, damage: 3], when: hurt}
      - {transform: imp, stats: {might: 1}}
  boon:
    target: self
    effects:
      - {heal: 5, via: pure, to: all_allies}
      - {apply: ward, amount: 20, to: random_ally}
      - {gain: {fury: 5}, limit: blows}
      - {refill: mana}
      - {reset: dart}
      - {reset: all}
      - {grow: {might: 1}}
      - {transform: original}
      - {call: reserve, count: 2}
      - {summon: imp, count: 2, stats: {might: 3}}

talents:
  points: level - 1
  branches:
    arms:
      about: Hit harder.
      talents:
        brawn: {modify: {might: 2}}
        basher: {grant: bash, about: Learns to bash.}
        hide: {needs: 2, passive: tough}
    craft:
      talents:
        swift: {patch: {ability: dart, cooldown: 3s}}
        keen: {patch: {ability: jab, with: {bonus: 1}}}
        sear: {patch: {ability: fire, effects: [apply: burn]}}

units:
  imp: {stats: {max_hp: 20}, priority: [jab]}
  ogre: {priority: [{use: slam, when: enraged}], fallback: jab}
  thief: {priority: [{use: jab, target: biggest}, {wait: 1s}]}
  jester: {priority: [{use: jab, weight: 3}, {use: poke, weight: 1}]}
  dryad: {is: {element: briar}, tags: [reserve], passives: [thorns]}
  priest: {abilities: [mend], notes: {lore: [Sworn to silence.]}}
  squire: {branches: [arms], talents: [brawn]}
  wisp: {hooks: [{trigger: on_down, effects: [damage: 9]}]}
  golem: {responses: [Burn it.], failure: The golem outlasted you.}
  brute: {policy: bully}

scenarios:
  duel: {sides: {red: [imp], blue: [ogre]}}
  rematch: {sides: {red: [imp], blue: [{unit: ogre, hp: 60%}]}}
  masters: {sides: {red: [imp], blue: [ogre]}, players: {all: searching}}
  novices: {sides: {red: [imp], blue: [ogre]}, players: careless}
  lesson: {sides: {red: [imp], blue: [ogre]}, players: {sides: {red: careless, blue: scripted}}}
  contest:
    sides: {red: [imp], blue: [ogre]}
    players:
      all: careless
      sides: {red: searching}
      lapses: 50%
      rollouts: 32
      horizon: 10s
      goal: red.dealt
  raid:
    stats: {level: 5}
    parameters: {pack_size: 3}
    time_limit: 45s
    retreat: {after: 5s}
    timeline: {horn: {at: 5s}}
    metrics: {harm: red.dealt}
    deception: The ogre may feint.
    ends: [{when: red.falls > 2, after: 5s, winner: blue}]
    sides:
      red:
        - {unit: imp, count: pack_size}
        - {unit: imp, name: boss, stats: {might: 20}}
        - {unit: imp, is: {element: ember}}
        - {unit: imp, passives: [tough]}
        - {unit: imp, arrives: 8s}
        - {unit: imp, tags: [reserve], arrives: called}
      blue:
        - {unit: ogre, priority: [feint]}
        - {unit: squire, talents: [basher]}
    commands:
      - {do: use, unit: boss, name: jab, target: ogre}
      - {do: retreat, at: 12s, side: blue}
      - {do: retreat, step: 300, id: flee}
  siege:
    sides: {red: [ogre], blue: [imp]}
    objective: {side: red, about: Hold out., when: true, after: 30s, fails: red.falls > 0}
  trial:
    sides:
      red: [{unit: squire, talent_plan: [basher, hide]}, thief]
      blue: [ogre]
    choices:
      tree: {vary: talents, of: squire}
      rows: {vary: priority, of: thief}
      perk: {vary: passives, of: squire, among: [tough, strong]}
      hire: {vary: unit, of: ogre, among: [ogre, jester]}
      drill: {vary: stats, of: thief, pick: 3, each: {max_hp: 10}}

sheets:
  raids:
    about: Harm by the size of the pack.
    scenario: raid
    over: {pack_size: 1..3}
    columns: [harm, duration]
    fights: 200

players: {all: scripted}

gates:
  fair: {scenario: duel, expect: win_rate(red) < 60%}
  brisk: {scenario: duel, expect: mean_duration < 30s, fights: 200, about: No slog.}
  scales: {scenario: raid, over: {pack_size: 1..3}, expect: harm > 10}
  robust: {scenario: trial, players: [careless, red=searching], expect: mean_duration < 1min, fights: 50}
  capped: {scenario: duel, always: red.hp <= red.max_hp}
  bloody: {scenario: duel, at_the_end: red.taken > 0}
  costly: {every: abilities, where: cost.mana > 0, holds: cast >= 1s}
  shallow: {every: statuses, holds: max_stacks <= 5}
  simple: {every: passives, holds: hooks <= 2}
  sturdy: {every: units, holds: stats.max_hp >= 20}
  tidy: {audit: short_names}

checks: [short_names]
