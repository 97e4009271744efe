// The labels over the pursuers. They keep off the fighters and each other, and in a crowd shrink to their first line.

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
const [LINE, PADDING] = [15, 8];
const [WIDTH, BRIEF_WIDTH, LIFT, GAP] = [190, 176, 16, 2];
const FURTHEST_ROWS = 6;
const SETTLE_MS = 1500; // a label keeps its side this long if it can, or a crowd's would flicker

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
  h(".line", h("strong", heading), h("span.faint.grow.clip.figure", titled(name))),
  task && bar(task.left_s, task.whole_s, `${task.name} ${task.left_s.toFixed(1)}s`),
  countdown_line && h("span", countdown_line),
  search && searchLines(search),
  h("span", stop_line),
].flat().filter(Boolean);

const overlap = (one, other) =>
  one.left < other.left + other.width + GAP && other.left < one.left + one.width + GAP &&
  one.top < other.top + other.height + GAP && other.top < one.top + one.height + GAP;

const bodyOf = ({ x, y, radius }) => ({ left: x - radius, top: y - radius, width: 2 * radius, height: 2 * radius + 8 });

/** Where a label could go, best first: over the figure, under it, and then further off. */
function* boxesFor({ x, y, radius }, area, { lines, width, rows }) {
  const height = lines * LINE + PADDING;
  for (let row = 0; row < rows; row++) {
    const away = radius + LIFT + row * (LINE + PADDING + GAP);
    for (const across of [0, 0.55, -0.55]) {
      const left = clamp(x + (across - 0.5) * width, GAP, area.width - width - GAP);
      for (const top of [y - away - height, y + away]) {
        if (top > 0 && top + height < area.height) yield { left, top, width, height, lines, slot: [width, row, across, top < y].join() };
      }
    }
  }
}

export class Labels {
  #tags = new Map();
  #slots = new WeakMap();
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
    const [taken, leaders] = [figures.filter(({ standing }) => standing).map(bodyOf), []];
    const isFree = (box) => !taken.some((other) => overlap(box, other));
    for (const [name, tag] of this.#tags) {
      const figure = figures.find((each) => each.name === name);
      const inView = figure && figure.x > 0 && figure.y > 0 && figure.x < area.width && figure.y < area.height;
      const whole = { lines: tag.childElementCount, width: WIDTH, rows: tag.ariaPressed === "true" ? FURTHEST_ROWS : 1 };
      const brief = { lines: 1, width: BRIEF_WIDTH, rows: FURTHEST_ROWS };
      const box = inView && this.#settle(tag, [...boxesFor(figure, area, whole), ...boxesFor(figure, area, brief)].filter(isFree));
      tag.hidden = !box;
      if (!box) continue;
      taken.push(box);
      Object.assign(tag.style, { translate: `${box.left}px ${box.top}px`, width: `${box.width}px` });
      tag.classList.toggle("brief", box.lines === 1);
      const [y1, y2] = box.top < figure.y ? [figure.y - figure.radius, box.top + box.height] : [figure.y + figure.radius, box.top];
      leaders.push(h("svg:line", { x1: figure.x, y1, x2: clamp(figure.x, box.left + 8, box.left + box.width - 8), y2 }));
    }
    fill(this.#leaders, leaders);
  }

  #settle(tag, free) {
    const { slot, until, chosen } = this.#slots.get(tag) ?? {};
    const kept = performance.now() < until && chosen === tag.ariaPressed && free.find((box) => box.slot === slot);
    if (!kept) this.#slots.set(tag, { slot: free[0]?.slot, until: performance.now() + SETTLE_MS, chosen: tag.ariaPressed });
    return kept || free[0];
  }

  #newTag(name) {
    // The inspector's own list is the way for a keyboard.
    const attributes = { type: "button", tabindex: -1, onclick: () => this.choose(name), onmousedown: (event) => event.preventDefault() };
    return this.#layer.appendChild(h("button.tag", { hidden: true, ...attributes }));
  }
}
