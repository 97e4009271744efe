// The list of slots, each with what is in it, its settings and its gauges.

import { button } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { titled } from "../../kit/words.js";
import { supplyGauge, thermometer, trouble } from "./dials.js";
import { pick } from "./picker.js";
import { overrideControl, powerControls, unitsControl } from "./settings.js";

const HEADS = ["Slot and part", "Tier or throttle", "Supply", "Heat in its band", "Override"];

/** `show` redraws only the gauges, so that a control can be used while they move. */
export function berths(dock) {
  const rows = new Map(dock.sheet.slots.map((each) => [each.slot, berth(dock, each)]));
  return {
    content: [
      dock.refused && !dock.refused.slot && dock.refused.told,
      h(".berth.heads", HEADS.map((head) => h("span", head))),
      [...rows].map(([slot, { element }]) => [element, dock.refused?.slot === slot && dock.refused.told]),
    ],
    show: (parts) => rows.forEach((row, slot) => row.show(parts.find((each) => each.slot === slot))),
  };
}

function berth(dock, { slot, symbol, stock, units }) {
  const { parts, bus } = dock.sheet.gauges;
  const part = parts.find((each) => each.slot === slot);
  const set = (settings) => dock.adjust(slot, settings);
  const [state, supply, heat] = [h(".row.state"), h("div"), h("div")];
  const title = [
    h("span.symbol", { "aria-hidden": true, class: !stock && "vacant" }, symbol),
    h(".of-name", state, stock ? h("strong.clip", titled(stock.name)) : h("strong.faint", "Empty")),
  ];
  const element = h(".berth", { class: slot === dock.chosen && "chosen" },
    button(title, () => dock.choose(slot), { class: "name", "aria-pressed": slot === dock.chosen, "data-key": `show ${slot}` }),
    h(".stack.tight", part && powerControls(part, bus, set), units !== null && unitsControl({ slot, units }, set)),
    supply,
    heat,
    h(".middle", part && part.override !== null && overrideControl(part, set)),
    button(stock ? "Change" : "Fit", () => pick(dock, slot), {
      class: "small", "aria-label": `${stock ? "Change" : "Fit"} ${titled(slot)}`, "data-key": `change ${slot}`,
    }));

  function show(now) {
    const read = part && now;
    fill(state, h("span.soft", titled(slot)), read && trouble(read));
    fill(supply, read && supplyGauge(read));
    fill(heat, read && thermometer(read));
  }
  return { element, show };
}
