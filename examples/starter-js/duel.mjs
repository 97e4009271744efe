// The starter game's duel as a shipped game might have it, printing a trace for Tiltyard to check.
//
//   node duel.mjs [FIGHTS] [SEED] | tiltyard verify starter -

// ---- The random generator, from docs/parity.md ----

// Node cannot make an 8-byte BLAKE2b digest, so these come from the `key` cases of the vectors.
const KEYS = {
  "blue/knight/1": 0x9cd5c201f01a0080n,
  "red/rogue/1": 0xd9ec9a03a36f658en,
  "damage.dealt": 0x09a4ab42bbcd56b6n,
};
const GAMMA = 0x9e3779b97f4a7c15n;
const u64 = (value) => BigInt.asUintN(64, value);

function mix(z) {
  z = u64((z ^ (z >> 30n)) * 0xbf58476d1ce4e5b9n);
  z = u64((z ^ (z >> 27n)) * 0x94d049bb133111ebn);
  return z ^ (z >> 31n);
}

function luckOf(seed, index, identity) {
  const words = [seed >> 64n, u64(seed), BigInt(index), KEYS[identity]];
  return words.reduce((state, word) => mix(u64((state ^ word) + GAMMA)), 0n);
}

function draw(unit, stream, sides) {
  const number = (unit.drawn[stream] = (unit.drawn[stream] ?? 0) + 1);
  const bits = mix(u64((unit.luck ^ KEYS[stream]) + BigInt(number) * GAMMA));
  return { stream, number, roll: Number(((bits >> 20n) * BigInt(sides)) >> 44n) };
}

// ---- The rules. Times are steps of 100 ms, `power` is tenths of might, `crit` is of 10,000 ----

const TIME_LIMIT = 1200;
const BLEED = { name: "bleed", power: 4, duration: 40, every: 10 };
const STRIKE = { name: "strike", power: 10, recovery: 10, cooldown: 0 };
const STAB = { name: "stab", power: 8, recovery: 8, cooldown: 0 };
const REND = { name: "rend", power: 5, recovery: 10, cooldown: 60, bleeds: true };
const FIGHTERS = [
  { name: "knight", side: "blue", might: 14, armour: 40, crit: 1000, priority: [STRIKE] },
  { name: "rogue", side: "red", might: 15, armour: 5, crit: 3000, priority: [REND, STAB] },
];

function duel(seed, index, print) {
  const units = FIGHTERS.map((kind) => ({
    ...kind,
    hp: 150 + 10 * kind.might,
    luck: luckOf(seed, index, `${kind.side}/${kind.name}/1`),
    drawn: {},
    freeAt: 0,
    readyAt: {},
    bleed: null,
  }));
  const foeOf = (unit) => units.find((other) => other !== unit);
  const standing = () => units.filter((unit) => unit.hp > 0);
  let step = 0;

  function log(kind, source, target, subject, more) {
    print({ step, kind, source: source.name, target: target.name, subject: subject.name, ...more });
  }

  function hit(source, target, subject) {
    const luck = draw(source, "damage.dealt", 10000);
    // One division of whole numbers, so that no float error can cross a boundary.
    const scaled = source.might * subject.power * (luck.roll < source.crit ? 15 : 10);
    const amount = Math.min(Math.floor(scaled / (100 + target.armour)), target.hp);
    target.hp -= amount;
    log("damage", source, target, subject, { amount, details: { hp: target.hp }, draws: [luck] });
    if (target.hp === 0) log("fall", source, target, subject);
  }

  function bleedOut(unit) {
    const age = step - unit.bleed.since;
    if (age % BLEED.every === 0) hit(foeOf(unit), unit, BLEED);
    if (age === BLEED.duration && unit.hp > 0) {
      log("expire", foeOf(unit), unit, BLEED);
      unit.bleed = null;
    }
  }

  function choose(unit) {
    const isReady = (ability) => (unit.readyAt[ability.name] ?? 0) <= step;
    return unit.priority.find((each) => isReady(each) && !(each.bleeds && foeOf(unit).bleed));
  }

  function use(unit, ability) {
    const foe = foeOf(unit);
    unit.freeAt = step + ability.recovery;
    unit.readyAt[ability.name] = step + ability.cooldown;
    log("use", unit, foe, ability);
    hit(unit, foe, ability);
  }

  for (; step <= TIME_LIMIT; step++) {
    units.filter((unit) => unit.bleed).forEach(bleedOut);
    // All who are ready choose before any blow lands, so both may fall.
    const ready = standing().length === 2 ? units.filter((unit) => unit.freeAt <= step) : [];
    const chosen = ready.map((unit) => [unit, choose(unit)]);
    for (const [unit, ability] of chosen) use(unit, ability);
    for (const [unit, ability] of chosen) {
      if (ability.bleeds && foeOf(unit).hp > 0) {
        foeOf(unit).bleed = { since: step };
        log("apply", unit, foeOf(unit), BLEED, { amount: BLEED.duration / 10 });
      }
    }
    if (standing().length < 2) {
      const [winner] = standing();
      const reason = winner ? "LAST_STANDING" : "DOUBLE_WIPE";
      return print({ step, kind: "end", source: winner?.side, reason });
    }
  }
  print({ step: TIME_LIMIT, kind: "end", reason: "TIME_LIMIT" });
}

// ---- The trace ----

const fights = Number(process.argv[2] ?? 100);
const seed = BigInt(process.argv[3] ?? 0);
const print = (line) => console.log(JSON.stringify(line));
const kinds = ["use", "damage", "apply", "expire", "fall", "end"];

print({ type: "header", format: 1, scenario: "duel", seed: String(seed), fights, kinds });
for (let index = 0; index < fights; index++) {
  print({ type: "fight", index });
  duel(seed, index, print);
}
