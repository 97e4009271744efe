# How a loadout is laid out and summed up. No fight reads it.
data:
  loadout:
    groups:
      Weapon: [main_hand]
      Off-hand: [off_hand]
      Passives: [passive_1, passive_2]
      Armour: [head, body, feet, hands, arms, legs]
      Clothing: [shirt, pants, skirt, robe, tunic, cloak, waist]
      Jewellery: [ring, earrings, bracelet, neck]
      Backpack: [backpack]
    labels:
      {rune_q: Q rune, rune_w: W rune, rune_e: E rune, arrows: Quiver,
       hands_affix: Affix, arms_affix: Affix, legs_affix: Affix,
       hands_extra: 2nd affix, arms_extra: 2nd affix, legs_extra: 2nd affix}
    only: {exceptional: [main_hand, hands, arms, legs]}
    wearer: [strength, dexterity, intelligence, melee_level, archery_level, magery_level]
    classes: [cloth, padded, leather, hardened, chainmail, plate]
    bare: naked
    grade: [rank, danger, grade]
    opponents: [bruiser, wolf, skeleton, lizardman, wisp, troll, dragon]
    scenarios: [duel, pack, camp, breach, party, battle]

    burdens:
      - {name: Weight, value: wearer.weight}
      - {name: Escape cooldowns, value: 2% * wearer.weight, form: bonus}
      - {name: Escape distance, value: -(wearer.weight >= 20), unit: tile, unless: 0}
    totals:
      Offence:
        - {name: Weapon, value: wearer.power}
        - {name: Class, value: wearer.class_damage, form: bonus}
        - {name: Speed, value: speed_factor(wearer) - 1, form: bonus}
        - {name: Tags, value: tags_factor(wearer) - 1, form: bonus, about: "The bonuses that suit this weapon's blows, with an estimate for its runes."}
        - {name: Crit, value: wearer.crit_multiplier, form: factor, chance: wearer.crit_chance, unit: hit}
        - {name: Triggers, value: triggered(wearer) / own_blows(wearer), form: bonus, about: An estimate of what echoes and triggered hits add in a standard fight.}
        - {name: Synergy, value: wearer.paper_synergy, form: bonus, about: An estimate for the states that it inflicts.}
        - {name: Keystone, value: wearer.keystone_damage, form: factor}
      Defence:
        - {name: Hits, value: wearer.max_hp}
        - {name: Armour, value: wearer.armour}
        - {name: Ward, value: wearer.ward}
        - {name: Guard, value: wearer.guard, unless: 0}
        - {name: Toughness, value: wearer.toughness, unless: 0}
        - {name: Damage taken, value: wearer.damage_taken, form: factor, unless: 1}
        - {name: Leech, value: wearer.leech, form: percent, unless: 0}
      On paper:
        - {name: Hits harder by, value: offence(wearer), form: factor, about: Against a fighter with only a common longsword.}
        - {name: Lasts longer by, value: effective_hits(wearer), form: factor, about: Against a fighter with only a common longsword.}
