// The ship's stats and the chosen part's. Each opens its working.

import { call } from "../../api.js";
import { button, dialog } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { titled } from "../../kit/words.js";
import { working } from "../../kit/working.js";
import { amount } from "../../tryouts/telling.js";
import { lineage, upgrade } from "./stations.js";

const OPEN_TO_DEPTH = 2;

export const statName = (name) => titled(name.replace(".", " "));

export function statSheet(dock) {
  const { fit, chosen: slot } = dock;
  const { stock, about, roles, stats } = dock.berth(slot);
  const reading = ({ name, value, percent, about }) => {
    const open = async () => showWorking(await call("fitting/working", { fit, stat: name }), amount(value, percent));
    return button([h("span.soft.clip", titled(name.split(".").at(-1))), h("span.figure", amount(value, percent))], open, {
      class: "reading", title: about || null, "data-key": `stat ${name}`,
    });
  };
  const trace = async () =>
    dialog(`Where ${titled(stock.name)} came from`, lineage(await call("fitting/provenance", { fit, slot }))).classList.add("fitting");
  const isAPart = dock.sheet.gauges.parts.some((each) => each.slot === slot);
  return [
    h("div", h("h3", "Ship, at rest and fully fed"), dock.sheet.stats.map(reading)),
    h("div",
      h("h3", titled(slot)),
      h("h2", stock ? titled(stock.name) : "Empty"),
      h("p.faint.note", stock ? [stock.name !== stock.item && titled(stock.item), stock.maker].filter(Boolean).join(", by ") : about)),
    isAPart && h(".row",
      roles.length > 0 && dock.choices.stations.length > 0 && button("Upgrade", () => upgrade(dock, slot), { class: "small", "data-key": "upgrade" }),
      button("Provenance", trace, { class: "small", "data-key": "provenance" })),
    roles.length > 0 && h("div", h("h3", "Quality of each role"), roles.map(reading)),
    stats.length > 0 && h("div", h("h3", "Its stats"), stats.map(reading)),
  ];
}

function showWorking(line, value) {
  const box = dialog(`${statName(line.label)}: ${value}`,
    line.verdict && h("p.soft", titled(line.verdict)),
    h(".steps.scroll", working(line.lines ?? [], { isOpen: (_, depth) => depth < OPEN_TO_DEPTH })));
  box.classList.add("fitting", "of-working");
}
