// How fast a battle's steps are asked for. It decides when they are seen, and never what happens in them.

import { pause } from "../../api.js";

const BEAT_MS = 100;
const LONGEST_BEAT_MS = 1000;

export class Pacer {
  paused = false;
  /** The casters that the battle has slowed down for. */
  heldFor = [];
  #stillUntil = 0;
  #busy = Promise.resolve();

  /** `play(steps)` plays that many, and `isHindered()` says whether something else has the player's attention. */
  constructor(game, play, isHindered) {
    Object.assign(this, { game, play, isHindered });
  }

  get speed() {
    return this.heldFor.length ? 1 : this.game.profile.speed;
  }

  follow({ hold, held_for }) {
    this.heldFor = held_for;
    if (hold) this.#stillUntil = performance.now() + 1000 * hold.pause_s;
  }

  /** Do something between two beats, so that answers come in the order that they were asked for. */
  inTurn(action) {
    const done = this.#busy.then(action);
    this.#busy = done.catch(() => {}); // whoever awaits it is told
    return done;
  }

  async run(signal, onFault) {
    let [before, owed] = [performance.now(), 0];
    for (;;) {
      await pause(Math.max(0, before + BEAT_MS - performance.now()), signal);
      const now = performance.now();
      const isStill = this.paused || document.hidden || this.isHindered();
      const elapsed = isStill ? 0 : Math.max(0, Math.min(now - before, now - this.#stillUntil, LONGEST_BEAT_MS));
      before = now;
      owed += (elapsed / 1000 / this.game.almanac.step_s) * this.speed;
      const steps = Math.floor(owed);
      owed -= steps;
      if (steps) await this.inTurn(() => this.play(steps)).catch(onFault);
    }
  }
}
