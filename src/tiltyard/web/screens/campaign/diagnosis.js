// Why a battle went as it did, and the same battle again with one thing changed.

import { badge, button, download, field, notice, segments, select, table } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { figure, signed } from "../../kit/words.js";
import { facts, scroller, sheetOf } from "./parts.js";

const TURNS = {
  first_exposure: "First loss of cover", first_divergence: "First departure from the plan", first_preventable: "First that was preventable",
};
const GIVEN = {
  damage: "Damage", taken: "Taken", prevented: "Prevented", healing: "Healing", control_s: "Control (s)", interrupts: "Interrupts",
  setup: "Setup", boons: "Boons", resource_given: "Pool given", resource_spent: "Pool spent",
};
const LEDGERS = { given: "What each gave", wasted: "What went to waste", targets: "First targets", theirs: "The enemy" };
const WASTED = {
  overkill: "Overkill", overheal: "Overheal", barrier: "Barrier", unreachable: "Out of reach", fizzles: "Fizzles", dormant: "Dormant",
};

export const resultBadge = (game, result) => badge(game.title(result), { victory: "good", defeat: "bad" }[result] ?? "doubt");

export async function diagnosisPage(game) {
  const body = await report(game);
  const actions = [battleActions(game), game.act("To the result", { do: "proceed" }, { class: "primary big", "data-action": "proceed" })];
  return { body, actions };
}

export async function showDiagnosis(game, { id, name }) {
  sheetOf(game.title(name), 1150, h(".tall.stack", await report(game, id)), h(".row", h(".grow"), battleActions(game, id)));
}

/** For the battle with this id, or else the latest. */
export function battleActions(game, battle) {
  const save = async () => download(`${game.slot} battle.replay.json`.replaceAll(" ", "-"), await game.call("replay", { battle }));
  return [button("Save replay", save), button("Watch again", () => game.watch({ battle })),
    button("Train…", () => showTraining(game, battle))];
}

async function report(game, battle) {
  const found = await game.ask("diagnose", { battle });
  if (found.refused) return h("div", notice(found.refused, "doubt"));
  game.meet(found.contributions.map(({ unit }) => ({ name: unit })));
  const ledger = h(".stack.snug");
  const show = (which) => fill(ledger, {
    given: () => figures(game, GIVEN, found.contributions.filter(({ side }) => side === found.side)),
    targets: () => table(["", "Predicted", "Actual"], found.first_targets.map(target), 3),
    theirs: () => figures(game, GIVEN, found.contributions.filter(({ side }) => side !== found.side)),
    wasted: () => figures(game, WASTED, found.waste.filter(({ side }) => side === found.side)),
  }[which]());
  show("given");
  const lead = ({ category, evidence }) => h("article.card.lead", h("strong", game.title(category)), h("p.soft.fine", game.prose(evidence)));
  const target = ({ unit, predicted, actual }) => [
    game.title(unit), predicted.map((each) => game.title(each)).join(" or "),
    predicted.includes(actual) ? h("span.good.nowrap", "✓ As predicted") : h("span.doubt", actual ? game.title(actual) : "No one"),
  ];
  return h(".columns.report.grow",
    h("section.panel.stack.snug",
      h(".row", h("h3.grow", "How it went"), resultBadge(game, found.result)),
      scroller("story",
        found.exposed_at_start.length > 0 && h("p.doubt", `Exposed from the start: ${game.titles(found.exposed_at_start)}.`),
        story(game, found))),
    scroller("figures",
      found.leads.length > 0 && [h("h3", "Worth a look"), h(".ways", found.leads.map(lead))],
      h("section.panel.stack.snug",
        h("div", segments("Ledger", Object.entries(LEDGERS), "given", show)), ledger),
      h("details.faint.fine", h("summary", "Transactions"),
        facts(Object.entries(found.transactions).map(([kind, id]) => [game.title(kind), h("code", id)])))));
}

function story(game, found) {
  const turns = Object.entries(TURNS).filter(([key]) => found[key]).map(([key, title]) => ({ title, ...found[key] }));
  const falls = found.falls.map((fall) => ({ ...fall, tone: fall.side === found.side ? "bad" : "good" }));
  const all = [...(found.first_telegraph ? [{ title: "First telegraph", moment: found.first_telegraph }] : []), ...turns, ...falls];
  const entry = ({ title, moment, because, lead_up, tone }) =>
    h("li", h("span.figure.faint", moment.when), h(".grow", lead_up
      ? h("details", h("summary", { class: tone }, game.prose(moment.text)), facts(lead_up.map(({ when, text }) => [when, game.prose(text)])))
      : [h("strong", title), h("p.soft.fine", game.prose(moment.text)), because && h("p.faint.fine", `Cause: ${game.prose(because)}`)]));
  return h("ol.timeline", all.sort((a, b) => a.moment.event - b.moment.event).map(entry));
}

/** A column with nothing in it is left out, and each figure has a bar against its column's greatest. */
function figures(game, columns, records) {
  const keys = Object.keys(columns).filter((key) => records.some((each) => each[key] > 0 || each[key].length));
  const cell = (key, value) => {
    if (Array.isArray(value)) return game.titles(value);
    const share = `${(100 * value) / Math.max(...records.map((each) => each[key]))}%`;
    return value ? h("span.measured", { style: { "--share": share } }, figure(value, key.endsWith("_s") ? 1 : 0)) : h("span.faint", "–");
  };
  const rows = records.map((each) => [game.title(each.unit), ...keys.map((key) => cell(key, each[key]))]);
  return keys.length ? h(".scroll.ledger", table(["", ...keys.map((key) => columns[key])], rows)) : h("p.empty", "Nothing.");
}

function showTraining(game, battle) {
  const given = { battle, recruit: game.present[0].name, stands: null };
  const result = h("div");
  async function play() {
    const both = await game.ask("train", given);
    fill(result, both.refused ? notice(both.refused, "doubt") : attempts(game, both));
  }
  const changes = [[null, "With today's loadout and equipment"], ...game.almanac.slots.map((slot) => [slot, `Standing at ${slot}`])];
  sheetOf("Training", 720,
    h("p.soft", "The same battle, with the same luck and orders, and one thing changed. It earns nothing."),
    h(".row.baseline",
      field("Recruit", select(game.present.map(({ name }) => [name, game.title(name)]), given.recruit, (name) => (given.recruit = name))),
      field("Change", select(changes, null, (slot) => (given.stands = slot))),
      button("Play it again", play, { class: "primary" })),
    result);
}

function attempts(game, { before, after, shifts }) {
  if (before.hash === after.hash) return notice("The two played out the same.", "doubt");
  const both = (label, read) => [h("span.faint", label), read(before), read(after)];
  const moved = (changes) => Object.entries(changes).map(([what, by]) =>
    `${GIVEN[what] ?? game.title(what)} ${signed(figure(by, 1), by)}`).join(" · ");
  return h(".stack",
    table(["", "As it was", "With the change"], [
      both("Result", ({ result }) => resultBadge(game, result)),
      both("Length", ({ duration_s }) => `${duration_s}s`),
      both("Fell", ({ falls }) => game.titles(falls) || "No one"),
      both("They part at", ({ parts_at: at }) => at && `${at.when}: ${game.prose(at.text)}`),
    ], 3),
    h("details", h("summary", "What each did differently"),
      facts(Object.entries(shifts).map(([unit, changes]) => [game.title(unit), moved(changes)]))));
}
