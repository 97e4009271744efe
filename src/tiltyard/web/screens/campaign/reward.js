// A battle's result, and the choice of one item from its draft.

import { badge, button, segments } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { comparisonOf } from "./comparison.js";
import { showDiagnosis } from "./diagnosis.js";
import { icon } from "./icons.js";
import { amount, price, scroller } from "./parts.js";
import { defeatTerms, retreatTerms } from "./preview.js";

export async function rewardPage(game) {
  const { encounter } = game.view;
  const { stakes } = await game.ask("preview");
  const claim = { do: "claim", operation: encounter.operation };
  const { body, actions } = encounter.draft.length ? await spoils(game, stakes, claim) : verdict(game, stakes, claim);
  return { body, actions: [button("Diagnosis", () => showDiagnosis(game, encounter), { "data-action": "diagnosis" }), actions] };
}

async function spoils(game, stakes, claim) {
  const { draft, id } = game.view.encounter;
  const choice = game.chosen.pick?.id === id ? game.chosen.pick.choice : 0;
  const recruit = (game.present.find(({ name }) => name === game.chosen.recruit) ?? game.present[0]).name;
  const card = (ware, at) =>
    button([
      h(".row", h("span.socket", icon(ware.slots[0])), h("h2.display.grow", game.title(ware.name))),
      h("p.soft.grow", ware.about),
      h(".tags", badge(`Band ${ware.band}`), ware.slots.map((slot) => badge(game.title(slot))), at === choice && badge("Chosen", "good")),
    ], () => game.choose({ pick: { id, choice: at } }), { class: "card prize", "aria-pressed": at === choice, "data-key": `prize ${at}` });
  const names = game.present.map(({ name }) => [name, game.title(name)]);
  const body = h(".stack.grow",
    h(".row", h("h2.display.large.grow", "Take one"),
      stakes && [h(".purse", amount("crowns", stakes.crowns), amount("thread", stakes.thread)),
        badge(`${stakes.experience} experience`, "good"),
        stakes.secured ? badge("Banked at once", "good") : badge("Goes in the cache", "doubt")]),
    h(".ways", draft.map(card)),
    h("section.panel.stack.snug.grow",
      h(".row", h("h3", "Try it on"), segments("Recruit", names, recruit, (name) => game.choose({ recruit: name }))),
      scroller(`${choice} ${recruit}`, comparisonOf(game, await game.ask("compare", { recruit, choice })))));
  const actions = [
    game.act(["Salvage it", price({ thread: draft[choice].salvage })], { ...claim, choice, disposition: "salvage" }),
    game.act(`Keep ${game.title(draft[choice].name)}`, { ...claim, choice }, { class: "primary big", "data-action": "proceed" }),
  ];
  return { body, actions };
}

function verdict(game, stakes, claim) {
  const { result, candidate, branch, name } = game.view.encounter;
  const again = game.second_try;
  const trial = () =>
    (result === "victory" ? `${game.title(candidate)} can now be a ${game.title(branch)}.` : "A trial costs nothing to lose.");
  const terms = branch ? trial() : stakes && (result === "retreat" ? retreatTerms : defeatTerms)(game, stakes);
  const retry = async ({ currentTarget }) => (await game.do(claim, currentTarget)) && game.do(again, currentTarget);
  const body = h(".hero.verdict.stack",
    h("p.label", game.title(name)),
    h("h2.display.large", game.title(result)),
    h("p.tale", terms),
    again && !branch && h("p.soft", "The battle keeps its luck, so what you change is what will make the difference."));
  const primary = { class: "primary big", "data-action": "proceed" };
  return { body, actions: [game.act("Continue", claim, again ? {} : primary), again && game.act("Try again", retry, primary)] };
}
