# Professions that keep the plan alive: with HP, with time, or with Aether.

units:
  sawbones:
    like: adventurer
    about: Waits until it is serious, then works very fast.
    notes:
      primary: [restore/enable]
      secondary: [hold/protect]
      preferred_rank: [rear]
      target_policy: [the worst hurt]
      aether_loop: [healing the badly hurt]
      damage_type: [physical]
      counter_tag: [focused damage]
      timing_profile: [reactive]
      vulnerability: [damage spread wide]
    stats: {base_hp: 260, base_tempo: 40, base_initiative: 20, base_threat: 10,
            finesse: 12 + 1.6 * level, insight: 12 + 1.6 * level, resolve: 12 + 1.6 * level}
    kit: [triage, thrown_lancet, stitch, smelling_salts, purge,
          steady_hands, splint, bedside_manner, field_hospital]
    equip: [triage, thrown_lancet, stitch, smelling_salts, steady_hands, splint, field_hospital]
    priority:
      - smelling_salts
      - {use: field_hospital, when: "count(u.hp < 70% * u.max_hp for u in allies) >= 2"}
      - {use: stitch, when: target.hp < 75% * target.max_hp}
    fallback: thrown_lancet

  drummer:
    like: adventurer
    about: Heals little, but makes everyone else's turn come sooner.
    notes:
      primary: [restore/enable]
      secondary: [pressure/finish]
      preferred_rank: [rear]
      target_policy: [the hardest hitter]
      aether_loop: [keeping the beat]
      damage_type: [physical]
      counter_tag: [races against the clock]
      timing_profile: [quick and frequent]
      vulnerability: [a company with no healer]
    stats: {base_hp: 290, base_tempo: 48, base_initiative: 50, base_threat: 25, aether_regen: 1,
            might: 8 + level, finesse: 12 + 1.8 * level, resolve: 10 + 1.6 * level}
    kit: [downbeat, rimshot, quick_march, drumroll, rest_beat,
          company_colours, syncopation, encore, grand_tattoo]
    equip: [downbeat, rimshot, quick_march, drumroll, company_colours, syncopation, grand_tattoo]
    priority:
      - {use: grand_tattoo, when: count(allies) >= 3}
      - quick_march
      - {use: drumroll, when: target.aether < 80}
    fallback: rimshot

  beekeeper:
    like: adventurer
    about: Heals slowly and early, and lets nothing go to waste.
    notes:
      primary: [restore/enable]
      secondary: [pressure/finish]
      preferred_rank: [rear]
      target_policy: [whoever has no honey on them]
      aether_loop: [overhealing]
      damage_type: [arcane]
      counter_tag: [attrition]
      timing_profile: [over time]
      vulnerability: [sudden bursts]
    stats: {base_hp: 270, base_tempo: 37, base_initiative: 15, base_threat: 15,
            insight: 12 + 1.8 * level, resolve: 12 + 1.8 * level}
    kit: [beeswax, sting, honey_poultice, loose_the_swarm, smoke_pot,
          royal_jelly, angry_hive, lingering_sweetness, midsummer]
    equip: [beeswax, sting, honey_poultice, loose_the_swarm, royal_jelly, angry_hive, midsummer]
    priority:
      - {use: midsummer, when: "count(u.hp < 80% * u.max_hp for u in allies) >= 2"}
      - honey_poultice
      - loose_the_swarm
    fallback: sting

abilities:
  # Sawbones
  thrown_lancet:
    like: [shot, basic]
    about: Small, sharp and accurately placed.
    effects: [{damage: 0.6 * source.physical_power, with: {pierce: 20}}]
  stitch:
    like: [aid, technique]
    about: A strong heal that can be critical.
    tags: [healing_crit]
    cast: 700ms
    cooldown: 5s
    gain: {aether: 10}
    effects: [{heal: 15 + source.healing_power, with: {crit: 15%}}]
  smelling_salts:
    like: [rescue, technique]
    about: Rescues a Downed ally.
    windup: 300ms
    cast: 1s
    cooldown: 20s
    gain: {aether: 15}
  purge:
    like: [aid, technique]
    about: Takes every affliction and impairment off an ally, and heals a little.
    target: {like: weakest_ally, where: {ailing: target.has(harmful)}}
    cooldown: 7s
    gain: {aether: 15}
    effects: [{remove: harmful}, {heal: 0.6 * source.healing_power}]
  field_hospital:
    like: [stance, signature]
    about: Heals the whole company three times over three seconds.
    channel: 3s
    every: 1s
    effects: [{heal: 0.35 * source.healing_power, to: all_allies}]

  # Drummer
  rimshot:
    like: [shot, basic]
    about: A crack of sound that puts an enemy off its stride.
    windup: 200ms
    effects: [{damage: 0.55 * source.physical_power}, {gain: {readiness: -10}}]
  quick_march:
    like: [stance, technique]
    about: Hastens the drummer's rank.
    area: that_rank
    cooldown: 12s
    gain: {aether: 10}
    effects: [{apply: hasted}]
  drumroll:
    like: [aid, technique]
    about: Spends 10 Aether to give the hardest hitter 30, and Embolden them.
    target:
      side: ally
      where: {someone else: target is not source}
      highest: "max(target.physical_power, target.arcane_power)"
    cooldown: 9s
    cost: {aether: 10}
    effects: [{gain: {aether: 30}}, {apply: emboldened}]
  rest_beat:
    like: [aid, technique]
    about: A breather for a lane, which heals and sheds threat.
    area: that_lane
    cooldown: 8s
    gain: {aether: 10}
    effects: [{heal: 0.8 * source.healing_power}, {gain: {threat: -40}}]
  grand_tattoo:
    like: [stance, signature]
    about: Everyone is Emboldened, and half an action closer to their next.
    windup: 600ms
    effects: [{gain: {readiness: 50}, to: all_allies}, {apply: emboldened, to: all_allies}]

  # Beekeeper
  sting:
    like: [bolt, basic]
    about: One bee, which may leave venom.
    effects:
      - {damage: 0.45 * source.arcane_power}
      - {apply: venom, amount: 0.06 * source.arcane_power, with: {chance: 50%}}
  honey_poultice:
    like: [aid, technique]
    about: Heals over eight seconds.
    target: {like: weakest_ally, where: {not yet honeyed: not target.has(honeyed)}}
    cooldown: 5s
    gain: {aether: 8}
    effects: [{apply: honeyed, amount: 0.33 * source.healing_power}]
  loose_the_swarm:
    like: [hex, technique]
    about: Two stacks of venom for everything in a lane.
    tags: [area]
    area: that_lane
    cast: 800ms
    cooldown: 12s
    gain: {aether: 10}
    effects: [{apply: venom, amount: 0.1 * source.arcane_power, stacks: 2}]
  smoke_pot:
    like: [hex, technique]
    about: Drowsy smoke slows a rank.
    tags: [area]
    area: that_rank
    lost_target: ground
    cast: 600ms
    cooldown: 12s
    gain: {aether: 15}
    effects: [{apply: slowed}]
  midsummer:
    like: [stance, signature]
    about: Honey for everyone, and one ailment fewer.
    tags: [spell]
    cast: 1s
    effects:
      - {apply: honeyed, amount: 0.33 * source.healing_power, to: all_allies}
      - {remove: harmful, count: 1, to: all_allies}

passives:
  # Sawbones
  triage:
    like: trait
    about: Heals on an ally below 40% HP are 30% stronger and give 10 Aether.
    hooks:
      - {trigger: before_heal, when: other.hp < 40% * other.max_hp, cooldown: 2s, per_action: 1,
         adjust: {dealt: 30%}, effects: [{gain: {aether: 10}, to: self}]}
  steady_hands:
    like: passive
    about: A critical heal brings the next action closer.
    hooks:
      - {trigger: after_heal, when: hit.critical, cooldown: 3s, per_action: 1,
         effects: [{gain: {readiness: 50}, to: self}]}
  splint:
    like: passive
    about: A rescued ally gets up behind a barrier.
    hooks:
      - {trigger: on_rescue, cooldown: 1s, per_action: 1,
         effects: [{apply: barrier, amount: 20% * target.max_hp}]}
  bedside_manner:
    like: passive
    about: A heal on someone else also heals the sawbones for a third as much.
    hooks:
      - {trigger: after_heal, when: other is not source, cooldown: 3s, per_action: 1,
         effects: [{heal: amount / 3, to: self}]}

  # Drummer
  downbeat:
    like: trait
    about: Each finished technique nudges the drummer's neighbours towards their next action.
    hooks:
      - {trigger: on_cast_complete, when: hit.has(technique), cooldown: 2s, per_action: 1,
         effects: [{gain: {readiness: 15}, to: neighbours}]}
  company_colours:
    like: passive
    about: The company starts Hasted. Dormant beside a Morning Bell or other colours.
    unique: reveille
    hooks: [{trigger: on_start, once: true, per_action: 1, effects: [{apply: hasted, to: all_allies}]}]
  syncopation:
    like: passive
    about: Gaining Aether heals the weakest ally a little.
    hooks:
      - {trigger: on_aether_gain, cooldown: 4s, per_action: 1,
         effects: [{heal: 0.25 * source.healing_power, to: weakest_ally}]}
  encore:
    like: passive
    about: A Signature gives every ally 15 Aether.
    hooks:
      - {trigger: on_signature, cooldown: 10s, per_action: 1,
         effects: [{gain: {aether: 15}, to: all_allies}]}

  # Beekeeper
  beeswax:
    like: trait
    about: Half of any overheal becomes a barrier, and overhealing gives 6 Aether.
    modify: {overheal_to_barrier: 50%}
    hooks: [{trigger: on_overheal, cooldown: 2s, per_action: 1, effects: [{gain: {aether: 6}, to: self}]}]
  royal_jelly:
    like: passive
    about: Heals are 25% stronger on the front rank.
    hooks: [{trigger: before_heal, when: other.front, adjust: {dealt: 25%}}]
  angry_hive:
    like: passive
    about: An enemy that takes aim at the keeper is stung.
    hooks:
      - {trigger: on_targeted, when: "not allied(source, other)", cooldown: 4s, per_action: 1,
         effects: [{apply: venom, amount: 0.08 * source.arcane_power}]}
  lingering_sweetness:
    like: passive
    about: When a status on the keeper runs out, the weakest ally is healed.
    hooks:
      - {trigger: on_status_expire, cooldown: 5s, per_action: 1,
         effects: [{heal: 0.5 * source.healing_power, to: weakest_ally}]}
