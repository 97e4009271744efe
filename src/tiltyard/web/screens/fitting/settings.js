// A part's tier, throttle and override. `set` is given them as `wears` and `operate` both name them.

import { attempt, select } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { percent, titled } from "../../kit/words.js";

const named = (slot, what) => ({ "aria-label": `${titled(slot)} ${what}`, "data-key": `${slot} ${what}` });

export function tierControl({ slot, tier }, bus, set) {
  const tiers = bus.tiers.map(({ name }) => [name, titled(name)]);
  return select(tiers, tier, (power) => set({ power }), named(slot, "tier"));
}

export function throttleControl({ slot, throttle }, set) {
  const shown = h("span.figure", percent(throttle, 0));
  return h(".row.throttle", h("input", {
    type: "range", min: 0, max: 100, value: Math.round(100 * throttle), ...named(slot, "throttle"),
    oninput: ({ target }) => (shown.textContent = `${target.value}%`),
    onchange: ({ target }) => attempt(() => set({ throttle: `${target.value}%` })),
  }), shown);
}

export const overrideControl = ({ slot, override }, set) =>
  h("input", {
    type: "checkbox", checked: override, title: "Run on at any temperature", ...named(slot, "override"),
    onchange: ({ target }) => attempt(() => set({ override: target.checked })),
  });

export function unitsControl({ slot, units }, set) {
  const onchange = ({ target }) => attempt(() => set({ units: target.value }));
  return h("label.row.units", h("input", { type: "number", min: 0, value: units, onchange, ...named(slot, "units") }), h("span.faint", "units"));
}

export const powerControls = (part, bus, set) => [
  part.tier && tierControl(part, bus, set),
  part.throttle !== null && throttleControl(part, set),
];
