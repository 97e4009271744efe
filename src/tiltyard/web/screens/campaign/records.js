// What the Guild remembers: battles, enemies, threats and honours.

import { badge, button, meter, notice, segments, table } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { counted } from "../../kit/words.js";
import { resultBadge, showDiagnosis } from "./diagnosis.js";
import { homeActions } from "./hall.js";
import { scroller } from "./parts.js";

const SHELVES = { battles, enemies, threats, achievements, lessons };

export async function recordsPage(game) {
  const records = await game.ask("records");
  const { shelf = "battles" } = game.chosen;
  const names = Object.keys(SHELVES).map((name) => [name, game.title(name)]);
  const body = h(".stack.grow",
    h("div", segments("Records", names, shelf, (chosen) => game.choose({ shelf: chosen }))),
    scroller(shelf, records.refused ? notice(records.refused) : SHELVES[shelf](game, { ...records.archive, ...records.honours })));
  return { body, actions: game.view.hall && homeActions(game) };
}

const cards = (listed, card, otherwise) => (listed.length ? h(".cards", listed.map(card)) : h("p.empty", otherwise));

function battles(game, records) {
  const row = (each) => [
    h("strong.nowrap", game.title(each.name)), h("span.soft", each.about), resultBadge(game, each.result), `${each.seconds.toFixed(1)}s`,
    button("Diagnosis", () => showDiagnosis(game, each), { class: "small" }),
  ];
  if (!records.battles.length) {
    return h("p.empty", "No battle has been fought yet. The latest are kept here, to study, watch again and train on.");
  }
  return h(".panel", table(["Battle", "", "Result", "Length", ""], records.battles.toReversed().map(row), 3));
}

function enemies(game, records) {
  const card = ({ name, about, answers, battles: met }) =>
    h("article.card", h(".row", h("strong.grow", game.title(name)), badge(counted(met, "battle"))), h("p.soft.fine", about),
      h("p.fine", answers));
  return cards(records.enemies, card, "No enemy has been met yet.");
}

function threats(game, records) {
  const card = ({ name, victories, mastered }) =>
    h("article.card", h(".row", h("strong.grow", game.title(name)), mastered && badge("Mastered", "good")),
      h("p.soft.fine", `Beaten ${counted(victories, "time")}`));
  return cards(records.threats, card, "No threat has been beaten yet. One that is mastered no longer calls for a Decision Hold.");
}

const feat = (game) => ({ name, about, done, needed, earned }) =>
  h("article.card", { class: earned && "built" },
    h(".row", h("strong.grow", game.title(name)), earned ? badge("Earned", "good") : badge(`${done} of ${needed}`)),
    h("p.soft.fine.grow", about), meter(game.title(name), done / needed, earned ? "var(--good)" : null));

function achievements(game, records) {
  const row = ({ weave, difficulty, laws, battles: fought, defeats }) =>
    [`Weave ${weave + 1}`, game.title(difficulty), game.titles(laws) || "None", fought, defeats];
  return [
    records.completions.length > 0 &&
      h(".panel", table(["Completed", "Difficulty", "Laws", "Battles", "Defeats"], records.completions.map(row), 3)),
    h(".cards", records.achievements.map(feat(game))),
  ];
}

function lessons(game, records) {
  return h(".cards", records.lessons.map(feat(game)));
}
