# Professions that turn an opening into a fall.

units:
  reaper:
    like: adventurer
    about: Bleeds the front rank, then cuts down whatever is left swaying.
    notes:
      primary: [pressure/finish]
      secondary: [hold/protect]
      preferred_rank: [front]
      target_policy: [the nearly fallen]
      aether_loop: [felling enemies]
      damage_type: [physical, "true"]
      counter_tag: [healers]
      timing_profile: [late burst]
      vulnerability: [Block and high Guard]
    stats: {base_hp: 340, base_tempo: 40, base_initiative: 25, base_threat: 35,
            might: 14 + 2.2 * level, finesse: 10 + 1.4 * level, vigor: 10 + 1.3 * level}
    kit: [harvest_home, scythe_cut, hamstring, glean, wide_swathe,
          red_thirst, ripe_for_it, parting_cut, last_sheaf]
    equip: [harvest_home, scythe_cut, hamstring, glean, red_thirst, ripe_for_it, last_sheaf]
    priority:
      - {use: last_sheaf, when: target.hp < 60% * target.max_hp}
      - {use: glean, when: target.hp < 30% * target.max_hp}
      - {use: hamstring, when: not target.has(bleeding)}
    fallback: scythe_cut

  fowler:
    like: adventurer
    about: Picks one bird out of the flock, and waits for the clean shot.
    notes:
      primary: [pressure/finish]
      secondary: [control/reposition]
      preferred_rank: [rear]
      target_policy: [the marked]
      aether_loop: [critical hits]
      damage_type: [physical]
      counter_tag: [sheltered casters]
      timing_profile: [setup then payoff]
      vulnerability: [invaders]
    stats: {base_hp: 240, base_tempo: 42, base_initiative: 45, base_threat: 15,
            might: 10 + 1.6 * level, finesse: 16 + 2.4 * level}
    kit: [hawk_eye, loose, pick_the_bird, clean_shot, snare_line,
          barbed_heads, long_sight, startled, through_the_reeds]
    equip: [hawk_eye, loose, pick_the_bird, clean_shot, barbed_heads, long_sight, through_the_reeds]
    priority:
      - {use: through_the_reeds, when: target.has(setup) or count(enemies) < 3}
      - {use: clean_shot, when: target.has(setup)}
      - {use: pick_the_bird, when: not target.has(quarry)}
    fallback: loose

  kilnwright:
    like: adventurer
    about: Fires whole ranks slowly, and minds being interrupted.
    notes:
      primary: [pressure/finish]
      secondary: [control/reposition]
      preferred_rank: [rear]
      target_policy: [the fullest patch of ground]
      aether_loop: [setting fires]
      damage_type: [arcane]
      counter_tag: [crowds]
      timing_profile: [long casts]
      vulnerability: [interrupts and silence]
    stats: {base_hp: 210, base_tempo: 34, base_initiative: 10, base_threat: 25, insight: 16 + 2.4 * level}
    kit: [stoked, ember, scatter_coals, flashover, bellows,
          slow_glaze, heat_haze, spilled_fire, full_firing]
    equip: [stoked, ember, scatter_coals, flashover, slow_glaze, heat_haze, full_firing]
    priority:
      - {use: full_firing, when: target.hp > 20% * target.max_hp}
      - {use: flashover, when: target.has(burning)}
      - scatter_coals
    fallback: ember

abilities:
  # Reaper
  scythe_cut:
    like: [strike, basic]
    about: A low cut that seeks the nearly fallen.
    tags: [finish]
    effects: [{damage: 0.9 * source.physical_power}]
  hamstring:
    like: [strike, technique]
    about: Opens a wound that bleeds and heals badly.
    cooldown: 8s
    gain: {aether: 12}
    effects:
      - {damage: 0.7 * source.physical_power}
      - {apply: bleeding, amount: 0.14 * source.physical_power}
      - {apply: festering}
  glean:
    like: [strike, technique]
    about: A heavy, piercing finisher. It fizzles if someone else gets there first.
    tags: [finish]
    windup: 900ms
    lost_target: fizzle
    cooldown: 10s
    cost: {aether: 15}
    effects: [{damage: 2 * source.physical_power, with: {pierce: 30}}]
  wide_swathe:
    like: [strike, technique]
    about: Cuts along a whole rank.
    tags: [area]
    area: that_rank
    windup: 800ms
    cooldown: 9s
    gain: {aether: 10}
    effects: [{damage: 0.75 * source.physical_power}]
  last_sheaf:
    like: [strike, signature]
    about: A cut, and true damage equal to a quarter of the HP that the target has lost.
    tags: [finish]
    windup: 700ms
    effects:
      - {damage: 1.5 * source.physical_power}
      - {damage: 25% * (target.max_hp - target.hp), tags: [true_damage]}

  # Fowler
  loose:
    like: [shot, basic]
    about: An arrow, for marked game first.
    tags: [payoff]
    effects: [{damage: 0.8 * source.physical_power}]
  pick_the_bird:
    like: [shot, technique]
    about: Grazes and marks the enemy with the least HP, wherever it stands.
    target: {side: enemy, lowest: target.hp - 2000 * target.has(focused), ties: random}
    cooldown: 10s
    gain: {aether: 12}
    effects: [{damage: 0.5 * source.physical_power}, {apply: quarry}]
  clean_shot:
    like: [ranged, technique]
    about: A slow shot that no protector can share. On a set-up target it hits 60% harder.
    tags: [physical, payoff, bypass_front]
    windup: 1.2s
    lost_target: fizzle
    cooldown: 8s
    gain: {aether: 5}
    effects: [{damage: 1.1 * source.physical_power, with: {crit: 15%, dealt: 60% if set_up else 0}}]
  snare_line:
    like: [shot, technique]
    about: Roots and slows.
    cooldown: 10s
    gain: {aether: 15}
    effects: [{damage: 0.9 * source.physical_power}, {apply: root}, {apply: slowed}]
  through_the_reeds:
    like: [ranged, signature]
    about: One arrow through both ranks of a lane.
    tags: [physical, payoff, bypass_front, area]
    area: that_lane
    windup: 1.5s
    effects: [{damage: 2 * source.physical_power, with: {pierce: 25}}]

  # Kilnwright
  ember:
    like: [bolt, basic]
    about: A hot coal, thrown overarm.
    effects: [{damage: 0.8 * source.arcane_power}]
  scatter_coals:
    like: [hex, technique]
    about: Sets a rank burning. It lands where it was aimed, whoever is there by then.
    tags: [area]
    area: that_rank
    lost_target: ground
    cast: 1.2s
    cooldown: 10s
    gain: {aether: 10}
    effects: [{damage: 0.35 * source.arcane_power}, {apply: burning, amount: 0.08 * source.arcane_power}]
  flashover:
    like: [hex, technique]
    about: Spends a target's burning on one blast.
    tags: [payoff]
    cast: 1s
    cooldown: 9s
    gain: {aether: 8}
    effects:
      - {damage: 1.1 * source.arcane_power, with: {dealt: 70% if target.has(burning) else 0}}
      - {remove: burning}
  bellows:
    like: [hex, technique]
    about: A channel of hot wind that hurts and delays one enemy.
    channel: 2s
    every: 500ms
    cooldown: 9s
    gain: {aether: 15}
    effects: [{damage: 0.35 * source.arcane_power}, {gain: {readiness: -10}}]
  full_firing:
    like: [hex, signature]
    about: Bakes a slot and those around it for three seconds.
    tags: [area]
    area: those_nearby
    lost_target: ground
    channel: 3s
    every: 1s
    recovery: 1s
    effects: [{damage: 0.55 * source.arcane_power}]

passives:
  # Reaper
  harvest_home:
    like: trait
    about: Felling an enemy gives 25 Aether and a Block charge.
    hooks:
      - {trigger: on_kill, cooldown: 5s, per_action: 1,
         effects: [{gain: {aether: 25}, to: self}, {apply: block, to: self}]}
  red_thirst:
    like: passive
    about: Striking a bleeding enemy heals for 40% of the damage.
    hooks:
      - {trigger: after_damage, when: hit.has(melee) and other.has(bleeding), cooldown: 1s, per_action: 1,
         effects: [{heal: 40% * amount, to: self}]}
  ripe_for_it:
    like: passive
    about: Deals 20% more to enemies below half HP.
    hooks: [{trigger: before_damage, when: 2 * other.hp < other.max_hp, adjust: {dealt: 20%}}]
  parting_cut:
    like: passive
    about: On falling, cuts whoever did it for true damage.
    hooks:
      - {trigger: on_down, while_down: true, once: true, per_action: 1,
         effects: [{damage: 1.5 * source.physical_power, tags: [true_damage]}]}

  # Fowler
  hawk_eye:
    like: trait
    about: Critical hits are 10 points likelier, and give 10 Aether.
    modify: {crit_bonus: 10%}
    hooks: [{trigger: on_critical, cooldown: 2s, per_action: 1, effects: [{gain: {aether: 10}, to: self}]}]
  barbed_heads:
    like: passive
    about: Critical hits cause bleeding.
    hooks:
      - {trigger: on_critical, cooldown: 4s, per_action: 1,
         effects: [{apply: bleeding, amount: 0.08 * source.physical_power}]}
  long_sight:
    like: passive
    about: Favours the rear rank by 100 points of target score.
    hooks: [{trigger: before_target, when: other.rear, adjust: {lure: 100}}]
  startled:
    like: passive
    about: On losing a protector, acts sooner and is Keen.
    hooks:
      - {trigger: on_lane_exposed, cooldown: 8s, per_action: 1,
         effects: [{gain: {readiness: 60}, to: self}, {apply: keen, to: self}]}

  # Kilnwright
  stoked:
    like: trait
    about: Setting something alight gives 12 Aether.
    hooks:
      - {trigger: on_status_apply, when: hit.has(burning), cooldown: 3s, per_action: 1,
         effects: [{gain: {aether: 12}, to: self}]}
  slow_glaze:
    like: passive
    about: Spells pierce 25 Ward on a burning target.
    hooks: [{trigger: before_damage, when: hit.has(spell) and other.has(burning), adjust: {pierce: 25}}]
  heat_haze:
    like: passive
    about: Starting a spell raises a thin, brief barrier.
    hooks:
      - {trigger: before_cast, when: hit.has(spell), cooldown: 6s, per_action: 1,
         effects: [{apply: barrier, amount: 0.35 * source.arcane_power, duration: 3s, to: self}]}
  spilled_fire:
    like: passive
    about: Sets alight whoever lands a direct hit.
    hooks:
      - {trigger: on_damaged, when: not hit.has(affliction), cooldown: 5s, per_action: 1,
         effects: [{apply: burning, amount: 0.08 * source.arcane_power}]}
