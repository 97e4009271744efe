// What a build comes to: its abilities, passives and stats.

import { withTip } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { titled } from "../../kit/words.js";
import { amount, difference } from "../../tryouts/telling.js";
import { emblem, tooltip } from "./tree.js";

const chip = (entry) => withTip(h("li.chip", { tabindex: 0 }, emblem(entry.kind), titled(entry.name)), () => tooltip(entry));

const chips = (title, entries) => entries.length > 0 && h(".stack.tight", h("h3", title), h("ul", { "aria-label": title }, entries.map(chip)));

const stat = ({ name, about, value, untalented, percent }) =>
  h("tr", { title: about },
    h("th", { scope: "row" }, titled(name)),
    h("td.figure.moved", value !== untalented && difference(value - untalented, percent)),
    h("td.figure", amount(value, percent)));

export const fighter = ({ unit, about }, { abilities, passives, stats }) => [
  h("div", h("h2", titled(unit)), h("p.faint.about", about)),
  chips("Abilities", abilities),
  chips("Passives", passives),
  h(".stack.tight", h("h3", "Stats as a fight opens"), h("table", h("tbody", stats.map(stat)))),
];
