// One part's row of gauges. Its controls outlive each reading, so that they can be held and dragged.

import { fill, h } from "../../kit/dom.js";
import { figure, percent, titled } from "../../kit/words.js";
import { overrideControl, powerControls } from "./settings.js";

export const HEADS = ["Part", "Tier or throttle", "Supply", "Charge, fuel", "Heat in its band", "Override", "Condition"];

const within = (share) => Math.min(1, Math.max(0, share || 0));

export function level(label, { now, most }, text = percent(within(now / most), 0)) {
  const share = within(now / most);
  return h(".level-bar", { role: "meter", "aria-label": label, "aria-valuenow": Math.round(100 * share), style: { "--share": share } }, text);
}

export const supplyGauge = ({ slot, supply, running }) =>
  supply !== null && level(`${titled(slot)} supply`, { now: running ? supply : 0, most: 1 });

export function thermometer({ slot, temperature, performance, band }) {
  if (temperature === null) return null;
  const text = h("span.figure", `${figure(temperature, 0)} K`);
  if (!band) return h(".thermometer", h("span"), text);
  const { coldest, cool, warm, hottest } = band;
  const at = (kelvin) => percent(within((kelvin - coldest) / (hottest - coldest)));
  const title = `Best from ${figure(cool, 0)} to ${figure(warm, 0)} K. Performance is ${percent(performance, 0)}.`;
  const range = { "aria-valuemin": coldest, "aria-valuemax": hottest, "aria-valuenow": temperature };
  const style = { "--cool": at(cool), "--warm": at(warm), "--now": at(temperature) };
  return h(".thermometer", { role: "meter", "aria-label": `${titled(slot)} temperature`, title, ...range }, h(".band", { style }), text);
}

export function trouble({ running, fault, supply }) {
  if (fault) return h("span.bad.clip", titled(fault.toLowerCase()));
  if (!running) return h("span.soft.clip", "Switched off");
  return supply !== null && supply < 1 && h("span.doubt.clip", "Brownout");
}

export class Dials {
  #cells = Object.fromEntries(["name", "power", "supply", "charge", "heat", "override", "wear"].map((each) => [each, h(`.of-${each}`)]));
  #settings;

  constructor(slot, operate) {
    this.title = titled(slot);
    this.operate = operate;
    this.element = h(".dials", { role: "group", "aria-label": this.title }, Object.values(this.#cells));
  }

  show(part, bus) {
    const { name, power, supply, charge, heat, override, wear } = this.#cells;
    const store = (what, held) => held && level(`${this.title} ${what}`, held, `${figure(held.now, 0)} / ${figure(held.most, 0)}`);
    fill(name, h("strong.clip", this.title), trouble(part) || h("span.faint.clip", titled(part.item)));
    fill(supply, supplyGauge(part));
    fill(charge, store("charge", part.charge), store("fuel", part.fuel));
    fill(heat, thermometer(part));
    fill(wear, part.durability && level(`${this.title} condition`, part.durability));
    // A reading lags behind the hand on a control, and must not drag it back.
    const settings = [part.tier, part.throttle, part.override].join();
    if (settings === this.#settings || this.element.contains(document.activeElement)) return;
    this.#settings = settings;
    fill(power, powerControls(part, bus, this.operate));
    fill(override, part.override !== null && overrideControl(part, this.operate));
  }
}
