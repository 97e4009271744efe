// The list of slots, each with what is in it and its settings.

import { button } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { titled } from "../../kit/words.js";
import { pick } from "./picker.js";
import { overrideControl, powerControls, unitsControl } from "./settings.js";

export const berths = (dock) => [
  dock.refused && !dock.refused.slot && dock.refused.told,
  h(".berth.heads", h("h3", "Slot and part"), h("h3", "Tier or throttle"), h("h3", "Override")),
  dock.sheet.berths.map((each) => [berth(dock, each), dock.refused?.slot === each.slot && dock.refused.told]),
];

function berth(dock, { slot, symbol, stock, units }) {
  const { parts, bus } = dock.sheet.gauges;
  const part = parts.find((each) => each.slot === slot);
  const set = (settings) => dock.adjust(slot, settings);
  const title = [
    h("span.symbol", { "aria-hidden": true, class: !stock && "vacant" }, symbol),
    h("span.soft.clip.slot", titled(slot)),
    stock ? h("span.clip", titled(stock.name)) : h("span.faint", "Empty"),
  ];
  return h(".berth", { class: slot === dock.chosen && "chosen" },
    button(title, () => dock.choose(slot), { class: "name", "aria-pressed": slot === dock.chosen, "data-key": `show ${slot}` }),
    h(".stack.tight", part && powerControls(part, bus, set), units !== null && unitsControl({ slot, units }, set)),
    h(".middle", part && part.override !== null && overrideControl(part, set)),
    button(stock ? "Change" : "Fit", () => pick(dock, slot), {
      class: "small", "aria-label": `${stock ? "Change" : "Fit"} ${titled(slot)}`, "data-key": `change ${slot}`,
    }));
}
