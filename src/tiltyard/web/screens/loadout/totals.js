// What the loadout comes to: its classes and sets, and its totals.

import { pips } from "../../gear/card.js";
import { withTip } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { figure, spoken, titled } from "../../kit/words.js";
import { withCard } from "./slots.js";

function lineOf({ name, text, note, about }) {
  const line = h(".row.line", { tabindex: about ? 0 : null },
    h("span.soft.grow.clip", name), note && h("span.faint.note", note), h("strong.figure", text.replace("-", "−")));
  return about ? withTip(line, about) : line;
}

const linesOf = (totals) => totals.filter(({ idle }) => !idle).map(lineOf);

function bonusOf({ name, pieces, lit, requires }, text = pieces) {
  const label = `${titled(name)}, ${pieces} to light: ${lit ? "lit" : requires ? `requires ${spoken(requires)}` : "unlit"}`;
  return withCard(h("span.bonus", { tabindex: 0, role: "img", "aria-label": label, class: lit && "lit" }, lit && "✓ ", text), `sets.${name}`);
}

export function classesOf({ build: { classes, sets, totals } }) {
  if (classes.length + sets.length + totals.burdens.length === 0) return null;
  const lit = classes.flatMap(({ bonuses }) => bonuses.filter((bonus) => bonus.lit));
  const classOf = ({ tag, worn, bonuses }) =>
    h(".row.line", h("span.grow.clip", { class: worn === 0 && "faint" }, titled(tag)),
      pips(titled(tag), worn, Math.max(worn, ...bonuses.map(({ pieces }) => pieces))), bonuses.map((each) => bonusOf(each)));
  const setOf = (set) =>
    h(".row.line", h("span.grow.clip", titled(set.name), h("span.faint", ` · ${spoken(set.of)}`)),
      bonusOf(set, set.lit ? set.pieces : `${Math.min(set.worn, set.pieces)}/${set.pieces}`));
  return h("section.panel", { "aria-label": "Sets" },
    h("h3", classes.length > 0 ? "Classes and sets" : "Sets"), classes.map(classOf),
    lit.length > 0 && h("p.lit-names", lit.map(({ name }) => titled(name)).join(" · ")), sets.map(setOf),
    totals.burdens.length > 0 && h(".burdens", linesOf(totals.burdens)));
}

/** A pack that names no totals has the stats that the loadout changes. */
export function totalsOf({ build: { totals, stats } }) {
  const amount = ({ value, percent }) => (percent ? `${figure(100 * value)}%` : figure(value));
  const changed = stats.map((stat) => ({ name: titled(stat.name), text: amount(stat), note: `from ${amount({ ...stat, value: stat.bare })}` }));
  const sections = Object.entries(totals.sections);
  const shown = sections.length > 0 ? sections : [["Stats", changed]];
  return h("section.panel", { "aria-label": "Totals" }, shown.map(([title, lines]) =>
    [h("h3", title), lines.length > 0 ? linesOf(lines) : h("p.faint", "Nothing worn changes a stat.")]));
}
