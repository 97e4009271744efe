// The labels over the pursuers. In a crowd, those that would overlap shrink to their first line.

import { clamp } from "../../battle/pen.js";
import { fill, h } from "../../kit/dom.js";
import { figure, titled } from "../../kit/words.js";

export const PHASES = { A: "Available", P: "Pursue", F: "Fight", B: "Breakoff" };
export const ACTIVITIES = {
  H: "Holding", PA: "Approaching a report", DP: "Chasing", WS: "Searching behind a wall", PS: "Searching a prediction",
  SH: "Shooting", ME: "In melee", RC: "Recovering", OB: "Observing", AR: "Stepping clear of an ally", RG: "Regrouping",
  RA: "Chasing as it recovers",
};
// As in style.css, so that placing them needs no measuring.
const [WIDTH, LINE, PADDING, LIFT] = [184, 15, 8, 18];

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

/** Over the figure or, at the top of the field, under it. */
function boxFor({ x, y, radius }, lines, area) {
  const height = lines * LINE + PADDING;
  const above = y - radius - LIFT - height;
  return { left: clamp(x - WIDTH / 2, 2, area.width - WIDTH - 2), top: above > 0 ? above : y + radius + LIFT, height };
}

export class Labels {
  #tags = new Map();
  #layer = h(".tags");
  #leaders = h("svg:svg.leaders", { "aria-hidden": true });

  constructor(field, choose) {
    this.choose = choose;
    field.element.append(this.#leaders, this.#layer);
    field.overlays.push((pen, { figures }) => this.#place(pen, figures));
  }

  /** The `chosen` one goes first, so it is never the one to give way. */
  show(labels, chosen) {
    const byName = labels.toSorted((a, b) => (b.label.name === chosen) - (a.label.name === chosen)).map((shown) => {
      const { name, phase } = shown.label;
      const tag = this.#tags.get(name) ?? this.#newTag(name);
      tag.dataset.phase = phase;
      tag.ariaPressed = name === chosen;
      return [name, fill(tag, linesOf(shown))];
    });
    const kept = new Map(byName);
    for (const [name, tag] of this.#tags) if (!kept.has(name)) tag.remove();
    this.#tags = kept;
  }

  /** Each time that the field is drawn, so that labels keep up with their figures and the camera. */
  #place(area, figures) {
    const [placed, leaders] = [[], []];
    const isFree = (box) => !placed.some((other) => overlap(box, other));
    for (const [name, tag] of this.#tags) {
      const figure = figures.find((each) => each.name === name);
      tag.hidden = !figure || figure.x < 0 || figure.y < 0 || figure.x > area.width || figure.y > area.height;
      if (tag.hidden) continue;
      const whole = boxFor(figure, tag.childElementCount, area);
      const box = isFree(whole) ? whole : boxFor(figure, 1, area);
      const way = box.top > area.height / 3 ? -1 : 1;
      while (!isFree(box)) box.top += 3 * way;
      placed.push(box);
      Object.assign(tag.style, { translate: `${box.left}px ${box.top}px`, height: `${box.height}px` });
      tag.classList.toggle("brief", box !== whole);
      const above = box.top < figure.y;
      const [y1, y2] = above ? [figure.y - figure.radius, box.top + box.height] : [figure.y + figure.radius, box.top];
      leaders.push(h("svg:line", { x1: figure.x, y1, x2: box.left + WIDTH / 2, y2 }));
    }
    fill(this.#leaders, leaders);
  }

  #newTag(name) {
    // The inspector's own list is the way for a keyboard.
    const attributes = { type: "button", tabindex: -1, onclick: () => this.choose(name), onmousedown: (event) => event.preventDefault() };
    return this.#layer.appendChild(h("button.tag", { hidden: true, ...attributes }));
  }
}
