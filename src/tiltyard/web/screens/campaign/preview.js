// An encounter before any commitment: who is there, what they will do and what is at stake.

import { button, notice, table } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { board } from "./board.js";
import { answerTo, foeName, showFoe, windowOf } from "./foes.js";
import { facts, goodsInWords, panel, price, scroller, tags } from "./parts.js";

export async function previewPage(game) {
  const briefing = await game.ask("preview");
  const actions = [
    game.act("Leave", { do: "leave" }),
    game.act("Prepare", { do: "proceed" }, { class: "primary big", "data-action": "proceed" }),
  ];
  if (briefing.refused) return { body: h("div", notice(briefing.refused, "doubt")), actions };
  const body = h(".columns.aside.grow",
    h(".stack", h("p.tale", briefing.battle.about), board(game, briefing),
      h("section.panel.stack.grow.flush", scroller("majors", majors(game, briefing)))),
    scroller("terms", terms(game, briefing)));
  return { body, actions };
}

export function majors(game, { battle }) {
  const all = battle.foes.flatMap((foe) => foe.actions.filter((action) => action.window_s).map((action) => ({ foe, action })));
  // A brood of silhouettes would repeat itself.
  const distinct = [...new Map(all.map((each) => [`${foeName(game, each.foe)} ${each.action.name}`, each])).values()];
  const row = ({ foe, action }) => [
    h("span.nowrap", windowOf(action)),
    h(".stack.tight.leading", h("strong.nowrap", game.title(action.name)),
      button(foeName(game, foe), () => showFoe(game, foe), { class: "link" })),
    h("span.soft", action.about, action.tell && h("span.doubt", ` A fake. ${game.prose(action.tell)}`)),
    h(".stack.tight.leading", answerTo(action), h("span.faint.fine", `${action.telegraph_s}s of warning`)),
  ];
  distinct.sort((a, b) => a.action.window_s[0] - b.action.window_s[0]);
  return distinct.length
    ? table([h("span.nowrap", "First use"), "Major action", "", ""], distinct.map(row), 4)
    : h("p.empty", "No one here has a major action.");
}

export function terms(game, briefing) {
  const { battle, stakes, sitting_out } = briefing;
  const { candidate, branch } = game.view.encounter ?? {};
  return [
    panel("Objective", h("strong", battle.objective), facts([
      ["Threats", tags(game, battle.threats, "doubt")],
      ["Time limit", battle.time_limit],
      ["Retreat", battle.retreat && game.prose(battle.retreat)],
      ["Deception", battle.deception],
      ["Standing order", battle.standing_order && game.prose(battle.standing_order.replace(/ when .*?(?=; off|$)/, ""))],
      ["Sitting out", game.titles(sitting_out)],
    ])),
    exposure(game, briefing),
    panel("At stake", stakes ? facts([
      ["Victory", [price(stakes), ` ${victoryTerms(game, stakes)}`]],
      ["Retreat", retreatTerms(game, stakes)],
      ["Defeat", defeatTerms(game, stakes)],
    ]) : h("p", trialTerms(game, candidate, branch))),
    battle.timeline.length > 0 && panel("The clock", facts(battle.timeline.map((line) => line.split(/: (.*)/s)))),
  ];
}

export const exposure = (game, { battle }) =>
  battle.exposure.length > 0 && panel("Where you are open", h("ul.lines", battle.exposure.map((line) => h("li", game.prose(line)))));

export const trialTerms = (game, candidate, branch) =>
  `A lent company fights this trial, and it costs nothing to lose. Winning teaches ${game.title(candidate)} to be a ${game.title(branch)}.`;

const victoryTerms = (game, { choices, family, secured, experience }) =>
  `and one of ${choices} items${family ? ` (${game.title(family)})` : ""}, `
  + `${secured ? "banked at once" : "for the cache"}. ${experience} experience.`;

export function retreatTerms(game, { retreat_loses, retreat_supplies, retreat_strains }) {
  const strain = retreat_strains.length ? ` One Strain each for ${game.titles(retreat_strains)}.` : "";
  return `Loses ${goodsInWords(game, retreat_loses)} from the cache, and ${retreat_supplies} of the Supplies.${strain}`;
}

export function defeatTerms(game, { defeat_loses, defeat_strain, rally_supplies }) {
  const rally = `The company rallies at its Anchor, for ${rally_supplies} of the Supplies and ${defeat_strain} Strain.`;
  return `Loses ${goodsInWords(game, defeat_loses)} from the cache. ${rally_supplies === null ? "The expedition ends." : rally}`;
}
