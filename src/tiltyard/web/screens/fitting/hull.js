// A hull's grid: as a plan of its slots, or as a map of its heat.

import { h } from "../../kit/dom.js";
import { figure, titled } from "../../kit/words.js";

const GAP = 0.06;
/** The temperature that shows as neither hot nor cold, and how many kelvin from it show in full. */
const MILD = 280, FULL_COLD = 60, FULL_HEAT = 140;
const STRONGEST = 80;

function drawing(cells, label, attributesOf) {
  const extent = (axis) => 1 + Math.max(...cells.map((cell) => cell[axis]));
  const square = (cell) => {
    const { tip, ...attributes } = attributesOf(cell);
    return h("svg:g", { transform: `translate(${cell.column} ${cell.row})`, ...attributes },
      h("svg:title", tip),
      h("svg:rect", { x: GAP, y: GAP, width: 1 - 2 * GAP, height: 1 - 2 * GAP, rx: 0.14 }),
      cell.slots.length > 0 && h("svg:text", { x: 0.5, y: 0.52 }, cell.symbol));
  };
  return h("svg:svg.hull", { viewBox: `0 0 ${extent("column")} ${extent("row")}`, role: "img", "aria-label": label }, cells.map(square));
}

/** The list of slots does for the keyboard what a click does here. */
export function hullPlan(cells, berths, chosen, choose) {
  if (!cells.length) return h("p.empty", "With no hull, every part lies on one cell.");
  const stocks = Object.fromEntries(berths.map(({ slot, stock }) => [slot, stock]));
  const plan = drawing(cells, "Plan of the hull", ({ slots }) => {
    if (!slots.length) return { tip: "Plating" };
    return {
      tip: slots.map((slot) => `${titled(slot)}: ${titled(stocks[slot]?.name ?? "empty")}`).join("\n"),
      class: `${slots.some((slot) => stocks[slot]) ? "filled" : "vacant"} ${slots.includes(chosen) ? "chosen" : ""}`,
      onclick: () => choose(slots[0]),
    };
  });
  return [h(".row", h("h3", "Hull plan")), plan];
}

export function heatMap(cells) {
  const temperatures = cells.map((cell) => cell.temperature);
  const [least, most] = [Math.min(...temperatures), Math.max(...temperatures)].map((each) => figure(each, 0));
  const map = drawing(cells, "Heat of the hull", ({ slots, temperature }) => {
    const [colour, full] = temperature > MILD ? ["--side-5", FULL_HEAT] : ["--side-0", FULL_COLD];
    const strength = STRONGEST * Math.sqrt(Math.min(1, Math.abs(temperature - MILD) / full)); // the root brings out mild differences
    return {
      tip: `${slots.map(titled).join(", ") || "Plating"}: ${figure(temperature, 0)} K`,
      style: { "--cell": `color-mix(in srgb, var(${colour}) ${strength.toFixed(0)}%, var(--line))` },
    };
  });
  return [h(".row", h("h3.grow", "Hull heat"), h("span.soft.figure.note", `${least} to ${most} K`)), map];
}
