// Small things that several tabs show.

import { call, go } from "../../api.js";
import { cardOf, flagMark, gradeMark } from "../../gear/card.js";
import { listed } from "../../gear/words.js";
import { attempt, button, withTip } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { spoken, titled } from "../../kit/words.js";

export const cardFor = (name, tier, exceptional = false) => call("crafting/tooltip", { name, tier, exceptional });

export const withCard = (element, ...what) => withTip(element, async () => cardOf(await cardFor(...what)));

export const marksOf = ({ tier, exceptional }) => [exceptional && flagMark("exceptional"), gradeMark("tier", tier)];

export const pieceName = ({ item, tier, exceptional }) => `${exceptional ? "exceptional " : ""}T${tier} ${spoken(item)}`;

export const amounts = (pairs) => listed(pairs.map(([name, amount]) => `${amount} ${spoken(name)}`));

export const panel = (title, ...content) => h("section.panel.stack", { "aria-label": title }, h("h3", title), content);

/** A select that runs a command, and goes back to what it showed if that is refused. */
export function chooser(life, label, options, value, command) {
  const onchange = ({ target }) => attempt(async () => {
    if (!(await life.act(target, ...command(options[target.selectedIndex][0])))) target.selectedIndex = shown;
  });
  const shown = Math.max(0, options.findIndex(([own]) => String(own) === String(value)));
  return h("select", { onchange, "aria-label": label, "data-key": label, disabled: options.length < 2 },
    options.map(([, text], at) => h("option", { selected: at === shown }, text)));
}

/** A box for a name, and the button that runs a command with it. */
export function naming(life, label, verb, command) {
  const name = h("input.grow", { placeholder: label, "aria-label": label, required: true, maxlength: 80, "data-key": label });
  const onsubmit = (event) => {
    event.preventDefault();
    attempt(() => life.act(name, ...command(name.value.trim())));
  };
  return h("form.row", { onsubmit }, name, h("button", verb));
}

function bagInWords({ goods, pieces }) {
  const totals = Object.entries(goods).map(([name, tiers]) => [name, Object.values(tiers).reduce((a, b) => a + b)]);
  return amounts([...totals, ...pieces.map((piece) => [pieceName(piece), "a"])]);
}

/** The news of a fight, from a `studio.gear.reports.Report`. */
export function fightNews({ quarry, won, drawn, fallen, length, used, spoils, kept }, rival) {
  const [kind, size, , modifiers] = quarry ?? [];
  const elite = modifiers?.length > 0 ? ` (elite: ${modifiers.map(spoken).join(", ")})` : "";
  const foe = quarry ? `${spoken(kind)} × ${size}${elite}` : rival;
  const [took, spent] = [bagInWords(spoils), bagInWords(used)];
  return h("span",
    h("strong", { class: won ? "good" : "bad" }, won ? "Beat" : drawn ? "Drew with" : "Lost to"), ` ${foe} in ${length}. `,
    took && `Took ${took}. `, spent && `Used ${spent}. `, fallen.length > 0 && `${listed(fallen)} fell, and woke at home. `,
    button("Watch", () => go("battle", { kept }), { class: "small" }));
}

export const huntButton = (life, monster, label, { companions = [], ...attributes } = {}) =>
  life.command(label, "hunt", { monster, companions }, fightNews, attributes);

export const travelButton = (life, region, site, label, attributes) =>
  life.command(label, "travel", { region, site },
    () => `Went to ${site ? `the ${spoken(site)} in ` : ""}${titled(region)}.`, attributes);
