// How a build does in a scenario, beside the fighter whose place it takes.

import { call, go, pause } from "../../api.js";
import { attempt, button, meter } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { figure, percent, titled } from "../../kit/words.js";
import { seating, settle } from "../../tryouts/seating.js";
import { refusal } from "../../tryouts/telling.js";

const ROUNDS = [30, 200];
const SETTLE_MS = 250;
const MOST_SOURCES = 4;

export class Proving {
  #controls = h(".stack.tight");
  #figures = h(".figures", { role: "group", "aria-label": "Estimate" });
  #asWritten = new Map();
  #turn = 0;
  element = h("section.panel.proving", { "aria-label": "Try it" }, this.#controls, this.#figures);

  constructor(state, context) {
    Object.assign(this, { state, context });
  }

  /** For when the rules change. */
  forget() {
    this.#asWritten.clear();
  }

  show(build, seats) {
    settle(this.state, seats, build.unit);
    const { scenario, seat } = this.state;
    if (!scenario) return fill(this.#figures, h("p.empty", "Add a scenario to try this build in."));
    const play = async () => go("play", { match: await call("talents/play", { build, scenario, seat }), back: "talents" });
    fill(this.#controls,
      h(".row", seating(this.state, seats, build.unit, () => this.show(build, seats))),
      h("p.faint.about.grow", this.context.status.scenarios.find((each) => each.name === scenario)?.about),
      button("Play this fight", play, { class: "primary", "data-key": "play" }));
    attempt(() => this.#estimate(build, { scenario, seat }));
  }

  async #estimate(build, where) {
    const turn = ++this.#turn;
    const isWanted = () => turn === this.#turn && !this.context.signal.aborted;
    this.#figures.ariaBusy = "true";
    if (!this.#figures.firstChild) fill(this.#figures, h("p.empty", "Playing the first fights…"));
    await pause(SETTLE_MS, this.context.signal);
    try {
      for (const fights of ROUNDS) {
        if (!isWanted()) return;
        const key = JSON.stringify([where, fights]);
        const own = await call("talents/estimate", { build, ...where, fights });
        if (!this.#asWritten.has(key)) this.#asWritten.set(key, await call("talents/estimate", { build: null, ...where, fights }));
        if (isWanted()) this.#draw(figures(own, this.#asWritten.get(key)));
      }
    } catch (error) {
      if (isWanted()) this.#draw(refusal(error, "This build cannot fight there"));
    }
  }

  #draw(content) {
    fill(this.#figures, content).ariaBusy = null;
  }
}

function figures(own, written) {
  const tile = (title, read, note) =>
    h(".tile", h("h3", title), h("strong", read(own)), h("span.soft", `${read(written)} as written`), h("span.faint", note));
  const margin = `Yours is ${percent(own.wins.low, 0)} to ${percent(own.wins.high, 0)}\nin ${own.fights} fights`;
  const sources = Object.entries(own.sources).slice(0, MOST_SOURCES);
  return [
    tile("Its side wins", ({ wins }) => percent(wins.value, 0), margin),
    tile("Lasts", ({ duration, in_rounds }) => `${figure(duration, 0)} ${in_rounds ? "rounds" : "s"}`),
    own.healing > own.damage ? tile("Heals", ({ healing }) => figure(healing, 0)) : tile("Deals", ({ damage }) => figure(damage, 0)),
    h(".sources", h("h3", "Damage from"), sources.map(([name, dealt]) => [
      h("span.clip", titled(name)), meter(titled(name), dealt / own.damage), h("span.figure.soft", percent(dealt / own.damage, 0)),
    ])),
  ];
}
