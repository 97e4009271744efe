// A fighter's frame, its cast bar, and the counters.

import { h } from "../kit/dom.js";
import { counted, figure, sideColour, titled } from "../kit/words.js";

const MOST_STATES = 3;
const share = (part) => `${100 * Math.min(1, Math.max(0, part || 0))}%`;

function gauge(kind, name, part, text, ...more) {
  const attributes = { role: "meter", "aria-label": name, "aria-valuenow": Math.round(100 * (part || 0)), "aria-valuetext": text };
  return h(`.gauge.${kind}`, attributes, h(".level", { style: { width: share(part) } }), more, h("span.clip", name), h("span.figure", text));
}

const outOf = (level, most) => `${figure(level, most < 10 ? 1 : 0)} / ${figure(most, most < 10 ? 1 : 0)}`;

export const castBar = (cast) => cast && gauge("cast", titled(cast.ability), cast.share, `${cast.left.toFixed(1)} s`);

const lasting = (left, inTurns) =>
  inTurns ? counted(Math.ceil(left), "round") : left < 100 ? `${Math.ceil(left)}s` : `${Math.ceil(left / 60)}m`;

/** The shortest go first: a stun matters more than an aura. */
function states(all, inTurns) {
  const held = all.toSorted((a, b) => (a.left ?? Number.MAX_VALUE) - (b.left ?? Number.MAX_VALUE));
  const chip = ({ name, stacks, left }) =>
    h("span.badge", titled(name), stacks > 1 && ` ×${stacks}`, left != null && h("span.faint", ` ${lasting(left, inTurns)}`));
  const rest = held.slice(MOST_STATES);
  const more = rest.length > 0 && h("span.badge", { title: rest.map((each) => titled(each.name)).join(", ") }, `+${rest.length}`);
  return h(".states", held.slice(0, MOST_STATES).map(chip), more);
}

export const nameOf = (name) => titled(name.replace(".", " "));

export function portrait(unit, role, inTurns, ...more) {
  const barrier = unit.barrier > 0 && h(".barrier", { style: { width: share(unit.barrier / unit.max_hp) } });
  const health = outOf(Math.ceil(unit.hp), unit.max_hp) + (unit.barrier > 0 ? ` +${figure(unit.barrier, 0)}` : "");
  return h(".portrait", { style: { "--side": sideColour(unit.side) } },
    h(".row", h("strong.clip.grow", nameOf(unit.name)), h("span.label", unit.state === "standing" ? role : unit.state)),
    gauge("health", "Health", unit.hp / unit.max_hp, health, barrier),
    more,
    states(unit.states, inTurns));
}

/** More than two share their rows, which leaves no room for the most that each holds. */
export function pools(gauges) {
  const text = (level, most) => (gauges.length > 2 ? figure(level, 0) : outOf(level, most));
  return h(".pools", gauges.map(({ name, level, most }) => gauge("pool", titled(name), level / most, text(level, most))));
}

export function tally({ name, share: part, pips, lit }) {
  const label = `${titled(name)}: ${pips ? `${lit} of ${pips}` : share(Math.round(100 * part) / 100)}`;
  const marks = pips
    ? Array.from({ length: pips }, (_, at) => h("i", { class: at < lit && "lit" }))
    : h(".meter", h("div", { style: { width: share(part) } }));
  return h(".tally", { role: "img", "aria-label": label, class: pips && lit === pips - 1 ? "due" : "" }, titled(name), h(".pips", marks));
}
