effects:
  land_a_blow:
    takes: [force]
    do: [{damage: $force, when: not target.has(dodging), else: [report: miss]}]

formulas:
  # A lunge is travel, so it needs ground all the way, and Breakoff denies it.
  may_lunge: walkable(source, target) and not source.breaking_off

abilities:
  bolt:
    about: It stands to aim, and holds its fire while an ally is in the way.
    tags: [shot]
    target: foe
    range: 14
    when: not screened(source, target)
    windup: 400ms
    interruptible: true
    speed: 30
    recovery: 600ms
    effects: [damage: 4]
  swipe:
    about: It prepares, commits, and pays for the blow whether or not that lands.
    tags: [blow]
    target: foe
    range: 2.5
    windup: 400ms
    cast: 200ms
    recovery: 900ms
    effects: [land_a_blow: 10]
  lunge:
    about: A leap at where its foe stands, with a blow as it comes down.
    tags: [blow]
    target: foe
    range: 6
    min_range: 3
    when: may_lunge
    windup: 300ms
    cast: 100ms
    recovery: 1100ms
    effects:
      - when: may_lunge
        do:
          - {move: jump, toward: aim, speed: 15, to: self}
          - {invoke: pounce, delay: 400ms}
  pounce:
    about: The end of a lunge. It misses a foe who has moved on.
    tags: [blow]
    target: foe
    effects:
      - {land_a_blow: 10, when: "distance(source, target) <= 2.5", else: [report: miss]}
  slam:
    about: A six-second cycle, most of it recovery.
    tags: [blow]
    target: foe
    range: 4
    windup: 1s
    cast: 400ms
    recovery: 4600ms
    telegraph: true
    effects: [land_a_blow: 45]

templates:
  pursuer:
    engagement:
      pursue: pursue_time
      confirm: confirm_time
      breakoff: breakoff_time
      stagger: stagger_time
      earshot: 15
      regroup: 20
    hooks:
      # The cooldown keeps two players from turning it back and forth for ever.
      - {trigger: on_damaged, when: not source.fighting, cooldown: 4s, effects: [engage: target]}

units:
  shooter:
    about: Fires bolts from ten metres, and soon tires of looking.
    like: pursuer
    stats: {max_hp: 60, pace: 4}
    engagement:
      ranged: [shot]
      close_to: 10
      clearance: 1500ms
      search: {viewpoints: 4, inspections: 3}
    priority: [bolt]
  brute:
    about: The paid melee fixture, which lunges from up to six metres.
    like: pursuer
    engagement:
      melee: [blow]
      close_to: 1.5
      search: {viewpoints: 4, inspections: 4}
    priority: [swipe, lunge]
  elite:
    about: Three metres across, so a narrow door or bridge stops it. Its memory is short.
    like: pursuer
    stats: {max_hp: 400, pace: 3.5, radius: 1.5}
    engagement:
      melee: [blow]
      close_to: 2.5
      memory: 8s
      regroup: 0
    priority: [slam]
