// The regions, and what there is to do in this one.

import { pips } from "../../gear/card.js";
import { badge, button, toggle } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { spoken, titled } from "../../kit/words.js";
import { stackOf } from "./bag.js";
import { amounts, fightNews, huntButton, marksOf, panel, pieceName, travelButton } from "./parts.js";

function regionOf(life, [name, { danger, peaceful, sites, gives, monsters }]) {
  const isHere = name === life.outlook.sheet.region;
  const words = (names) => titled(names.map(spoken).join(", "));
  return travelButton(life, name, null, [
    h(".row", h("strong.grow.clip", titled(name)), h("span.faint", "Danger"), pips("Danger", danger, life.atlas.tiers.length)),
    h("span.soft", gives.length > 0 ? words(gives) : "Common materials"),
    h("span.faint.grow", words(monsters)),
    h(".row.wrap", [peaceful && "peaceful", ...sites].filter(Boolean).map((word) => badge(titled(word)))),
  ], { class: "card", "aria-current": isHere });
}

function chestOf(life) {
  const { chest, sheet } = life.outlook;
  if (!chest) return null;
  const fetch = (given, name) => ({ currentTarget }) => life.act(currentTarget, "fetch", given, () => `Fetched ${name}.`);
  const pieces = sheet.chests[sheet.region]?.pieces ?? [];
  return panel("Your chest here",
    h("p.faint", chest.length + pieces.length > 0 ? "Choose something to take it out." : "Empty. Store things from your bag or your gear."),
    h("div",
      pieces.map((piece) => button([h("span.grow.clip", titled(piece.item)), marksOf(piece)],
        fetch({ thing: piece.id }, `the ${pieceName(piece)}`), { class: "entry" })),
      chest.map((stack) => stackOf(stack,
        fetch({ thing: stack.name, tier: stack.tier, amount: stack.amount }, amounts([[stack.name, stack.amount]]))))));
}

function peopleOf(life, near, party, redraw) {
  const join = (name) => (joins) => (party[joins ? "add" : "delete"](name), redraw());
  const person = ({ name, lord_of }) => h(".row",
    h(".grow", toggle(`Hunt with ${name}`, party.has(name), join(name))),
    lord_of && life.command("Swear", "swear", { lord: name }, () => `Swore to ${name}, of the house ${lord_of}.`,
      { class: "small", "aria-label": `Swear to ${name}` }),
    life.command("Attack", "attack", { defender: name }, (report) => fightNews(report, name),
      { class: "small", "aria-label": `Attack ${name}` }));
  return near.length > 0 && panel("Also here", near.map(person));
}

export function worldTab(life) {
  const [map, here] = [h("section.panel.stack.scroll.map", { "aria-label": "Regions" }), h(".scroll.choices")];
  const root = h(".split.wide", map, here);
  const party = new Set();

  return function draw() {
    const { regions, everywhere, bosses } = life.atlas;
    const { sheet: { region, site }, neighbours } = life.outlook;
    const land = regions[region];
    const near = neighbours.filter((other) => other.region === region);
    const companions = near.map(({ name }) => name).filter((name) => party.has(name));
    const gather = (good) =>
      life.command(titled(good), "gather", { good }, (found) => `Gathered ${amounts([[good, found]])}.`, { class: "small" });
    const quarry = (name) => titled(name) + (bosses.includes(name) ? " (boss)" : "");
    const hunt = (name) => huntButton(life, name, name ? quarry(name) : "Whatever roams", { class: "small", companions });
    const place = (name) =>
      travelButton(life, region, name, name ? titled(name) : "In the open", { class: "small", "aria-pressed": name === site });
    fill(map, h("h3", "Choose a region to go there"), h(".cards", Object.entries(regions).map((each) => regionOf(life, each))));
    fill(here,
      panel(titled(region), h(".row.wrap", [null, ...land.sites].map(place))),
      chestOf(life),
      panel("Gather", h(".row.wrap", [...land.gives, ...everywhere].map(gather))),
      panel("Hunt", h(".row.wrap", [...land.monsters, null].map(hunt)),
        !life.outlook.sheet.young && h("p.faint", "If you fall, you lose all that you wear and carry.")),
      peopleOf(life, near, party, draw));
    return root;
  };
}
