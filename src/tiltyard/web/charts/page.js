// A lab page's blocks, as `studio/studies/views.py` sends them.
//
// drawPage(blocks, { watch, signal }) gives elements. `watch` is called with a fight's number.

import { badge, button, table } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { titled } from "../kit/words.js";
import { drawChart } from "./chart.js";
import { prose, sentence, worded } from "./wording.js";

const A_GATE = /^(PASS|FAIL|INCONCLUSIVE) ([^:]+)(?:: (.*))?$/s;

const toneOf = (tone) => (tone === "plain" ? null : tone);
const watchButton = (label, fight, watch, attributes) => button(`▶ ${label}`, () => watch(fight), { class: "small", ...attributes });

const DRAW = {
  heading({ text, tone }) {
    const [, verdict, name, about] = text.match(A_GATE) ?? [];
    if (!verdict) return h("h2", { class: toneOf(tone) }, worded(text));
    return [h("h2.row", badge(titled(verdict.toLowerCase()), tone), titled(name)), about && h("p.soft", prose(about))];
  },

  note: ({ text, tone, fights }, { watch }) =>
    h(".row.note", text && h("p", { class: toneOf(tone) ?? "soft" }, sentence(text)),
      fights.map(([label, fight]) => watchButton(label, fight, watch))),

  listing: ({ text }) => h("pre", text),

  diff: ({ text }) =>
    h("pre.diff", text.split("\n").map((line) =>
      h("div", { class: /^(\+\+\+|---|@@)/.test(line) ? "faint" : { "+": "good", "-": "bad" }[line[0]] }, line))),

  table({ headers, rows, text_columns, fights }, { watch }) {
    const offer = (row, fight) =>
      fight != null && watchButton("Watch", fight, watch, { class: "small quiet", "aria-label": `Watch ${row[0]}` });
    const named = rows.map((row) => row.map((cell, at) => (at < text_columns ? worded(cell) : cell)));
    const lines = fights.length ? named.map((row, at) => [...row, offer(row, fights[at])]) : named;
    return h(".panel.grid", table([...headers.map(worded), ...(fights.length ? [""] : [])], lines, text_columns));
  },

  chart: drawChart,
};

export const drawPage = (blocks, options) => h(".lab-page", blocks.map((block) => DRAW[block.kind](block, options)));
