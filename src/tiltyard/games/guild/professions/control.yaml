# Professions that change what an enemy does, or where it stands.

units:
  ferryman:
    like: adventurer
    about: Moves people with a long pole, whether or not they have paid.
    notes:
      primary: [control/reposition]
      secondary: [pressure/finish]
      preferred_rank: [front]
      target_policy: [protectors and those behind them]
      aether_loop: [unbalancing enemies]
      damage_type: [physical]
      counter_tag: [formations]
      timing_profile: [opener]
      vulnerability: [Anchored enemies]
    stats: {base_hp: 360, base_tempo: 38, base_initiative: 40, base_threat: 45,
            might: 12 + 1.8 * level, insight: 8 + level, vigor: 12 + 1.6 * level}
    kit: [the_fare, pole_jab, boathook, capsize, cast_off,
          sea_legs, open_water, mooring_rope, all_ashore]
    equip: [the_fare, pole_jab, boathook, capsize, sea_legs, open_water, all_ashore]
    priority:
      - {use: all_ashore, when: target.front}
      - {use: capsize, when: "any(protects(target, u) for u in enemies)"}
      - boathook
    fallback: pole_jab

  hushbinder:
    like: adventurer
    about: Listens for the big spell, and takes the last word out of it.
    notes:
      primary: [control/reposition]
      secondary: [restore/enable]
      preferred_rank: [rear]
      target_policy: [whoever is casting]
      aether_loop: [interrupting]
      damage_type: [arcane]
      counter_tag: [major casts]
      timing_profile: [reactive]
      vulnerability: [actions that cannot be interrupted]
    stats: {base_hp: 230, base_tempo: 44, base_initiative: 30, base_threat: 15,
            finesse: 10 + 1.4 * level, insight: 14 + 2 * level}
    kit: [stolen_breath, whisper, cut_short, gag, borrowed_words,
          backlash, quiet_room, eavesdrop, dead_air]
    equip: [stolen_breath, whisper, cut_short, gag, backlash, quiet_room, dead_air]
    priority:
      - cut_short
      - {use: dead_air, when: "any(u.casting(major) for u in enemies)"}
      - {use: gag, when: not target.has(silence)}
    fallback: whisper

  lamplighter:
    like: adventurer
    about: Puts one enemy to bed and shows another what is under it.
    notes:
      primary: [control/reposition]
      secondary: [hold/protect]
      preferred_rank: [rear]
      target_policy: [whoever is being left alone]
      aether_loop: [disabling enemies]
      damage_type: [arcane]
      counter_tag: [brutes]
      timing_profile: [long cooldowns]
      vulnerability: [elites and bosses]
    stats: {base_hp: 250, base_tempo: 36, base_initiative: 35, base_threat: 10,
            insight: 16 + 2.2 * level, resolve: 10 + 1.4 * level}
    kit: [night_watch, wick_flare, lights_out, long_shadows, will_o_wisp,
          rude_awakening, dimmed, afterimage, curfew]
    equip: [night_watch, wick_flare, lights_out, long_shadows, rude_awakening, dimmed, curfew]
    priority:
      - {use: curfew, when: "any(u.casting(major) for u in enemies)"}
      - {use: lights_out, when: count(enemies) > 1}
      - {use: long_shadows, when: not target.has(control_guard)}
    fallback: wick_flare

abilities:
  # Ferryman
  pole_jab:
    like: [strike, basic]
    about: The blunt end.
    effects: [{damage: 0.85 * source.physical_power}]
  boathook:
    like: [strike, technique]
    about: Drags a rear enemy forward, or into the back of whoever is in the way.
    tags: [bypass_front]
    target: {like: melee, where: {in the rear: target.rear}}
    cooldown: 9s
    gain: {aether: 12}
    effects: [{damage: 1.1 * source.physical_power}, {move: pull, toward: up}]
  capsize:
    like: [strike, technique]
    about: Leaves a protector Broken and Cracked.
    cooldown: 11s
    gain: {aether: 10}
    effects: [{damage: source.physical_power}, {apply: broken}, {apply: cracked}]
  cast_off:
    like: [stance, technique]
    about: Slips into an empty slot nearby, free of Root and Hasted.
    cooldown: 14s
    gain: {aether: 20}
    effects: [{remove: root}, {move: shift}, {apply: hasted}]
  all_ashore:
    like: [strike, signature]
    about: Sweeps a rank backwards and delays it.
    tags: [area]
    area: that_rank
    windup: 900ms
    effects: [{damage: 1.2 * source.physical_power}, {move: push}, {gain: {readiness: -40}}]

  # Hushbinder
  whisper:
    like: [bolt, basic]
    about: A word that stings, for an enemy in mid-action first.
    tags: [disrupt]
    windup: 300ms
    effects: [{damage: 0.6 * source.arcane_power}]
  cut_short:
    like: [hex, technique]
    about: Interrupts a major action, unless it is relentless.
    target: {like: caster, where: {can be stopped: not target.casting(relentless)}}
    windup: 100ms
    lost_target: fizzle
    cooldown: 14s
    gain: {aether: 10}
    effects: [{interrupt: action}, {damage: 0.5 * source.arcane_power}]
  gag:
    like: [hex, technique]
    about: Silences the enemy with the most Arcane Power.
    target: {side: enemy, highest: target.arcane_power + 1000 * target.has(focused), ties: random}
    cooldown: 12s
    gain: {aether: 10}
    effects: [{damage: 0.7 * source.arcane_power}, {apply: silence, duration: 4s, with: {chance: 75%}}]
  borrowed_words:
    like: [hex, technique]
    about: Takes an enemy's boons away, and gives the weakest companion 20 Aether.
    cooldown: 9s
    gain: {aether: 5}
    effects: [{damage: 0.9 * source.arcane_power}, {remove: boon}, {gain: {aether: 20}, to: other_ally}]
  dead_air:
    like: [hex, signature]
    about: Hurts, interrupts and silences every enemy.
    tags: [area]
    area: all_enemies
    windup: 400ms
    effects:
      - {damage: 0.5 * source.arcane_power}
      - {interrupt: action, when: target.casting}
      - {apply: silence}

  # Lamplighter
  wick_flare:
    like: [bolt, basic]
    about: A spit of flame, for anyone but a sleeper.
    target: {like: hostile, where: {awake: "not target.has(sleep) or all(u.has(sleep) for u in enemies)"}}
    effects: [{damage: 0.7 * source.arcane_power}]
  lights_out:
    like: [hex, technique]
    about: Puts the least hurt enemy to sleep.
    target: {side: enemy, highest: target.hp / target.max_hp, ties: random}
    cast: 600ms
    cooldown: 14s
    gain: {aether: 10}
    effects: [{apply: sleep, duration: 5s, with: {chance: 85%}}]
  long_shadows:
    like: [hex, technique]
    about: Frightens an enemy out of acting and protecting.
    tags: [disrupt]
    cast: 500ms
    cooldown: 14s
    gain: {aether: 10}
    effects: [{damage: 0.7 * source.arcane_power}, {apply: fear, duration: 2.5s, with: {chance: 75%}}]
  will_o_wisp:
    like: [hex, technique]
    about: Leads an enemy astray, so that it is marked for payoffs and hits weakly.
    cooldown: 10s
    gain: {aether: 15}
    effects: [{damage: 0.6 * source.arcane_power}, {apply: quarry}, {apply: cowed}]
  curfew:
    like: [hex, signature]
    about: Puts every enemy to sleep.
    tags: [area, guaranteed]
    area: all_enemies
    cast: 800ms
    effects: [{apply: sleep}]

passives:
  # Ferryman
  the_fare:
    like: trait
    about: Landing an impairment gives 10 Aether.
    hooks:
      - {trigger: on_status_apply, when: hit.has(impairment), cooldown: 2s, per_action: 1,
         effects: [{gain: {aether: 10}, to: self}]}
  sea_legs:
    like: passive
    about: Takes 25% less from area damage.
    hooks: [{trigger: before_damaged, when: hit.has(area), adjust: {taken: -25%}}]
  open_water:
    like: passive
    about: Deals 30% more to a rear enemy that has no protector.
    hooks: [{trigger: before_damage, when: other.exposed, adjust: {dealt: 30%}}]
  mooring_rope:
    like: passive
    about: When moved by force, roots whoever did it and is Steeled.
    hooks:
      - {trigger: on_forced_move, cooldown: 4s, per_action: 1,
         effects: [{apply: root}, {apply: steeled, to: self}]}

  # Hushbinder
  stolen_breath:
    like: trait
    about: An interrupt gives 20 Aether.
    hooks: [{trigger: on_interrupt, cooldown: 4s, per_action: 1, effects: [{gain: {aether: 20}, to: self}]}]
  backlash:
    like: passive
    about: An interrupted enemy takes true damage.
    hooks:
      - {trigger: on_interrupt, cooldown: 2s, per_action: 1,
         effects: [{damage: 0.5 * source.arcane_power, tags: [true_damage]}]}
  quiet_room:
    like: passive
    about: Silencing an enemy heals the weakest ally.
    hooks:
      - {trigger: on_status_apply, when: hit.has(silence), cooldown: 4s, per_action: 1,
         effects: [{heal: 0.6 * source.healing_power, to: weakest_ally}]}
  eavesdrop:
    like: passive
    about: Taking aim at an enemy shows what it means to do, and delays it.
    hooks:
      - {trigger: after_target, when: "not allied(source, other)", cooldown: 6s, per_action: 1,
         effects: [{reveal: intent}, {gain: {readiness: -20}}]}

  # Lamplighter
  night_watch:
    like: trait
    about: Disabling an enemy gives 15 Aether.
    hooks: [{trigger: on_control, cooldown: 3s, per_action: 1, effects: [{gain: {aether: 15}, to: self}]}]
  rude_awakening:
    like: passive
    about: Deals 40% more to an enemy that has just shaken off hard control.
    hooks: [{trigger: before_damage, when: other.has(control_guard), adjust: {dealt: 40%}}]
  dimmed:
    like: passive
    about: Disabling an enemy shields the weakest ally.
    hooks:
      - {trigger: on_control, cooldown: 4s, per_action: 1,
         effects: [{apply: barrier, amount: 0.6 * source.healing_power, to: weakest_ally}]}
  afterimage:
    like: passive
    about: Gains a Block charge when an enemy takes aim.
    hooks:
      - {trigger: on_targeted, when: "not allied(source, other)", cooldown: 12s, per_action: 1,
         effects: [{apply: block, to: self}]}
