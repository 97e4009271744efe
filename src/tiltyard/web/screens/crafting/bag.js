// The goods that are carried, and the latest news.

import { gradeMark } from "../../gear/card.js";
import { button, dialog, field } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { figure, spoken, titled } from "../../kit/words.js";
import { withCard } from "./parts.js";

/** Buttons that put something in the chest or in another's hands. `what` gives the command's arguments. */
export function handingOver(life, name, what, done) {
  const act = (label, command, given, news) => button(label, async ({ currentTarget }) => {
    if (await life.act(currentTarget, command, { ...what(), ...given }, () => news)) done?.();
  });
  const near = life.outlook.neighbours.filter(({ region }) => region === life.outlook.sheet.region);
  return [
    act("Store", "store", {}, `Stored the ${name}.`),
    near.map(({ name: to }) => act(`Give to ${to}`, "give", { to }, `Gave ${to} the ${name}.`)),
  ];
}

function openStack(life, { name, tier, amount, teaches }) {
  const count = h("input", { type: "number", min: 1, max: amount, value: amount });
  const learn = async ({ currentTarget }) => {
    if (await life.act(currentTarget, "learn", { design: teaches }, () => `Learnt ${spoken(teaches)}.`)) box.close();
  };
  const what = () => ({ thing: name, tier, amount: Math.trunc(count.valueAsNumber) || 0 });
  const box = dialog(titled(name), field("How many", count),
    h(".row.wrap", teaches && button("Learn it", learn, { class: "primary" }), handingOver(life, spoken(name), what, () => box.close())));
}

export function stackOf(stack, action, attributes) {
  const { name, tier, amount, tiered, is_an_item } = stack;
  const element = button([h("span.grow.clip", titled(name)), tiered && gradeMark("tier", tier), h("strong.figure.amount", figure(amount))],
    action, { class: "entry", "data-key": `${name} ${tier}`, ...attributes });
  return is_an_item ? withCard(element, `items.${name}`, tier) : element;
}

export function bagOf(life) {
  const kinds = Map.groupBy(life.outlook.carried, ({ kind }) => kind);
  const group = ([kind, stacks]) => [h("h3", kind), stacks.map((stack) => stackOf(stack, () => openStack(life, stack)))];
  return [
    h("section.panel.scroll.grow.bag", { "aria-label": "Bag" }, h("h2", "Bag"),
      kinds.size > 0 ? [...kinds].map(group) : h("p.faint", "Empty. Gather or hunt to fill it.")),
    h("section.panel.scroll.news", { "aria-label": "News" }, h("h2", "News"),
      life.news.map((line, at) => h("p", { role: at === 0 ? "status" : null }, line)),
      life.news.length === 0 && h("p.faint", "Each step is saved as you take it.")),
  ];
}
