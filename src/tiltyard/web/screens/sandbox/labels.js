// The labels over the pursuers. In a crowd, those that would overlap shrink to their first line.

import { fill, h } from "../../kit/dom.js";
import { figure, titled } from "../../kit/words.js";

export const PHASES = { A: "Available", P: "Pursue", F: "Fight", B: "Breakoff" };
export const ACTIVITIES = {
  H: "Holding", PA: "Approaching a report", DP: "Chasing", WS: "Searching behind a wall", PS: "Searching a prediction",
  SH: "Shooting", ME: "In melee", RC: "Recovering", OB: "Observing", AR: "Stepping clear of an ally", RG: "Regrouping",
  RA: "Chasing as it recovers",
};
// As in style.css, so that placing them needs no measuring.
const [WIDTH, LINE, PADDING, LIFT] = [184, 15, 8, 26];

const bar = (left, whole, text) =>
  h(".line", h(".meter", h("div", { style: { width: `${whole ? (100 * left) / whole : 0}%` } })), h("span", text));

function searchLines({ active, travel_left, travel_spent, viewpoints, max_viewpoints, inspections, max_inspections }) {
  return [
    !active && h("span", "Last search · inactive"),
    bar(travel_left, travel_left + travel_spent, `${figure(travel_left, 0)} m left, ${figure(travel_spent, 0)} spent`),
    h("span", `Pred ${viewpoints}/${max_viewpoints} · Inspect ${inspections}/${max_inspections}`),
  ];
}

const linesOf = ({ label: { name, task, search }, heading, countdown_line, stop_line }) => [
  h(".line", h("strong.grow.clip", heading), h("span.faint", titled(name))),
  task && bar(task.left_s, task.whole_s, `${task.name} ${task.left_s.toFixed(1)}s`),
  countdown_line && h("span", countdown_line),
  search && searchLines(search),
  h("span", stop_line),
].flat().filter(Boolean);

const overlap = (one, other) =>
  Math.abs(one.left - other.left) < WIDTH + 2 && one.top < other.top + other.height + 2 && other.top < one.top + one.height + 2;

export class Labels {
  #tags = new Map();
  #layer = h(".tags");
  #leaders = h("svg:svg.leaders", { "aria-hidden": true });

  constructor(field, choose) {
    Object.assign(this, { field, choose });
    field.element.append(this.#leaders, this.#layer);
  }

  show(labels, chosen) {
    const placed = [];
    const leaders = [];
    for (const shown of labels.toSorted((a, b) => (b.label.name === chosen) - (a.label.name === chosen))) {
      const { name, phase, position } = shown.label;
      const [x, y] = this.field.placeOf(position);
      const all = linesOf(shown);
      const isFree = (box) => !placed.some((other) => overlap(box, other));
      const lines = isFree(this.#box(x, y, all.length)) ? all : all.slice(0, 1);
      const wanted = this.#box(x, y, lines.length);
      const box = { ...wanted };
      const way = wanted.top > this.#layer.clientHeight / 3 ? -1 : 1;
      while (!isFree(box)) box.top += 3 * way;
      placed.push(box);
      const tag = fill(this.#tag(name), lines);
      tag.dataset.phase = phase;
      tag.ariaPressed = name === chosen;
      tag.style.translate = `${box.left}px ${box.top}px`;
      leaders.push(h("svg:line", { x1: x, y1: y, x2: box.left + WIDTH / 2, y2: box.top + (box.top < y ? box.height : 0) }));
    }
    fill(this.#leaders, leaders);
    for (const [name, tag] of this.#tags) {
      if (labels.some(({ label }) => label.name === name)) continue;
      tag.remove();
      this.#tags.delete(name);
    }
  }

  /** Over the unit or, at the top of the field, under it. */
  #box(x, y, lines) {
    const height = lines * LINE + PADDING;
    const left = Math.max(2, Math.min(x - WIDTH / 2, this.#layer.clientWidth - WIDTH - 2));
    return { left, top: y - LIFT - height > 0 ? y - LIFT - height : y + LIFT, height };
  }

  #tag(name) {
    if (!this.#tags.has(name)) {
      // The inspector's own list is the way for a keyboard.
      const attributes = { type: "button", tabindex: -1, onclick: () => this.choose(name), onmousedown: (event) => event.preventDefault() };
      this.#tags.set(name, this.#layer.appendChild(h("button.tag", attributes)));
    }
    return this.#tags.get(name);
  }
}
