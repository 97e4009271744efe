// What is on each key, and what else could be.

import { keyName } from "../../gear/words.js";
import { button } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { sentence, spoken, titled } from "../../kit/words.js";
import { withCard } from "./slots.js";

const MOST_IN_FULL = 3;

function poolOf(bench, { key, item, chosen, choices }) {
  const inFull = choices.length <= MOST_IN_FULL;
  const answer = h("div");
  const card = ({ ability, about, requires }) => withCard(
    button([
      h("strong", ability === chosen && h("span.tick", { "aria-hidden": true }, "✓ "), titled(ability)),
      inFull && h("span.about", requires ? sentence(`needs ${requires.split(",")[0]}`) : about),
    ], () => bench.change("pick", { ability }, { place: answer }),
    { class: requires ? "card locked" : "card", "aria-pressed": ability === chosen, "data-key": `pick ${key} ${ability}` }),
    `abilities.${ability}`);
  const said = inFull ? titled(item) : choices.find(({ ability }) => ability === chosen)?.about;
  return h("section.pool", { "aria-label": `${keyName(key)} pool` },
    h(".row", h("kbd.key", keyName(key)), h("span.faint.clip", { title: said }, said)),
    h(".choices", { class: inFull && "full" }, choices.map(card)),
    answer);
}

function fixedOf({ key, choices: [{ ability, requires }] }) {
  const label = [h("kbd.key", keyName(key)), h("span", titled(ability), requires && ` (needs ${spoken(requires)})`)];
  return withCard(h(".row.fixed", { tabindex: 0, class: requires && "faint" }, label), `abilities.${ability}`);
}

export function poolsOf(bench) {
  const { pools } = bench.build;
  if (pools.length === 0) return h("p.empty", "Abilities come from what is worn. Choose a slot to begin.");
  const fixed = pools.filter(({ choices }) => choices.length === 1);
  return h(".panel.stack",
    pools.filter(({ choices }) => choices.length > 1).map((pool) => poolOf(bench, pool)),
    fixed.length > 0 && h(".row.wrap.always", fixed.map(fixedOf)));
}
