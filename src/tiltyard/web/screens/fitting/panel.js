// A trial's gauges, beside the fight: see `play/panel.js`.

import { fill, h } from "../../kit/dom.js";
import { figure, percent, titled } from "../../kit/words.js";
import { liveBus } from "./bus.js";
import { Dials, HEADS } from "./dials.js";
import { heatMap } from "./hull.js";

const TONES = { brownout: "doubt", shutdown: "bad", restore: "good", restart: "good" };

export function mountPanel(root, { command }) {
  const power = h(".stack.tight", { role: "group", "aria-label": "Power bus" });
  const heat = h(".stack.tight.heat");
  const parts = h(".scroll.parts", { role: "group", "aria-label": "Parts" });
  const costs = h("span.faint.note");
  const log = h(".scroll.grow.log", { role: "log", "aria-label": "Brownouts and shutdowns", tabindex: 0 });
  let rows = [], worn, shown, logged;
  fill(root, h(".fitting.trial", h(".overview", power, heat), parts, h(".row", h("h3.grow", "Brownouts and shutdowns"), costs), log));

  return (reading) => {
    if (shown === (shown = JSON.stringify(reading))) return;
    const { gauges, incidents } = reading;
    const { bus, hull, totals } = gauges;
    if (worn !== (worn = gauges.parts.map(({ slot, item }) => [slot, item]).join())) {
      rows = gauges.parts.map(({ slot }) => new Dials(slot, (settings) => command({ do: "operate", name: slot, ...settings })));
      fill(parts, h(".dials.heads", HEADS.map((head) => h("span", head))), rows.map((row) => row.element));
    }
    gauges.parts.forEach((part, at) => rows[at].show(part, bus));
    fill(power, bus && liveBus(bus));
    fill(heat, hull.length > 0 && heatMap(hull));
    fill(costs, `Repairs ${figure(totals.repairs ?? 0, 0)} · Supplies ${figure(totals.supplies ?? 0, 0)}`);
    if (logged !== (logged = incidents[0]?.number ?? null)) fill(log, incidents.length ? incidents.map(incident) : h("p.faint", "None so far."));
  };
}

function incident({ time_s, kind, slot, why, supply }) {
  const told = { brownout: `gets ${percent(supply, 0)} of what it asks for`, restore: "is fully fed again", restart: "runs again" }[kind] ?? why;
  return h(".incident", h("span.faint.figure", `${time_s.toFixed(1)} s`), h("strong", { class: TONES[kind] }, titled(kind)), h("span", `${titled(slot)}: ${told}`));
}
