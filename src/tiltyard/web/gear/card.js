// A tooltip, and the other small parts that the loadout and crafting screens share.

import { badge } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { spoken, titled } from "../kit/words.js";
import { brief, keyName } from "./words.js";

export const gradeMark = (property, value) =>
  h("span.gear-grade", { title: `${titled(property)} ${value}`, "data-grade": value }, brief(property, value));

export const flagMark = (property) =>
  h("span.gear-flag", { role: "img", "aria-label": spoken(property), title: titled(property) }, "★");

/** `card` is a `studio.gear.cards.Card`. */
export function cardOf(card, { heading = true } = {}) {
  const [grade] = Object.entries(card.properties);
  const offer = ([key, abilities]) => h("p.offer", h("kbd", keyName(key)), abilities.map(titled).join(", "));
  return h(".gear-card",
    heading && h(".row", h("h2.grow", titled(card.name)), grade && card.kind !== "ability" && gradeMark(...grade)),
    card.tags.length > 0 && h(".row.wrap.tags", card.tags.map((tag) => badge(spoken(tag)))),
    card.events.map((event) => h("p.event", event)),
    card.about && h("p", card.about),
    card.lines.length > 0 && h("ul", card.lines.map((line) => h("li", line))),
    Object.entries(card.offers).map(offer),
    card.better.length > 0 && h(".better", h("h3", `At ${spoken(card.at)}`), card.better.map((line) => h("p", line))),
    card.at && card.better.length === 0 && card.kind === "item" && h("p.faint", `It is the same at ${spoken(card.at)}.`));
}

/** Up and Down move among the buttons of a list. From its search box they go to the current one. */
export function walkWithArrows(event, list) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...list.querySelectorAll("button")];
  const from = buttons.indexOf(document.activeElement);
  (from < 0 ? list.querySelector('[aria-current="true"]') ?? buttons[0] : buttons[from + step])?.focus();
}

export const pips = (label, count, most) =>
  h("span.gear-pips", { role: "img", "aria-label": `${label}: ${count} of ${most}` },
    Array.from({ length: most }, (_, at) => h("i", { class: at < count && "on" })));
