// The recipes: finding one, and seeing it through.

import { walkWithArrows } from "../../gear/card.js";
import { matches } from "../../gear/words.js";
import { badge, button, select } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { titled } from "../../kit/words.js";
import { latest } from "../../tryouts/telling.js";
import { cardFor } from "./parts.js";
import { recipeOf } from "./recipe.js";

export function workshopTab(life) {
  /** `made` is the id of the piece that was last crafted. */
  const order = { item: null, tier: 1, material: null, affix: null, made: null };
  const list = h(".scroll.grow", { role: "group", "aria-label": "Recipes" });
  const search = h("input", { type: "search", placeholder: "Search every craft", "aria-label": "Search recipes", oninput: drawList });
  const [crafts, detail] = [h(".stack"), h(".detail")];
  const finder = h(".panel.stack.finder", crafts, h(".stack.grow", { onkeydown: (event) => walkWithArrows(event, list) }, search, list));
  const root = h(".split", finder, detail);
  let recipes = [], craft = null;

  const read = latest(() => {
    const { item, tier, tags } = recipes.find(({ item }) => item === order.item);
    const { material, affix } = order;
    return Promise.all([life.ask("recipe", { item, tier, material, affix }), tags && cardFor(`items.${item}`, tier)]);
  });

  function drawList() {
    const words = search.value.trim();
    const shown = recipes.filter((each) => (words ? matches(words, each.item, each.tags ?? [], each.craft) : each.craft === craft));
    const rank = (each) => (each.ready ? 0 : each.needs_a_design ? 2 : 1);
    const entry = ({ item, ready, needs_a_design }) =>
      button([
        h("span.grow.clip", { class: needs_a_design && "faint" }, titled(item)),
        ready && badge("Ready", "good"), needs_a_design && badge("No design"),
      ], () => amend({ item }), { class: "entry", "aria-current": item === order.item, "data-key": item });
    fill(list, shown.sort((a, b) => rank(a) - rank(b)).map(entry), shown.length === 0 && h("p.empty", "No recipe matches."));
  }

  /** Change the order. What was chosen for another item or tier does not carry over. */
  async function amend(changes) {
    if ("item" in changes) Object.assign(order, { material: null, affix: null, made: null });
    if ("tier" in changes) order.material = null;
    Object.assign(order, changes);
    await draw();
  }

  async function draw() {
    const { skills } = life.outlook.sheet;
    recipes = await life.ask("recipes", { tier: order.tier });
    order.item ??= (recipes.find((each) => each.craft === Object.keys(skills)[0]) ?? recipes[0]).item;
    craft = recipes.find(({ item }) => item === order.item).craft;
    const [prospect, card] = await read();
    const choose = (name) => {
      search.value = "";
      return amend({ item: recipes.find((each) => each.craft === name).item });
    };
    const practised = Object.entries(skills).filter(([name]) => recipes.some((each) => each.craft === name));
    const options = practised.map(([name, skill]) => [name, `${titled(name)} · skill ${skill}`]);
    fill(crafts, select(options, craft, choose, { "aria-label": "Craft", "data-key": "craft" }));
    drawList();
    fill(detail, recipeOf(life, { order, prospect, card, amend }));
    return root;
  }

  return draw;
}
