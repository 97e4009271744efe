# Statuses that professions and enemies hand out. Barrier, Block and control are in rules.yaml.

tags: [harmful]  # What a cleanse takes off

templates:
  boon: {tags: [boon], duration: 6s}
  ailment: {like: affliction, tags: [harmful], duration: 6s}
  hindrance: {like: impairment, tags: [harmful], duration: 6s}

statuses:
  # An affliction's strength is fixed as it lands, by the `amount` of the effect that applies it.
  bleeding:
    like: ailment
    about: Physical damage every second.
    every: 1s
    effects: [{damage: magnitude, tags: [physical]}]
  burning:
    like: ailment
    about: Arcane damage every second. Payoffs can use it.
    tags: [setup]
    every: 1s
    effects: [{damage: magnitude, tags: [arcane]}]
  venom:
    like: ailment
    about: Arcane damage every 2s for each stack, up to three.
    duration: 8s
    stacking: stack
    max_stacks: 3
    every: 2s
    effects: [{damage: magnitude * stacks, tags: [arcane]}]
  festering: {like: ailment, about: Receives 40% less healing., modify: {healing_taken: -40%}}

  slowed: {like: hindrance, about: Tempo is cut by a quarter., modify: {tempo: {scale: 75%}}}
  cowed: {like: hindrance, about: Deals 25% less damage., modify: {damage_dealt: -25%}}
  cracked: {like: hindrance, about: Guard and Ward are 30 lower., modify: {guard: -30, ward: -30}}

  quarry: {about: Picked out for a payoff., tags: [mark, setup], duration: 10s}
  summonsed: {about: The Bailiff will collect from this unit., tags: [mark, setup, harmful], duration: 12s}

  hasted: {like: boon, about: Tempo is a quarter higher., modify: {tempo: {scale: 125%}}}
  emboldened: {like: boon, about: Deals 20% more damage., modify: {damage_dealt: 20%}}
  steeled: {like: boon, about: Takes 25% less damage., modify: {damage_taken: -25%}}
  keen: {like: boon, about: Critical chance is 20 points higher., modify: {crit_bonus: 20%}}
  honeyed: {like: boon, about: Healed every 2s., duration: 8s, every: 2s, effects: [{heal: magnitude}]}
