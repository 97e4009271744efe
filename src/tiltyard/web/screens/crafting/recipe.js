// One recipe: what it makes, what it takes, and where to get the rest.

import { cardOf } from "../../gear/card.js";
import { listed } from "../../gear/words.js";
import { badge, button, field, meter, segments, select, withTip } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { percent, sentence, spoken, titled } from "../../kit/words.js";
import { amounts, huntButton, marksOf, pieceName, travelButton, withCard } from "./parts.js";

const SMALL = { class: "small" };

/** Buttons for the nearest ways to get more of an ingredient. */
function waysTo(life, { here, sources: { regions, hunts, crafted } }, amend) {
  if (here) return life.command(`Gather ${spoken(here)}`, "gather", { good: here }, (found) => `Gathered ${amounts([[here, found]])}.`, SMALL);
  if (crafted) return button(`Craft ${spoken(crafted)}`, () => amend({ item: crafted }), SMALL);
  const near = hunts[life.outlook.sheet.region];
  const risk = life.outlook.sheet.young ? null : "If you fall, you lose all that you wear and carry.";
  if (near) return near.map((name) => withTip(huntButton(life, name, `Hunt ${spoken(name)}`, SMALL), risk));
  const place = regions[0] ?? Object.keys(hunts)[0];
  return place && [
    regions.length === 0 && h("span.faint", `From ${listed(hunts[place].map(spoken), "disjunction")}`),
    travelButton(life, place, null, `Go to ${titled(place)}`, SMALL),
  ];
}

function needOf(label, held, amount, ways) {
  const isMet = held >= amount;
  const [tone, word, mark] = isMet ? ["good", "enough", "✓"] : ["bad", "short", "✕"];
  return h("tr",
    h("td", h("span.mark", { class: tone, role: "img", "aria-label": word }, mark), titled(label)),
    h("td.share", meter(titled(label), amount ? held / amount : 1, `var(--${isMet ? "good" : "accent"})`)),
    h("td.figure.count", h("strong", held), h("span.faint", ` / ${amount}`)),
    h("td", h(".row.wrap.ways", !isMet && ways)));
}

function choicesOf(life, { order, prospect, card, amend }) {
  const tiers = life.atlas.tiers.map((name, at) => [at + 1, `T${at + 1} ${name}`]);
  const materials = [[null, "Whichever you have most of"], ...prospect.materials.map((name) => [name, titled(name)])];
  const affixes = Object.entries(prospect.affixes).map(([name, known]) => [name, titled(name) + (known ? "" : " (no design)")]);
  const affix = order.affix ?? Object.keys(prospect.affixes).find((name) => prospect.affixes[name]);
  const affixMenu = () => select(affixes, affix, (name) => amend({ affix: name }), { "data-key": "affix" });
  return [
    card && h(".row", segments("Tier", tiers, prospect.tier, (tier) => amend({ tier }))),
    (prospect.materials.length > 1 || affixes.length > 0) && h(".row",
      prospect.materials.length > 1 &&
        field("Material", select(materials, order.material, (material) => amend({ material }), { "data-key": "material" })),
      affixes.length > 0 && field("Affix", affix ? withCard(affixMenu(), `items.${affix}`, prospect.tier) : affixMenu())),
  ];
}

function madeOf(life, id) {
  const { carried, worn } = life.outlook.sheet;
  const piece = carried.pieces.find((each) => each.id === id);
  if (!piece) return null;
  const wear = life.command("Wear it", "wear", { piece: id }, () => `Put on the ${pieceName(piece)}.`, { class: "primary" });
  return h(".row.made", { role: "status" },
    h("strong.grow.clip", `You made ${piece.exceptional ? "an" : "a"} ${pieceName(piece)}`),
    button("Examine", () => life.open("gear", id), { class: "quiet" }),
    Object.values(worn).includes(id) ? badge("Worn", "good") : wear);
}

export function recipeOf(life, recipe) {
  const { order, prospect, card, amend } = recipe;
  const { item, tier, craft, skill, makes, ingredients, exceptional, missing_art, lacks } = prospect;
  const { material, affix } = order;
  const canGather = ingredients.some(({ here, held, amount }) => here && held < amount);
  const told = (made) => {
    order.made = made.id ?? null;
    return `Crafted ${made.item ? `the ${pieceName(made)}` : amounts([[item, makes]])}.`;
  };
  const gathered = (found) => `Gathered ${amounts(Object.entries(found))}.`;
  return h(".panel.stack.recipe",
    h(".row", h("h1.grow.clip", titled(item), makes > 1 && h("span.soft", ` × ${makes}`)),
      exceptional > 0 && h("span.soft", h("span.gear-flag", "★ "), `${percent(exceptional, 0)} chance of exceptional`)),
    choicesOf(life, recipe),
    h(".scroll.grow.stack",
      h("table.plain.needs", { "aria-label": "What it needs" }, h("tbody",
        skill > 0 && needOf(`${craft} skill`, life.outlook.sheet.skills[craft], skill, h("span.faint", "Practise at your highest tier")),
        ingredients.map((each) => needOf(each.label, each.held, each.amount, waysTo(life, each, amend))))),
      missing_art && h("p.doubt", `You lack the design for ${titled(missing_art)}, so it would be made without that ability.`),
      card && [h("h3", "What it does"), cardOf(card, { heading: false })]),
    madeOf(life, order.made),
    h(".row.foot",
      h("span.grow", { class: lacks.length > 0 ? "soft" : "good" },
        lacks.length > 0 ? sentence(`it needs ${lacks.join("; ")}`) : "You have all that it needs."),
      canGather && life.command("Gather what is missing", "gather_for", { item, tier, material }, gathered,
        { class: !order.made && "primary", "data-key": "next step" }),
      life.command("Craft", "craft", { item, tier, material, affix }, told,
        { class: lacks.length === 0 && "primary", "data-key": canGather ? "craft it" : "next step" })));
}
