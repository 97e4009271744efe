// A lab page's blocks, as `studio/studies/views.py` sends them.
//
// drawPage(blocks, { watch, signal }) gives elements. `watch` is called with a fight's number.

import { button, table } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { drawChart } from "./chart.js";
import { sentence, worded } from "./wording.js";

const toneOf = (tone) => (tone === "plain" ? null : tone);
const watchButton = (label, fight, watch, attributes) => button(`▶ ${label}`, () => watch(fight), { class: "small", ...attributes });

const DRAW = {
  heading: ({ text, tone }) => h("h2", { class: toneOf(tone) }, worded(text)),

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
