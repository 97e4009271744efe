// The directives that the company has prepared, and its standing order.

import { button, field, select } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { panel, sheetOf } from "./parts.js";

export function orders(game) {
  const { directives, known_directives: known, standing_order: order } = game.view.company;
  const disabled = !game.can("set_directives");
  function prepared(name, at) {
    const others = known.filter((each) => each.name === name || !directives.includes(each.name));
    const change = (chosen) => game.do({ do: "set_directives", directives: directives.with(at, chosen) });
    const attributes = { "aria-label": `Directive ${at + 1}`, "data-key": `directive ${at}`, disabled };
    return h(".row.directive",
      select(others.map((each) => [each.name, game.title(each.name)]), name, change, attributes),
      h("span.soft.fine.grow", known.find((each) => each.name === name)?.about));
  }
  const whom = order?.target ? `, on: ${game.title(order.target)}` : "";
  const standing = order ? `${game.title(order.use)} when: ${game.title(order.when)}${whom}` : "None";
  return panel("Directives", directives.map(prepared),
    h(".row.directive",
      button("Standing order…", () => showStandingOrder(game), { class: "small", disabled, "data-key": "standing order" }),
      h("span.soft.fine.grow", standing)));
}

function showStandingOrder(game) {
  const { directives, alarms, policies, standing_order } = game.view.company;
  const order = { when: alarms[0], use: directives[0], target: null, ...standing_order };
  const named = (names) => names.map((name) => [name, game.title(name)]);
  const choice = (label, key, options) => h(".grow", field(label, select(options, order[key], (value) => (order[key] = value))));
  const give = (given) => async (event) => (await game.do({ do: "set_standing_order", order: given }, event.currentTarget)) && box.close();
  const box = sheetOf("Standing order", 560,
    h("p.soft", "The company gives one directive for you, at the price of a charge, in battles whose threats you have mastered."),
    h(".row", choice("When", "when", named(alarms)), choice("Give", "use", named(directives)),
      choice("On", "target", [[null, "Usual"], ...named(policies)])),
    h(".row", h(".grow"), standing_order && game.act("Clear it", give(null)), game.act("Set the order", give(order), { class: "primary" })));
}
