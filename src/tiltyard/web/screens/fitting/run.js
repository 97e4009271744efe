// A dry run: the ship's gauges through one fight on autopilot. It is played again after each change, and keeps its time.

import { call, pause } from "../../api.js";
import { attempt, button } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { latest } from "../../tryouts/telling.js";

const MOMENT_MS = 120;

export class DryRun {
  #moments = [];
  #asked;
  #steps = 0;
  #playing = null;
  #ask = latest((given) => call("fitting/dry_run", given));
  #outcome = h("span.clip", { role: "status" }, "Dry run");
  #clock = h("span.figure.clock");
  #button = button("Run", () => this.#toggle(), { disabled: true, "data-key": "run" });
  #slider = h("input.grow", {
    type: "range", min: 0, max: 0, disabled: true, "aria-label": "Time in the dry run", "data-key": "time",
    oninput: ({ target }) => this.#seek(target.valueAsNumber),
  });
  element = h(".field.grow.run", { role: "group", "aria-label": "Dry run" }, this.#outcome, h(".row", this.#button, this.#slider, this.#clock));

  constructor(onchange, signal) {
    Object.assign(this, { onchange, signal });
  }

  /** The slider's first stop is the dock, before any moment. */
  get #stop() {
    return this.#moments.findLastIndex((each) => each.steps <= this.#steps) + 1;
  }

  get moment() {
    return this.#moments[this.#stop - 1];
  }

  /** For when the rules change. */
  forget() {
    this.#asked = null;
  }

  async follow(given) {
    if (this.#asked === (this.#asked = JSON.stringify(given))) return;
    this.element.ariaBusy = "true";
    try {
      const { won, moments } = await this.#ask(given);
      this.#moments = moments;
      this.#outcome.textContent = `Dry run: ${won === null ? "drawn" : won ? "won" : "lost"} at ${moments.at(-1).time}`;
    } catch (error) {
      if (error.name !== "Refusal") throw error;
      this.#moments = [];
      this.#outcome.textContent = `No dry run: ${error.message}`;
    }
    this.#outcome.title = this.#outcome.textContent;
    this.element.ariaBusy = null;
    this.#show();
  }

  #seek(stop) {
    this.#steps = this.#moments[stop - 1]?.steps ?? 0;
    this.#show();
  }

  #toggle() {
    this.#playing = this.#playing ? null : Symbol();
    if (this.#playing) attempt(() => this.#play(this.#playing));
    this.#show();
  }

  async #play(turn) {
    if (this.#stop === this.#moments.length) this.#seek(0);
    while (turn === this.#playing) {
      if (this.#stop === this.#moments.length) return this.#toggle();
      this.#seek(this.#stop + 1);
      await pause(MOMENT_MS, this.signal);
    }
  }

  #show() {
    const disabled = !this.#moments.length;
    Object.assign(this.#button, { disabled, textContent: this.#playing ? "Pause" : "Run" });
    Object.assign(this.#slider, { disabled, max: this.#moments.length, value: this.#stop });
    this.#slider.ariaValueText = this.#clock.textContent = this.moment?.time ?? "In dock";
    this.onchange();
  }
}
