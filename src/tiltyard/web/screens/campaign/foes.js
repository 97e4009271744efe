// All that may be known of an enemy before the battle.

import { badge, table } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { figure } from "../../kit/words.js";
import { facts, sheetOf, tags } from "./parts.js";

export const foeName = (game, foe) =>
  (foe.arrives ? `Unseen, ${game.prose(foe.arrives).replace(/^./, (c) => c.toLowerCase())}` : game.title(foe.name));

export const windowOf = ({ window_s: [from, to] }) => (to == null ? `from ${from}s` : from === to ? `${from}s` : `${from}–${to}s`);

export const answerTo = ({ interruptible }) => (interruptible ? badge("Can be interrupted", "good") : badge("Cannot be interrupted", "bad"));

export function showFoe(game, foe) {
  const action = (each) => [
    h("strong", game.title(each.name)),
    h(".stack.tight",
      h("p", each.about, each.tell && h("span.doubt", ` A fake. ${game.prose(each.tell)}`)),
      h("p.soft.fine", `Aims at: ${game.prose(each.aims)}.`,
        each.trial.reaches.length > 0 && ` Can reach ${game.titles(each.trial.reaches)}.`),
      tags(game, each.tags)),
    each.window_s && h(".stack.tight.nowrap", `First ${windowOf(each)}`, h("span.soft", `${each.telegraph_s}s of warning`),
      h("div", answerTo(each))),
  ];
  const stats = Object.entries(foe.stats).map(([name, value]) => `${game.title(name)} ${figure(value)}`);
  sheetOf(foeName(game, foe), 800,
    h("p.tale", foe.about),
    facts([
      ["Stats", [`${figure(foe.hp)} HP`, ...stats].join(" · ")],
      ["Is", tags(game, foe.tags)],
      ["Brings", tags(game, foe.capabilities, "doubt")],
      ["Rules", foe.rules.length > 0 && h("ul.lines", foe.rules.map((rule) => h("li", game.prose(rule))))],
      ["Answers", foe.responses.join(" ")],
    ]),
    table(["Action", "", ""], foe.actions.map(action), 3));
}
