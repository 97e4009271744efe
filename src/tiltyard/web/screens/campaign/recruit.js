// One recruit in detail: its priorities, skills, equipment, growth and professions.

import { badge, button, meter, notice, segments, select } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { counted, figure } from "../../kit/words.js";
import { showWardrobe } from "./comparison.js";
import { icon } from "./icons.js";
import { activeBuild, priorities, skills } from "./loadout.js";
import { emblem, facts, offer, scroller, wareLine } from "./parts.js";

const ASPECTS = { priorities, skills, equipment, growth, professions };
const VERBS = { switch: "Switch to", learn: "Learn", trial: "Try for" };

export async function recruitPanel(game, recruit, briefing, editor) {
  const { name, profession, level, experience } = recruit;
  const { aspect = "priorities" } = game.chosen;
  const { slots, level_experience } = game.almanac;
  const { route, company } = game.view;
  const places = [...slots, ["reserve", "Reserve"], ...(route ? [] : [["home", "At home"]])];
  const hasLocked = activeBuild(recruit).skills.some(({ price }) => price !== null);
  const points = { growth: game.can("grow") && recruit.growth_points, skills: hasLocked && recruit.skill_points };
  const tabs = Object.keys(ASPECTS).map((each) => [each, [game.title(each), points[each] > 0 && h("span.count", points[each])]]);
  const state = route ? ` · ${route.health[name]}% HP${route.strain[name] ? ` · Strain ${route.strain[name]}` : ""}` : "";
  return h("section.panel.stack.recruit", { "aria-label": game.title(name) },
    h(".row", emblem(name, "large"),
      h(".grow.stack.tight",
        h("h2.display", { title: recruit.about }, game.title(name)),
        h("span.soft.clip", `Level ${level} ${game.title(profession)}${state}`),
        meter("Experience", level < company.level_cap ? (experience % level_experience) / level_experience : 1)),
      h("label.field", h("span", "Place"),
        select(places, recruit.place, (place) => editor.move(name, place), { disabled: !editor.move, "data-key": "place" }))),
    segments("Aspect", tabs, aspect, (chosen) => game.choose({ aspect: chosen })),
    scroller(`${name} ${aspect}`, await ASPECTS[aspect](game, recruit, briefing)));
}

function equipment(game, { name, wears }) {
  const { purse, route } = game.view;
  const atHand = (piece) => !piece.wearer || game.present.some((each) => each.name === piece.wearer);
  const owned = [...purse.pieces.filter(atHand), ...(route?.cache.pieces ?? [])];
  function socket(slot) {
    const worn = owned.find(({ id }) => id === wears[slot]);
    const fitting = owned.filter((piece) => piece !== worn && piece.slots.includes(slot))
      .sort((a, b) => Boolean(a.wearer) - Boolean(b.wearer) || b.band - a.band);
    const spare = fitting.filter((piece) => !piece.wearer).length;
    return h("li.stack.tight",
      h(".row", h("h3.grow", game.title(slot)),
        worn && game.act("Take off", { do: "equip", recruit: name, slot }, { class: "small quiet", disabled: !game.can("equip") }),
        fitting.length > 0 && button(["Compare…", spare > 0 && h("span.count", spare)], () => showWardrobe(game, name, slot, fitting),
          { class: "small", "aria-label": `Choose a ${slot}`, "data-key": `choose ${slot}` })),
      worn
        ? wareLine(game, worn)
        : h(".ware.faint", h("span.socket.bare", icon(slot)), fitting.length ? "Empty" : "Empty, and you have nothing that fits."));
  }
  return h("ul.sockets", game.almanac.item_slots.map(socket));
}

async function growth(game, { name, about, growth: grown, growth_points: left }) {
  const sheet = await game.ask("sheet", { recruit: name });
  if (sheet.refused) return notice(sheet.refused, "doubt");
  function attribute([own, total]) {
    const spent = grown[own] ?? 0;
    const step = (text, by, label, isOpen) =>
      button(text, (event) => game.do({ do: "grow", recruit: name, points: { ...grown, [own]: spent + by } }, event.currentTarget),
        { class: "small", disabled: !isOpen || !game.can("grow"), "aria-label": `${label} ${game.title(own)}`,
          "data-key": `${label} ${own}` });
    return h(".row.attribute", h("span.grow", game.title(own)), h("span.good.figure", spent > 0 && `+${spent}`),
      h("strong.figure", figure(total)),
      step("−", -1, "Less", spent), step("+", 1, "More", left), step("All", left, "All on", left));
  }
  return [
    h("p.tale", about),
    h(".row", h("strong.grow", `${counted(left, "growth point")} to spend`),
      game.can("grow")
        ? game.act("Take all back", { do: "grow", recruit: name, points: {} }, { class: "small quiet", disabled: !Object.keys(grown).length })
        : h("span.why", "They are spent at the Guild.")),
    h(".stack.tight", Object.entries(sheet.attributes).map(attribute)),
    h(".stats", facts(Object.entries(sheet.derived).map(([own, value]) => [game.title(own), figure(value, 1)]))),
  ];
}

function professions(game, { profession, builds, prospects }) {
  const { adept, master } = game.almanac;
  const prospect = (name) => prospects.find((each) => each.name === name);
  const goal = (mastery) => (mastery < master ? ` of ${mastery < adept ? adept : master}` : "");
  const way = (each) => offer(game, each, VERBS[each.command.do]);
  const learnt = ({ name, about, mastery, rank }) =>
    h("article.card", { "aria-current": name === profession },
      h(".row", h("strong.grow", game.title(name)), name === profession && badge("Active", "good"), badge(game.title(rank))),
      h("p.soft.fine", about),
      h(".row", h(".grow", meter("Mastery", mastery / master)), h("span.faint.fine", `Mastery ${mastery}${goal(mastery)}`)),
      prospect(name) && way(prospect(name)));
  const unlearnt = (each) =>
    h("article.card",
      h(".row", h("strong.grow", game.title(each.name)), badge(each.command.do === "trial" ? "Branch" : "Base")),
      h("p.soft.fine", each.about), way(each));
  return h(".stack.snug", builds.map(learnt), prospects.filter((each) => each.command.do !== "switch").map(unlearnt));
}
