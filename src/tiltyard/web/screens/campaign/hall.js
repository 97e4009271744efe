// The Guild's hall: the road so far, facilities, hires and, at the end, the Reweave.

import { badge, button, confirmed, withTip } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { counted } from "../../kit/words.js";
import { icon } from "./icons.js";
import { emblem, offer, scroller, sheetOf, tags } from "./parts.js";

export async function hallPage(game) {
  const { hall, company, finished } = game.view;
  const facility = (each) =>
    h("article.card.deal", { class: each.built && "built" },
      h(".row", icon("facility"), h("strong.nowrap", game.title(each.name)),
        each.built ? badge("Open", "good") : offer(game, each, "Build")),
      h("p.soft.fine", each.about));
  const hire = (each) =>
    h("li.row", { title: each.about }, emblem(each.name),
      h(".grow", h("strong", game.title(each.name)), h("p.soft.fine", game.title(each.bases[0]))),
      offer(game, each, "Hire"));
  const member = ({ name, profession, level }) =>
    h("li.row", emblem(name), h(".grow", h("strong", game.title(name)), h("p.soft.fine", `${game.title(profession)} ${level}`)));
  const body = scroller("hall",
    h("section.hero.split", finished ? await ending(game) : chapter(game), journey(game)),
    h(hall.hires.length ? ".columns.aside" : ".stack",
      h(".stack.snug", h("h3", "Facilities"), h(".deals", hall.facilities.map(facility))),
      hall.hires.length
        ? h(".stack.snug", h("h3", "For hire"), h(".panel.grow", h("ul.hires", hall.hires.map(hire))))
        : h(".stack.snug", h("h3", "The company"), h("ul.panel.roll", company.roster.map(member)))));
  return { body, actions: homeActions(game) };
}

/** The way on from any page at the Guild. */
export function homeActions(game) {
  const own = { class: "primary big", "data-action": "proceed" };
  return game.view.finished ? button("Reweave…", () => showReweave(game), own) : game.act("Embark", { do: "embark" }, own);
}

function chapter(game) {
  const { chapter: now, company, weave, laws } = game.view;
  const idle = company.roster.filter((each) => each.growth_points > 0);
  const grow = () => game.choose({ tab: "company", recruit: idle[0].name, aspect: "growth" });
  return h(".stack.snug",
    h("p.label", `${weave ? `Weave ${weave + 1} · ` : ""}Chapter ${now.number} · Expedition ${now.route} of ${now.routes}`),
    h("h2.display.large", game.title(now.name)),
    h("p.tale", now.transformation ?? now.about),
    h(".row.wrap", badge(`Suits level ${now.expected_level}`), badge(`Level cap ${company.level_cap}`), tags(game, laws, "doubt"),
      idle.length > 0 && button(`${counted(idle.length, "recruit")} can grow`, grow, { class: "small" })));
}

async function ending(game) {
  const record = (await game.ask("records")).honours?.completions.at(-1);
  return h(".stack.snug",
    h("p.label", "The campaign is complete"),
    h("h2.display.large", "The Weave is whole"),
    h("p.tale", game.view.chapter.transformation),
    record && h(".row.wrap",
      badge(game.title(record.difficulty), "good"), badge(counted(record.battles, "battle")), badge(counted(record.defeats, "defeat")),
      tags(game, record.laws, "doubt")));
}

/** Any expedition that is open can be set out on from here. */
function journey(game) {
  const stage = ({ title, transformation, expeditions, done, open }, passed) => {
    const expedition = (_, at) => {
      const command = { do: "embark", chapter: passed + 1, route: at + 1 };
      const label = `Chapter ${passed + 1}, expedition ${at + 1}`;
      const setOut = async () => {
        const text = at < done ? "It has been completed, but still pays in experience and goods." : "This is the next on the road.";
        if (await confirmed(`${label}?`, text, "Embark")) await game.do(command, pip);
      };
      const state = at < done ? "done" : at < open ? "next" : "";
      const pip = button(at < done ? icon("done") : String(at + 1), setOut,
        { class: `pip ${state}`, disabled: at >= open, "aria-label": label });
      return at < done && transformation ? withTip(pip, transformation) : pip;
    };
    return h("li", { class: open > done && "here" },
      h("span.faint.fine", `Chapter ${passed + 1}`),
      h("strong.clip", { class: !title && "faint" }, title ? game.title(title) : "Unknown"),
      h(".row", Array.from({ length: expeditions }, expedition)));
  };
  return h("ol.journey", { "aria-label": "Chapters" }, game.journey.map(stage));
}

function showReweave(game) {
  const law = ({ name, about }) =>
    h("label.card.choice", h(".row", h("input", { type: "checkbox", value: name }), h("strong", game.title(name))), h("p.soft.fine", about));
  async function begin(event) {
    const laws = [...box.querySelectorAll("input:checked")].map((each) => each.value);
    if (await game.do({ do: "reweave", laws }, event.currentTarget)) box.close();
  }
  const box = sheetOf("Reweave", 640,
    h("p.soft", "Begin again against stronger enemies, under one law or more. The roster, equipment and facilities carry over."),
    h(".cards", game.view.hall.laws.map(law)),
    h(".row", h(".grow"), game.act("Begin the Reweave", begin, { class: "primary" })));
}
