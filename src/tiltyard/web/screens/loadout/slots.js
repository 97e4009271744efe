// The slots, in their groups.

import { call } from "../../api.js";
import { cardOf, flagMark, gradeMark } from "../../gear/card.js";
import { button, withTip } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { spoken, titled } from "../../kit/words.js";
import { openPicker } from "./picker.js";

export const isAFlag = (bounds) => bounds.min === 0 && bounds.max === 1 && !bounds.cosmetic;

/** `name` starts with its section. */
export const withCard = (element, name, properties = {}) =>
  withTip(element, async () => cardOf(await call("loadouts/tooltip", { name, properties })));

/** The first property as a grade, and a star for each that is only on or off. */
export function marksOf(catalogue, { slot, properties }) {
  return Object.entries(catalogue.properties).map(([name, bounds], at) => {
    if (!catalogue.free[slot]?.includes(name)) return null;
    if (isAFlag(bounds)) return properties[name] > 0 && flagMark(name);
    return (at === 0 || properties[name] > bounds.min) && gradeMark(name, properties[name]);
  }).reverse();
}

function slotOf(bench, place) {
  const { view, label, about } = place;
  const content = view.item ? titled(view.item) : view.blocked_by ? `Blocked by ${spoken(view.blocked_by)}` : "Empty";
  const element = button([
    h("span.name.clip", titled(label)),
    h("span.grow", { class: view.item ? "item" : "faint vacant" }, content),
    view.item && marksOf(bench.catalogue, view),
  ], () => openPicker(bench, place), { class: view.host ? "entry socket" : "entry", "data-key": `slot ${view.slot}` });
  return view.item ? withCard(element, `items.${view.item}`, view.properties) : withTip(element, about);
}

export function slotsOf(bench) {
  const isShown = ({ view }) => !(view.host && view.blocked_by);
  return h(".groups", Object.entries(bench.build.groups).map(([title, places]) =>
    h("section.panel", { "aria-label": title }, h("h3", title), places.filter(isShown).map((place) => slotOf(bench, place)))));
}
