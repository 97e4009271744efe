name: Builds
about: No classes and no dice. A fighter is what it wears, on tiles, in five tiers.
include:
  - rules.yaml
  - slots.yaml
  - actions.yaml
  - states.yaml
  - ground.yaml
  - weapons/*.yaml
  - gear/*.yaml
  - codes.yaml
  - fighters.yaml
  - monsters.yaml
  - scenarios.yaml
  - economy.yaml
  - power.yaml
  - window.yaml
  - gates.yaml
