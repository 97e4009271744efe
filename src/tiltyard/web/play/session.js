// The page's end of a fight on the server: it polls, which keeps the fight going, and sends orders in turn.

import { call } from "../api.js";
import { attempt } from "../kit/controls.js";

const RUNNING_MS = 40;
const RESTING_MS = 250;
const HIDDEN_MS = 1000;

export class Session {
  #queue = Promise.resolve();
  #wake = () => {};
  #hurried = false;
  news;

  /** `area` has the calls `poll`, `order` and `pace`, each of which takes `whose`. */
  constructor(area, whose) {
    Object.assign(this, { area, whose });
  }

  /** An order of `lab/hands/orders.py`. */
  order = (order) => this.#send("order", { order });

  /** One of the engine's commands, for the player's fighter. */
  command = (command) => this.order({ do: "command", command });

  pace = (changes) => this.#send("pace", changes);

  #send(name, given) {
    const send = () => attempt(() => call(`${this.area}/${name}`, { ...this.whose, ...given })).finally(() => this.hurry());
    return (this.#queue = this.#queue.then(send, send));
  }

  hurry() {
    this.#hurried = true;
    this.#wake();
  }

  /** Until the screen is left. `asking` gives each poll's further arguments, and `hear` takes its answer. */
  async follow(asking, hear, signal) {
    while (!signal.aborted) {
      const began = performance.now();
      this.#hurried = false;
      const answer = await this.#poll(asking());
      if (signal.aborted) return;
      if (answer) {
        this.news = answer.news;
        await hear(answer);
      }
      const { paused, outcome, your_turn } = this.news ?? {};
      const gap = document.hidden || !answer ? HIDDEN_MS : paused || outcome || your_turn ? RESTING_MS : RUNNING_MS;
      await new Promise((resolve) => {
        this.#wake = resolve;
        setTimeout(resolve, this.#hurried ? 0 : gap - (performance.now() - began));
      });
    }
  }

  #poll(given) {
    return call(`${this.area}/poll`, { ...this.whose, ...given, watching: !document.hidden }).catch((error) => {
      if (error.kind !== "Stopped") throw error; // the frame says that it has
    });
  }
}
