// The company: who stands where, their orders, and one recruit in detail. It is also the Prepare phase.

import { button, notice, select } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { board, dropping, movable } from "./board.js";
import { homeActions } from "./hall.js";
import { orders } from "./orders.js";
import { emblem, panel, scroller, sheetOf } from "./parts.js";
import { exposure, majors, terms, trialTerms } from "./preview.js";
import { recruitPanel } from "./recruit.js";

export async function companyPage(game) {
  const { where, encounter, route } = game.view;
  const battles = where === "fork" ? route.nodes.filter((node) => route.ahead.includes(node.index) && isABattle(node)) : [];
  const against = (battles.find(({ index }) => index === game.chosen.against) ?? battles[0])?.index;
  game.chosen.against = against;
  const briefing = encounter || battles.length ? await game.ask("preview", { node: against }) : null;
  const actions = encounter ? prepareActions(game, briefing) : route ? backToRoute(game) : homeActions(game);
  const warnings = briefing?.refused ? notice(briefing.refused, "doubt") : briefing && exposure(game, briefing);

  if (encounter?.branch) {
    const note = panel("A trial", h("p", trialTerms(game, encounter.candidate, encounter.branch)));
    const field = scroller("trial", board(game, briefing), briefing.battle && h(".panel.flush", majors(game, briefing)));
    return { body: h(".columns.aside.grow", field, scroller("orders", note, orders(game), warnings)), actions };
  }

  const recruit = game.present.find(({ name }) => name === game.chosen.recruit) ?? game.present[0];
  const editor = {
    selected: recruit.name,
    select: (name) => game.choose({ recruit: name }),
    move: game.can("deploy") && ((name, place, control) => game.do(deployment(game, name, place), control)),
  };
  const foes = battles.map(({ index, what }) => [index, game.title(what.name)]);
  const body = h(".columns.company.grow",
    scroller("company",
      foes.length > 0 && h("label.row.soft", "First targets against",
        select(foes, against, (index) => game.choose({ against: index }), { "data-key": "against" })),
      h(".field-of-play", { class: !briefing?.battle && "alone" }, board(game, briefing, editor), bench(game, editor)),
      h(".columns.level", orders(game), warnings)),
    await recruitPanel(game, recruit, briefing, editor));
  return { body, actions };
}

const isABattle = ({ kind, done }) => !done && ["conflict", "elite"].includes(kind);

const backToRoute = (game) => button("To the route", () => game.choose({ tab: "route" }), { class: "primary big", "data-action": "proceed" });

function prepareActions(game, briefing) {
  const review = () => sheetOf("Preview", 1100, h(".columns.aside", h("div", majors(game, briefing)), h(".stack", terms(game, briefing))));
  return [
    game.act("Leave", { do: "leave" }),
    briefing.battle && button("Preview", review, { "data-action": "preview" }),
    game.act("Begin the battle", { do: "confirm" }, { class: "primary big", "data-action": "confirm" }),
  ];
}

/** The command that puts one recruit in a slot, in `reserve` or at `home`. Whoever had the slot takes its place. */
function deployment(game, name, place) {
  const places = new Map(game.present.map((each) => [each.name, each.place]));
  const occupant = game.view.company.formation[place];
  if (occupant) places.set(occupant, places.get(name));
  const listed = [...places.set(name, place)];
  return {
    do: "deploy",
    formation: Object.fromEntries(listed.filter(([, at]) => game.almanac.slots.includes(at)).map(([who, at]) => [at, who])),
    reserves: listed.filter(([, at]) => at === "reserve").map(([who]) => who),
  };
}

function bench(game, editor) {
  const { company, encounter, route } = game.view;
  const standing = encounter?.fighters.map(({ name }) => name);
  const chip = ({ name, profession, level }) =>
    button([emblem(name, "small"), game.title(name), h("span.soft.fine", `${game.title(profession)} ${level}`)], () => editor.select(name),
      { class: "chip", "aria-pressed": name === editor.selected, "data-key": `fighter ${name}`, ...movable(editor, name) });
  const seat = (title, recruits, place, hint) =>
    h(".seat", { ...(place && editor.move && dropping(editor, place)) },
      h("h3", title), recruits.length ? recruits.map(chip) : h("span.faint.fine", hint));
  const at = (wanted) => game.present.filter(({ place }) => place === wanted);
  const sittingOut = game.present.filter(({ name, place }) => place in company.formation && standing?.length && !standing.includes(name));
  return h(".bench",
    seat("Reserves", at("reserve"), "reserve", route ? "No one." : `Up to ${game.almanac.reserves} more can come along.`),
    !route && seat("At home", at("home"), "home", "No one. Hire more in the hall."),
    sittingOut.length > 0 && seat("Sitting out", sittingOut));
}
