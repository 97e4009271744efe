// The fields of a form. Each edits `ask.question`, the record that Python will be sent.
//
// `ask.set(changes)` also draws the form again, for a change that others depend on.

import { button, field, select, toggle } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { titled } from "../../kit/words.js";

const A_FORMULA = Symbol("a formula");
const MOST = { seed: Number.MAX_SAFE_INTEGER, fights: 1_000_000, tries: 100_000, campaigns: 100 };

export const clock = (seconds) => new Date(seconds * 1000).toLocaleTimeString("en-GB");

export function choice(ask, key, label, options, then = () => {}) {
  const choose = (value) => then((ask.question[key] = value));
  return field(label, select(options, ask.question[key] ?? null, choose, { "data-key": key }));
}

export function count(ask, key, label, min = 1) {
  const oninput = ({ target }) => (ask.question[key] = target.valueAsNumber);
  const limits = { min, max: MOST[key] ?? MOST.tries };
  return field(label, h("input", { type: "number", required: true, ...limits, value: ask.question[key], oninput, "data-key": key }));
}

export function words(ask, key, label, placeholder) {
  const oninput = ({ target }) => (ask.question[key] = target.value.trim() || null);
  return field(label, h("input", { placeholder, maxlength: 1000, value: ask.question[key] ?? "", oninput, "data-key": key }));
}

export const flag = (ask, key, label) => toggle(label, Boolean(ask.question[key]), (on) => (ask.question[key] = on));

/** With none ticked, the lab takes them all. */
export function checks(ask, key, label, names) {
  const chosen = new Set(ask.question[key]?.filter((name) => names.includes(name)));
  const tally = h("span.faint");
  const keep = () => {
    ask.question[key] = [...chosen];
    tally.textContent = chosen.size ? `${chosen.size} of ${names.length}` : "All, unless you tick some";
  };
  const box = (name) => toggle(h("span.clip", { title: titled(name) }, titled(name)), chosen.has(name), (on) => {
    chosen[on ? "add" : "delete"](name);
    keep();
  });
  const clear = button("Clear", () => ask.set({ [key]: [] }), { class: "quiet small", "data-key": `clear ${key}` });
  keep();
  return h(".field", { role: "group", "aria-label": label },
    h("span.row", h("span.grow", label), tally, clear),
    h(".checks", names.toSorted((a, b) => chosen.has(b) - chosen.has(a)).map(box)));
}

export function metric({ offer }, ask, label = "Measure", usual = "Win rate") {
  const now = ask.question.metric ?? null;
  const isFormula = now !== null && !offer.metrics.includes(now);
  const named = (name) => titled(name.replace(/^win_rate\((.*)\)$/, "$1 win rate"));
  const options = [[null, usual], ...offer.metrics.map((name) => [name, named(name)]), [A_FORMULA, "A formula…"]];
  const choose = (value) => ask.set({ metric: value === A_FORMULA ? "allies.dealt / time" : value });
  return [
    field(label, select(options, isFormula ? A_FORMULA : now, choose, { "data-key": "measure" })),
    isFormula && words(ask, "metric", "Formula", "Worked out as each fight ends"),
  ];
}

/** A select of [heading, [value, label][]] groups, whose values are text. */
export function grouped(groups, value, onchange, attributes) {
  const option = ([own, label]) => h("option", { value: own }, label);
  const listed = groups.filter(([, options]) => options.length > 0)
    .map(([label, options]) => (label ? h("optgroup", { label }, options.map(option)) : options.map(option)));
  return h("select", { value, onchange: ({ target }) => onchange(target.value), ...attributes }, listed);
}

export function against({ stock }, ask) {
  const save = ([rules, made], at) =>
    [`save:${rules}`, `${at === stock.saves.length - 1 ? "As opened" : at === 0 ? "Before the last save" : "As saved"}, ${clock(made)}`];
  const groups = [
    ["", [["now", "The game as it is"]]],
    ["Earlier saves", stock.saves.map(save)],
    ["Git", Object.entries(stock.revisions).map(([name, subject]) => [`git:${name}`, `${name} ${subject.slice(0, 60)}`])],
    ["Built-in games", stock.games.map((name) => [`game:${name}`, titled(name)])],
  ];
  return field("Before", grouped(groups, ask.question.against, (value) => (ask.question.against = value), { "data-key": "against" }));
}
