// Each verb: the question that it answers, what its form starts with, and the form itself.
//
// `start` and `fields` get the game's `stock` and the scenario's `offer`. `fights` is the usual
// number where fights are quick, and what it counts. A verb that `needs` one of the game's own screens
// is offered only with it, and gets the `campaign` too.

import { titled } from "../../kit/words.js";
import { against, checks, choice, count, flag, metric, words } from "./fields.js";
import { changes, likeliest, ranges } from "./values.js";

const [FEW, MANY] = [5, 10]; // how many are ticked at first, of a list too long to take whole
const named = (names) => names.map((name) => [name, titled(name)]);
const side = ({ offer: { sides, choosers } }, ask) =>
  choice(ask, "side", "Whose builds", sides.map((name) => [name, titled(name) + (choosers.includes(name) ? "" : " (no choices)")]));
const needsGates = ({ stock }) =>
  Object.keys(stock.gates).length === 0 && "This game has no `gates` yet. Write its principles in the workbench.";

function someUnits({ stock, offer }) {
  const present = offer.kinds.filter((kind) => stock.units.includes(kind));
  const most = stock.units.length <= MANY ? MANY : Math.min(Math.max(present.length, FEW), MANY);
  return [...new Set([...present, ...stock.units])].slice(0, most);
}

const someStats = ({ stock, offer }) =>
  stock.stats.length <= MANY ? [] : [...new Set([...offer.stats, ...stock.stats])].filter((name) => stock.stats.includes(name)).slice(0, FEW);

function someGates({ gates }) {
  const [names, first] = [Object.keys(gates), Object.values(gates).find(Boolean)];
  return names.length <= MANY || !first ? [] : names.filter((name) => gates[name] === first).slice(0, FEW);
}

const oneRange = (values) => [likeliest(values)].filter(Boolean).map(({ path, span }) => `${path}=${span}`);
const gates = ({ stock }, ask) => checks(ask, "names", "Gates", Object.keys(stock.gates));

export const VERBS = {
  run: {
    question: "Who wins, and how?",
    about: "Win rates, duration and damage by source, over many fights.",
    fights: [10000, "Fights"],
    fields: () => [],
    more: (given, ask) => [metric(given, ask, "Also measure", "Nothing more"), words(ask, "precision", "Stop at a precision of", "0.5%")],
  },
  compare: {
    question: "What did my edit do?",
    about: "Two versions on the same luck: what moved, and which edit moved it.",
    fights: [4000, "Fights for each scenario and version"],
    start({ stock, offer }) {
      const value = likeliest(offer.values);
      if (stock.saves.length > 0) return { against: `save:${stock.saves[0][0]}`, scenario: null, touched: true };
      return { against: "now", changes: value ? { [value.path]: value.nudged } : {} };
    },
    fields: (given, ask) => [against(given, ask), changes(given.offer.values, ask, "After: as it is, with")],
    more: (given, ask) => [metric(given, ask, "Measure", "The usual figures")],
  },
  sweep: {
    question: "What happens across a range of values?",
    about: "One figure over one or two values, and where it jumps.",
    fights: [2000, "Fights for each point"],
    start: ({ offer }) => ({ over: oneRange(offer.values) }),
    fields: (given, ask) => [ranges(given.offer.values, ask, "over", "Over", 2), metric(given, ask)],
    more: (given, ask) => [words(ask, "target", "Find where it reaches", "90%, or <=30s")],
  },
  weights: {
    question: "What is each stat worth?",
    about: "Each of a fighter's stats, nudged up and then down.",
    fights: [2000, "Fights for each change"],
    start: (given) => ({ fighter: given.offer.fighters[0], stats: someStats(given) }),
    fields: (given, ask) => [
      choice(ask, "fighter", "Fighter", given.offer.fighters.map((name) => [name, titled(name.replace(".", " "))])),
      checks(ask, "stats", "Stats", given.stock.stats),
      metric(given, ask),
    ],
  },
  matrix: {
    question: "Who beats whom?",
    about: "Everyone against everyone, for ratings, counters and what never fires.",
    fights: [1000, "Fights for each pairing"],
    start: (given) => ({ units: someUnits(given), team_size: 1, repeats: true, bouts: 400 }),
    fields: (given, ask) => [checks(ask, "units", "Units", given.stock.units), count(ask, "team_size", "On each side")],
    more: (given, ask) => [
      metric(given, ask, "Score by", "Wins"),
      flag(ask, "repeats", "A team may have a kind twice"),
      count(ask, "bouts", "Pairings to sample, if teams are many"),
    ],
  },
  optimise: {
    question: "What is the best build?",
    about: "A search of the scenario's choices, confirmed on fresh fights.",
    fights: [2000, "Fights for each finalist"],
    start: ({ offer }) => ({ side: offer.choosers[0] ?? offer.sides[0], builds: 100 }),
    fields: (given, ask) => [
      side(given, ask),
      metric(given, ask),
      flag(ask, "lowest", "Lower is better"),
      count(ask, "builds", "Builds to try"),
    ],
  },
  hunt: {
    question: "Does any build break the game?",
    about: "Stun-locks, resource loops, stalls and builds that beat all others.",
    fights: [200, "Fights to confirm a finding"],
    start: ({ offer }) => ({ side: offer.choosers[0] ?? offer.sides[0], builds: 50 }),
    fields: (given, ask) => [side(given, ask), count(ask, "builds", "Builds to try")],
    more: (given, ask) => [metric(given, ask, "Call a build dominant by", "Wins")],
  },
  players: {
    question: "Does it hold however well it is played?",
    about: "Careless, scripted and searching players, and what the searcher does differently.",
    fights: [100, "Fights for each kind of player"],
    start: ({ offer }) => ({ side: offer.sides[0] }),
    fields: (given, ask) => [
      choice(ask, "side", "Whose player", [...named(given.offer.sides), ["all", "Every side"]]),
      metric(given, ask, "Measure", "The usual figures"),
    ],
  },
  gate: {
    question: "Do my principles hold?",
    about: "Each of the game's gates: pass, fail, or too near to call.",
    whole: true,
    lacks: needsGates,
    fights: [64000, "Most fights for a gate in doubt"],
    fields: (given, ask) => gates(given, ask),
  },
  tune: {
    question: "What is the least change that makes them hold?",
    about: "A search of the values that you allow, and the edit to save.",
    whole: true,
    lacks: needsGates,
    fights: [64000, "Most fights for a gate in doubt"],
    start: ({ stock }) => ({ vary: oneRange(stock.gate_values), names: someGates(stock) }),
    fields: (given, ask) => [ranges(given.stock.gate_values, ask, "vary", "May change", 8), gates(given, ask)],
  },
  sheet: {
    question: "What do my own tables come to?",
    about: "One of the game's sheets, worked out from the rules.",
    whole: true,
    lacks: ({ stock }) =>
      Object.keys(stock.sheets).length === 0 && "This game has no `sheets` yet. A sheet plays a scenario at each setting of some parameters.",
    fights: [1000, "Fights for each row"],
    start: ({ stock }) => Object.entries(stock.sheets).map(([name, fights]) => ({ name, fights }))[0],
    fields: ({ stock }, ask) => [
      choice(ask, "name", "Sheet", named(Object.keys(stock.sheets)), (name) => ask.set({ fights: stock.sheets[name] })),
    ],
  },
  buckets: {
    question: "Where does the damage come from?",
    about: "Every hit taken apart, by bucket and by source.",
    fights: [20, "Fights to take apart"],
    fields: () => [],
  },
  pacing: {
    question: "How does the campaign go?",
    about: "Policies play it to the end: battles, levels and money by chapter.",
    whole: true,
    needs: "campaign",
    start: ({ campaign }) => ({ campaigns: 1, profiles: campaign.profiles.slice(0, 1), difficulty: campaign.difficulty }),
    fields: ({ campaign }, ask) => [
      checks(ask, "profiles", "Policies", campaign.profiles),
      choice(ask, "difficulty", "Difficulty", named(campaign.difficulties)),
      count(ask, "campaigns", "Campaigns for each policy"),
    ],
  },
};

export const verbsFor = ({ screens }) => Object.entries(VERBS).filter(([, { needs }]) => !needs || screens.includes(needs));
