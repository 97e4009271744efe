// What is round every page of a campaign: where you are, the purse, the news and the way on.
//
// A page is a function of the game. It gives, or promises, a `body` and the `actions` for the foot.

import { href, remember } from "../../api.js";
import { button, hideTip, segments } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { battlePage } from "./battle.js";
import { companyPage } from "./company.js";
import { diagnosisPage } from "./diagnosis.js";
import { hallPage } from "./hall.js";
import { icon } from "./icons.js";
import { amount, sheetOf } from "./parts.js";
import { previewPage } from "./preview.js";
import { recordsPage } from "./records.js";
import { rewardPage } from "./reward.js";
import { routePage } from "./route.js";
import { showSettings } from "./settings.js";
import { workshopPage } from "./workshop.js";

const COMPANY = { company: { title: "Company", page: companyPage, action: "roster" } };
const RECORDS = { records: { title: "Records", page: recordsPage, action: "log" } };
const AT_HOME = {
  hall: { title: "Hall", page: hallPage, action: "look" },
  ...COMPANY,
  workshop: { title: "Workshop", page: workshopPage, action: "inventory" },
  ...RECORDS,
};
const ON_THE_ROAD = { route: { title: "Route", page: routePage, action: "look" }, ...COMPANY, ...RECORDS };
const TABS = { guild: AT_HOME, fork: ON_THE_ROAD, event: ON_THE_ROAD };
const PHASES = [
  { title: "Preview", page: previewPage, at: ["preview"] },
  { title: "Prepare", page: companyPage, at: ["prepare"] },
  { title: "Battle", page: battlePage, at: ["countdown", "resolve", "outcome"] },
  { title: "Diagnosis", page: diagnosisPage, at: ["diagnose"] },
  { title: "Result", page: rewardPage, at: ["reward"] },
];
const MILESTONES = {
  campaign_completed: "The campaign is complete",
  chapter_completed: "A chapter closes",
  transformed: "The world has changed",
  came_home: "Home again",
  rallied: "The company rallies",
};
const UNTOLD = ["applied"];

export class Frame {
  #head = h("header.bar");
  #body = h(".page", { tabindex: -1 });
  #news = h(".news.grow", { role: "status" });
  #actions = h(".row");
  #drawings = 0;
  #told;
  parts = [this.#head, this.#body, h("footer.foot", this.#news, this.#actions)];

  constructor(game, tab) {
    this.game = game;
    game.chosen.tab = tab;
    game.draw = () => this.#draw();
  }

  focus() {
    this.#body.focus();
  }

  async #draw() {
    const { game } = this;
    const { where, step } = game.view;
    const [tabs, drawing] = [TABS[where], ++this.#drawings];
    const hasMoved = game.drawnWhere !== undefined && game.drawnWhere !== where;
    if (hasMoved || !Object.hasOwn(tabs ?? {}, game.chosen.tab)) game.chosen.tab = tabs && Object.keys(tabs)[0];
    const { page } = tabs?.[game.chosen.tab] ?? PHASES.find(({ at }) => at.includes(where));
    if (page !== battlePage) game.closeStage();
    const { body, actions } = await page(game);
    if (drawing !== this.#drawings || game.signal.aborted) return;
    [game.drawnWhere, game.drawnStep] = [where, step];
    remember("campaign", { slot: game.slot, tab: game.chosen.tab });
    hideTip();
    for (const part of this.parts) {
      part.classList.toggle("colourless", !game.profile.colour);
      part.classList.toggle("still", game.profile.reduced_motion);
    }
    fill(this.#head, this.#heading(tabs));
    if (body !== this.#body.firstChild) keepingScroll(this.#body, () => fill(this.#body, body));
    fill(this.#actions, actions);
    this.#tell();
    if (hasMoved && document.activeElement === document.body) this.focus();
  }

  #heading(tabs) {
    const { game } = this;
    const { chapter, purse, route, encounter, where } = game.view;
    const place = encounter ? game.title(encounter.name) : route ? game.title(chapter.name) : "The Guild";
    const phase = ({ title, at }) => h("li", { "aria-current": at.includes(where) ? "step" : null }, title);
    return [
      h("a.back", { href: href("campaign"), "aria-label": "All campaigns", title: "All campaigns", "data-action": "quit" }, icon("back")),
      h(".place", h("h1.clip", place), h(".faint.clip", `${game.slot} · Chapter ${chapter.number}, expedition ${chapter.route}`)),
      tabs ? this.#tabs(tabs) : h("ol.phases", { "aria-label": "Phases" }, PHASES.map(phase)),
      h(".grow"),
      h(".purse", amount("crowns", purse.crowns), amount("thread", purse.thread), route && amount("supplies", route.supplies)),
      button(icon("settings"), () => showSettings(game),
        { class: "quiet", "aria-label": "Game settings", title: "Game settings", "data-action": "help", "data-key": "settings" }),
    ];
  }

  #tabs(tabs) {
    const listed = Object.entries(tabs);
    const options = listed.map(([name, { title }]) => [name, title]);
    const made = segments("Pages", options, this.game.chosen.tab, (tab) => this.game.choose({ tab }));
    listed.forEach(([, { action }], at) => (made.children[at].dataset.action = action));
    made.classList.add("tabs");
    return made;
  }

  /** A milestone gets a dialog. Other news takes the lesson's place in the foot. */
  #tell() {
    const { game } = this;
    const news = game.news.filter(({ key }) => !UNTOLD.includes(key));
    const milestone = Object.keys(MILESTONES).find((wanted) => news.some(({ key }) => key === wanted));
    const text = milestone ? "" : news.map((each) => game.prose(each.text)).join(" ");
    const lesson = game.view.next_lesson;
    fill(this.#news, text ? h("p", { title: text }, text) : lesson && h("p.soft", h("span.label", "Next lesson"), " ", lesson.about));
    if (milestone && this.#told !== game.news) showMilestone(game, MILESTONES[milestone], news);
    this.#told = game.news;
  }
}

function showMilestone(game, title, news) {
  const [great, small] = [true, false].map((wanted) => news.filter(({ key }) => key in MILESTONES === wanted));
  const box = sheetOf(title, 560,
    great.map(({ key, text }) => h("p", { class: key !== "came_home" && "tale" }, game.prose(text))),
    h("ul.lines.soft", small.map(({ text }) => h("li", game.prose(text)))),
    h(".row", h(".grow"), button("Continue", () => box.close(), { class: "primary", autofocus: true })));
}

function keepingScroll(within, redraw) {
  const scrolled = () => [...within.querySelectorAll("[data-scroll]")];
  const tops = new Map(scrolled().map((each) => [each.dataset.scroll, each.scrollTop]));
  redraw();
  for (const each of scrolled()) each.scrollTop = tops.get(each.dataset.scroll) ?? 0;
}
