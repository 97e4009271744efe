# Professions that hold a line or protect someone.

units:
  doorwarden:
    like: adventurer
    about: Draws the blows and stops the worst of them on a door-sized shield.
    notes:
      primary: [hold/protect]
      secondary: [control/reposition]
      preferred_rank: [front]
      target_policy: [whoever stands opposite]
      aether_loop: [blocking]
      damage_type: [physical]
      counter_tag: [heavy single hits]
      timing_profile: [steady]
      vulnerability: [area and arcane damage]
    stats: {base_hp: 420, base_tempo: 34, base_initiative: 30, base_threat: 80,
            might: 10 + 1.2 * level, vigor: 16 + 2 * level, armor_guard: 2 * level}
    kit: [hinge_and_bolt, rim_strike, bar_the_door, door_slam, lean_in,
          iron_studs, doorstop, last_one_out, none_shall_pass]
    equip: [hinge_and_bolt, rim_strike, bar_the_door, door_slam, iron_studs, doorstop, none_shall_pass]
    priority:
      - {use: none_shall_pass, when: source.hp < 80% * source.max_hp}
      - {use: door_slam, when: target.casting}
      - {use: bar_the_door, when: not source.has(block)}
    fallback: rim_strike

  bellkeeper:
    like: adventurer
    about: Rings barriers over whoever is about to be hit.
    notes:
      primary: [hold/protect]
      secondary: [restore/enable]
      preferred_rank: [rear]
      target_policy: [the ally being aimed at]
      aether_loop: [raising barriers]
      damage_type: [arcane]
      counter_tag: [telegraphed bursts]
      timing_profile: [anticipating]
      vulnerability: [silence]
    stats: {base_hp: 280, base_tempo: 38, base_initiative: 35, base_threat: 20,
            insight: 10 + 1.2 * level, resolve: 14 + 2 * level}
    kit: [resonance, chime, bell_jar, lane_peal, cracked_note,
          ringing_shards, morning_bell, alarm_bell, great_peal]
    equip: [resonance, chime, bell_jar, lane_peal, ringing_shards, morning_bell, great_peal]
    priority:
      - {use: great_peal, when: "any(u.casting(major) for u in enemies)"}
      - {use: lane_peal, when: "any(u.casting(major) and aims_at(u, target) for u in enemies)"}
      - {use: bell_jar, when: target.hp < 90% * target.max_hp}
    fallback: chime

  oathbearer:
    like: adventurer
    about: Takes the wounds meant for one companion, and pays them back.
    notes:
      primary: [hold/protect]
      secondary: [pressure/finish]
      preferred_rank: [front]
      target_policy: [the ally behind]
      aether_loop: [intercepting]
      damage_type: [physical]
      counter_tag: [ranged fire on the rear]
      timing_profile: [reactive]
      vulnerability: [being Broken]
    stats: {base_hp: 390, base_tempo: 36, base_initiative: 20, base_threat: 55,
            might: 12 + 1.6 * level, vigor: 14 + 1.6 * level, resolve: 10 + 1.5 * level}
    kit: [sworn_shield, plain_blade, debt_repaid, shoulder_carry, take_my_place,
          grudge, second_wind, close_ranks, oath_kept]
    equip: [sworn_shield, plain_blade, debt_repaid, shoulder_carry, grudge, second_wind, oath_kept]
    priority:
      - shoulder_carry
      - {use: oath_kept, when: "any(u.hp < 70% * u.max_hp for u in allies)"}
      - {use: debt_repaid, when: source.hp < 90% * source.max_hp}
    fallback: plain_blade

abilities:
  # Doorwarden
  rim_strike:
    like: [strike, basic]
    about: A blow with the edge of the shield.
    effects: [{damage: 0.8 * source.physical_power}]
  bar_the_door:
    like: [stance, technique]
    about: Gains two Block charges and taunts.
    cooldown: 12s
    gain: {aether: 10}
    effects: [{apply: block, stacks: 2}, {gain: {threat: 120}, limit: taunt, to: self}]
  door_slam:
    like: [strike, technique]
    about: Stuns, and prefers an enemy in mid-action.
    tags: [disrupt]
    cooldown: 12s
    gain: {aether: 10}
    effects: [{damage: 0.8 * source.physical_power}, {apply: stun, with: {chance: 80%}}]
  lean_in:
    like: [strike, technique]
    about: Shoves an enemy back and leaves it hitting weakly.
    cooldown: 9s
    gain: {aether: 15}
    effects: [{damage: 0.9 * source.physical_power}, {move: push, toward: down}, {apply: cowed}]
  none_shall_pass:
    like: [stance, signature]
    about: Taunts everything, and stands Anchored behind three Block charges and a barrier.
    effects:
      - {apply: block, stacks: 3}
      - {apply: barrier, amount: 20% * source.max_hp}
      - {apply: anchored, duration: 8s}
      - {gain: {threat: 300}, limit: taunt, to: self}

  # Bellkeeper
  chime:
    like: [bolt, basic]
    about: One clear, painful note.
    effects: [{damage: 0.65 * source.arcane_power}]
  bell_jar:
    like: [aid, technique]
    about: A barrier for the weakest ally.
    tags: [spell]
    cooldown: 6s
    gain: {aether: 10}
    effects: [{apply: barrier, amount: 20 + source.healing_power}]
  lane_peal:
    like: [aid, technique]
    about: A short, thick barrier over the lane at which a major action is aimed.
    tags: [spell]
    target:
      like: ally
      highest: "count(u.casting(major) and aims_at(u, target) for u in enemies)"
    area: that_lane
    cooldown: 12s
    gain: {aether: 10}
    effects: [{apply: barrier, amount: 1.2 * source.healing_power, duration: 5s}]
  cracked_note:
    like: [hex, technique]
    about: Strips an enemy's barriers and lowers its defences.
    cooldown: 9s
    gain: {aether: 10}
    effects: [{damage: 0.8 * source.arcane_power}, {remove: shield}, {apply: cracked}]
  great_peal:
    like: [stance, signature]
    about: A barrier for the whole company.
    tags: [spell]
    cast: 800ms
    effects: [{apply: barrier, amount: source.healing_power, to: all_allies}]

  # Oathbearer
  plain_blade:
    like: [strike, basic]
    about: An honest cut.
    effects: [{damage: 0.85 * source.physical_power}]
  debt_repaid:
    like: [strike, technique]
    about: Hits harder for every point of HP that is missing.
    cooldown: 8s
    gain: {aether: 10}
    effects: [{damage: source.physical_power + 0.25 * (source.max_hp - source.hp)}]
  shoulder_carry:
    like: [rescue, technique]
    about: Hauls a Downed ally up, and taunts to keep them that way.
    windup: 1.2s
    recovery: 1s
    cooldown: 30s
    effects: [{revive: floor(25% * target.max_hp)}, {gain: {threat: 150}, limit: taunt, to: self}]
  take_my_place:
    like: [aid, technique]
    about: Trades slots with a hurt neighbour in the front rank. Both are Steeled.
    target: {like: weakest_ally, where: {front neighbour: "adjacent(source, target) and target.front"}}
    lost_target: fizzle
    cooldown: 14s
    gain: {aether: 20}
    effects: [{move: swap}, {apply: steeled}, {apply: steeled, to: self}]
  oath_kept:
    like: [strike, signature]
    about: A great blow that Steels its bearer and every neighbour.
    windup: 800ms
    effects:
      - {damage: 2.2 * source.physical_power}
      - {apply: steeled, to: self}
      - {apply: steeled, to: neighbours}

passives:
  # Doorwarden
  hinge_and_bolt:
    like: trait
    about: Blocking a hit gives 10 Aether.
    hooks: [{trigger: on_block, cooldown: 2s, per_action: 1, effects: [{gain: {aether: 10}, to: self}]}]
  iron_studs:
    like: passive
    about: Melee attackers hurt themselves.
    hooks:
      - {trigger: on_damaged, when: hit.has(melee), cooldown: 2s, per_action: 1,
         effects: [{damage: 0.3 * source.guard, tags: [physical, noncritical, unblockable]}]}
  doorstop:
    like: passive
    about: Gains a Block charge when a major action is aimed this way.
    hooks:
      - {trigger: on_targeted, when: hit.has(major), cooldown: 12s, per_action: 1,
         effects: [{apply: block, to: self}]}
  last_one_out:
    like: passive
    about: When a hit leaves an ally below 60% HP, taunts and is Steeled.
    hooks:
      - {trigger: on_ally_damaged, when: other.hp < 60% * other.max_hp, cooldown: 15s, per_action: 1,
         effects: [{gain: {threat: 150}, limit: taunt, to: self}, {apply: steeled, to: self}]}

  # Bellkeeper
  resonance:
    like: trait
    about: Raising a barrier gives 8 Aether.
    hooks: [{trigger: on_barrier, cooldown: 2s, per_action: 1, effects: [{gain: {aether: 8}, to: self}]}]
  ringing_shards:
    like: passive
    about: Whoever breaks the keeper's own barrier is cut by the pieces.
    hooks:
      - {trigger: on_barrier_break, cooldown: 3s, per_action: 1,
         effects: [{damage: 0.8 * source.arcane_power, tags: [arcane, noncritical]}]}
  morning_bell:
    like: passive
    about: The company starts behind a thin barrier. A second Morning Bell is dormant.
    unique: reveille
    hooks:
      - {trigger: on_start, once: true, per_action: 1,
         effects: [{apply: barrier, amount: 0.4 * source.healing_power, to: all_allies}]}
  alarm_bell:
    like: passive
    about: An ally who loses their protector gains a barrier.
    hooks:
      - {trigger: on_ally_exposed, cooldown: 6s, per_action: 1,
         effects: [{apply: barrier, amount: 1.2 * source.healing_power}]}

  # Oathbearer
  sworn_shield:
    like: trait
    about: Intercepts 75% of a hit instead of half, and gains 10 Aether for it.
    modify: {intercept_share: 25%}
    hooks: [{trigger: on_intercept, cooldown: 2s, per_action: 1, effects: [{gain: {aether: 10}, to: self}]}]
  grudge:
    like: passive
    about: Is Emboldened when the ally behind is hit.
    hooks:
      - {trigger: on_ally_damaged, when: "protects(source, other)", cooldown: 6s, per_action: 1,
         effects: [{apply: emboldened, to: self}]}
  second_wind:
    like: passive
    about: Once, below a third of Max HP, recovers a fifth of it.
    hooks:
      - {trigger: on_hurt, when: 3 * source.hp < source.max_hp, once: true, per_action: 1,
         effects: [{heal: 20% * source.max_hp, to: self}]}
  close_ranks:
    like: passive
    about: After changing slots willingly, shields every new neighbour.
    hooks:
      - {trigger: on_shift, cooldown: 5s, per_action: 1,
         effects: [{apply: barrier, amount: 8% * source.max_hp, to: neighbours}]}
