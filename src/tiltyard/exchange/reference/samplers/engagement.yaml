# Walls, and enemies that give up.
stats: {max_hp: 60}
plane: {size: [40, 20]}
time_limit: 10s
hooks:
  - {trigger: on_phase, when: hit.has(breakoff), effects: [{heal: 5, to: self}]}
targets:
  tremor: {side: enemy, within: 6, through_walls: true}
statuses:
  baffled: {duration: 2s, prevents: [deciding]}
abilities:
  shoot: {target: foe, range: 12, recovery: 1s, effects: [damage: 2]}
  stamp: {target: tremor, recovery: 1s, effects: [damage: 3, apply: baffled]}
units:
  thief: {}
  guard:
    priority: [stamp, shoot]
    engagement:
      pursue: 15s
      confirm: 1s
      breakoff: 4s
      assess_every: 1s
      stagger: 1s
      ranged: [shoot]
      melee: [stamp]
      sight: 18
      close_to: 10
      memory: 10s
      observe: 1s
      longest_route: 40
      footprint: 3
      retry: 1s
      region: 8
      earshot: 15
      regroup: 20
      clearance: 1.5s
      search: {travel: 20, viewpoints: 3, inspections: 2, time: 8s, inspect: 500ms, lead: 2s}
scenarios:
  yard:
    walls: {shed: [18, 12, 22, 16]}
    gaps: {well: [19, 4, 21, 6]}
    sides:
      thieves: [{unit: thief, position: [25, 10]}]
      watch: [{unit: guard, position: [10, 10]}]
    commands:
      - {do: stage, at: 4s}
      - {do: leave, unit: thief, at: 8s}
