// Small things that many of a campaign's pages are made of.

import { badge, dialog } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { figure, titled } from "../../kit/words.js";
import { icon } from "./icons.js";

const CURRENCIES = ["crowns", "thread", "supplies"];

export const amount = (currency, value) =>
  h("span.amount", { class: currency, title: titled(currency) }, icon(currency), figure(value), h("span.unit", ` ${titled(currency)}`));

export function price(cost) {
  const paid = CURRENCIES.filter((currency) => cost[currency]);
  return paid.length > 0 && h("span.price", paid.map((currency) => amount(currency, cost[currency])));
}

/** A shield whose tincture comes from the name, so that a recruit looks the same everywhere. */
export function emblem(name, size = "") {
  const hue = [...name].reduce((sum, letter) => (sum * 76 + letter.codePointAt(0)) % 360, 0);
  return h("span.emblem", { class: size, style: { "--hue": hue }, "aria-hidden": true }, titled(name).slice(0, 2));
}

export const panel = (title, ...content) => h("section.panel.stack.snug", h("h3", title), content);

export const scroller = (key, ...content) => h(".scroll.stack.grow", { "data-scroll": key }, content);

/** Labels beside their values. A row with no value is left out. */
export const facts = (rows) => h("dl.facts", rows.filter(([, value]) => value).map(([label, value]) => [h("dt", label), h("dd", value)]));

export const tags = (game, names, tone) => names.length > 0 && h("span.tags", names.map((name) => badge(game.title(name), tone)));

/** A dialog that the campaign's styles reach. */
export function sheetOf(title, width, ...content) {
  const box = dialog(title, ...content);
  box.classList.add("campaign");
  box.style.setProperty("--width", `${width}px`);
  return box;
}

/** An offer's button with its price, beside the reason that it would be refused. */
export function offer(game, { command, price: cost, refusal, name, chapter }, verb) {
  const shorter = { WRONG_PHASE: "Not from here.", TOO_EARLY: chapter && `From chapter ${chapter}` };
  const why = refusal && (shorter[refusal.reason] ?? game.prose(refusal.text));
  const own = { class: "small", disabled: Boolean(refusal), "aria-label": `${verb} ${game.title(name)}` };
  return h(".offer", h("span.why.grow", why), game.act([verb, price(cost)], command, own));
}

export const wareName = (game, ware) => `${game.title(ware.name)}${ware.plus ? ` +${ware.plus}` : ""}`;

export const wareLine = (game, ware, ...notes) =>
  h(".ware.grow", h("span.socket", icon(ware.slots[0])),
    h(".grow", h(".row", h("strong.clip", wareName(game, ware)), badge(`Band ${ware.band}`), notes), h("p.soft.fine", ware.about)));

/** Crowns, Thread and pieces, in a sentence. The pieces are names or views. */
export function goodsInWords(game, { crowns, thread, pieces }) {
  const parts = [crowns && `${figure(crowns)} Crowns`, thread && `${thread} Thread`, ...pieces.map((each) => game.title(each.name ?? each))];
  return parts.filter(Boolean).join(", ") || "nothing";
}
