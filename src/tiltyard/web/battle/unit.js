// One unit at the playhead. Its health and statuses come from the film; its stats are asked for once the picture rests.

import { attempt, badge, button, meter, select } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { figure, prose, sideColour, titled } from "../kit/words.js";
import { part } from "./why.js";

const REST_MS = 150;
const TONES = { helpful: "good", harmful: "bad", disabling: "doubt" };

export class UnitCard {
  #view;
  #source;
  #handlers;
  #unit;
  #isShown = false;
  #drawn;
  #timer;
  #asked = 0;
  #picker;
  #live = h(".stack");
  #details = h(".stack");

  /** `pick` is given an event's number, and `ask` the promise of an explanation. */
  constructor(view, source, { signal, unit, ...handlers }) {
    [this.#view, this.#source, this.#handlers] = [view, source, handlers];
    const names = view.film.actors.map(({ name }) => name);
    this.#unit = names.includes(unit) ? unit : names[0];
    this.#picker = select(names.map((name) => [name, prose(name)]), this.#unit, (name) => (this.unit = name),
      { "aria-label": "Unit shown" });
    this.element = h(".stack.unit", this.#picker, this.#live, this.#details);
    view.addEventListener("time", () => this.#update());
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  get unit() {
    return this.#unit;
  }

  set unit(name) {
    this.#unit = this.#picker.value = name;
    fill(this.#details);
    this.isShown = this.#isShown;
  }

  set isShown(isShown) {
    this.#isShown = isShown;
    this.#view.select(isShown ? this.#unit : null);
    this.#update({ atOnce: true });
  }

  #update({ atOnce = false } = {}) {
    if (!this.#isShown) return;
    const { film, time } = this.#view;
    const actor = film.actors.find(({ name }) => name === this.#unit);
    const rows = ["vitals", "statuses", "casts", "aims"].map((sort) => actor[sort].at(time));
    if (!this.#drawn || [actor, ...rows].some((row, at) => row !== this.#drawn[at])) fill(this.#live, this.#fromFilm(actor, ...rows));
    this.#drawn = [actor, ...rows];
    clearTimeout(this.#timer);
    this.#asked++;
    this.#details.classList.add("stale");
    if (!rows[0] || rows[0].state === "gone") fill(this.#details);
    else if (this.#source.card) this.#timer = setTimeout(() => attempt(() => this.#ask()), atOnce ? 0 : REST_MS);
  }

  #fromFilm({ side }, vitals, statuses = [], cast, aim) {
    const { actors, scene } = this.#view.film;
    if (!vitals || vitals.state === "gone") return h("p.soft", "It is not on the field at this moment.");
    const { state, hp, maxHp, barrier } = vitals;
    const why = (text, event) =>
      h(".row", h("span.grow", text), button("Why?", () => this.#handlers.pick(event), { class: "small", "data-key": text }));
    return [
      h(".stack.tight",
        h(".row", h("span.soft.grow", `${titled(scene.sides[side])} · ${titled(state)}`),
          h("strong.figure", `${figure(hp)} of ${figure(maxHp)} HP${barrier ? `, barrier ${figure(barrier)}` : ""}`)),
        meter("Health", hp / maxHp, sideColour(side))),
      statuses.length > 0 && h(".row.wrap",
        statuses.map(({ name, stacks, tone }) => badge(titled(name) + (stacks > 1 ? ` ×${stacks}` : ""), TONES[tone]))),
      state === "standing" && (cast || aim) && h("section.stack.tight",
        cast && why(`Casting ${titled(cast.name)}`, cast.event), aim && why(`Last aimed at ${prose(actors[aim.target].name)}`, aim.event)),
    ];
  }

  async #ask() {
    const { film, time } = this.#view, source = this.#source, unit = this.#unit;
    const turn = this.#asked;
    const step = Math.floor(film.stepAt(Math.min(time, film.until)) + 1e-4) + 1;
    const { view, percentages, questions } = await source.card(unit, step);
    if (turn !== this.#asked) return;
    this.#details.classList.remove("stale");
    const question = (how, name, label, attributes) =>
      button(label, () => this.#handlers.ask(source[how](unit, name, step)), { "data-key": `${how} ${name}`, ...attributes });
    const shown = (name, value) => (percentages.includes(name) ? `${figure(100 * value)}%` : figure(value));
    const stat = ([name, value]) =>
      question("stat", name, [h("span.clip", titled(name)), h("strong.figure", shown(name, value))],
        { class: "quiet", title: `How ${name} is made up` });
    const [stats, zeros] = [true, false].map((isSet) => Object.entries(view.stats).filter(([, value]) => Boolean(value) === isSet));
    const facts = [...Object.entries(view.pools).map(([name, level]) => [name, figure(level)]), ...Object.entries(view.attributes)];
    const usable = view.state === "standing" ? questions : [];
    fill(this.#details,
      facts.length > 0 && h(".row.wrap", facts.map(([name, value]) => badge(`${titled(name)} ${value}`))),
      usable.length > 0 && part("Why not, in the next step…",
        h(".row.wrap", usable.map((name) => question("whyNot", name, titled(name), { class: "small" })))),
      part("Stats", h(".stats", stats.map(stat))),
      zeros.length > 0 && h("details.fold", h("summary", `${zeros.length} at zero`), h(".stats", zeros.map(stat))));
  }
}
