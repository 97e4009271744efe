# Names and text that trouble generated code.
name: "9 \"lives\" */ <b>\\ é\n=1"
tags: [self, Self, class, 2h, a-b, a_b, a b, "_", "__", PI, value__, ALL, 火, меч, café, cafe, "½"]
stats:
  max_hp: 100
  type: {default: 1e-8, precision: 0.000001, about: "{x} \"q\" \\u0041 \t\r\n\u2028\u202e\u0085 😀 \U000E0001"}
  fn: {default: -3, min: -5}
attributes: {ref: [use, out]}
pools: {static: 10}
parameters: {new: 100000000000}
tables:
  enum: {keyed: {use: {use: 1, out: 0.5}, out: {use: 2, out: 1}}, default: 1}
  curve: {interpolated: {10: 3, 0: 1}}
equipment:
  slots: {1st: {}}
  keys: ["null"]
  properties: {tier: {min: 1, max: 3}, plus: {min: 1, max: 2}}
items:
  mother's ring: {slot: 1st, modify: {fn: 2 * tier + plus}, offers: {"null": [match]}}
  mothers ring: {slot: 1st, about: "=SUM(A1)", modify: {fn: -max_hp}}
statuses:
  None: {duration: forever, prevents: moving}
  "true": {duration: 1.1s, max_stacks: 3, tags: [a-b, a_b]}
abilities:
  match: {cost: {static: 2}, is: {ref: out}, effects: [{damage: 1d6, tags: [火]}, {apply: None}]}
  Match: {recovery: 1s, effects: [{damage: "1 if target.has('a b') else 2"}]}
units:
  "0": {tags: [self, Self], priority: [Match, {wait: 1s}], wears: {1st: {item: mother's ring, tier: 2}}}
