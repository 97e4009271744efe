// The power bus: what is generated, against what each tier asks for and gets.

import { badge } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { figure, titled } from "../../kit/words.js";
import { level } from "./dials.js";

const ROUNDING = 0.05;
const rate = (value) => value.toFixed(1);

/** Each tier's bar starts where the last one's ends, so the one that passes the supply is short. */
function busBars({ generated, asked, tiers }) {
  const width = (value) => `${(100 * value) / Math.max(generated, asked, ROUNDING)}%`;
  const line = (label, text, from, got, wanted, attributes) =>
    h(".flow", { role: "group", "aria-label": label, ...attributes },
      h("span.soft.clip", label),
      h(".track",
        h(".got", { style: { "margin-left": width(from), width: width(got) } }),
        h(".lacking", { style: { width: width(Math.max(0, wanted - got)) } }),
        h(".limit", { style: { left: width(generated) } })),
      h("span.figure", text));
  let before = 0;
  return h(".flows",
    line("Generated", rate(generated), 0, generated, generated, { class: "source" }),
    tiers.map(({ name, asked, fed, slots }) => {
      const isShort = asked - fed > ROUNDING;
      const text = isShort ? `${figure(fed, 0)} of ${figure(asked, 0)}` : asked ? rate(asked) : "–";
      const drawn = line(titled(name), text, before, fed, asked, { class: isShort && "short", title: slots.map(titled).join(", ") });
      before += asked;
      return drawn;
    }));
}

function balance({ generated, asked }) {
  const spare = generated - asked;
  return spare < -ROUNDING ? badge(`${rate(-spare)} short`, "bad") : badge(`${rate(Math.max(0, spare))} spare`, "good");
}

const banked = (banks) =>
  h(".flow", h("span.soft", "Banked"), level("Banked", banks, ""), h("span.figure", `${figure(banks.now, 0)} of ${figure(banks.most, 0)}`));

export const liveBus = (bus) => [
  h(".row", h("h3.grow", "Power a second"), balance(bus)),
  busBars(bus),
  bus.banks.most > 0 && banked(bus.banks),
];
