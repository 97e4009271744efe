// The strip under the field: the player's frame, keys and counters, and the target's frame.

import { fill, h } from "../kit/dom.js";
import { titled } from "../kit/words.js";
import { castBar, pools, portrait, tally } from "./frames.js";
import { keybar } from "./keybar.js";

const REFUSAL_MS = 3000;

export class Hud {
  #own = h("section", { "aria-label": "You" });
  #target = h("section", { "aria-label": "Target" });
  #tallies = h(".tallies");
  #keys = h("div");
  #cast = h(".casting");
  #refusal = h(".refusal", { role: "status" });
  #drawn = new Map();
  #bar;
  #refused;
  #fading;

  element = h(".hud", this.#own, h(".middle", this.#tallies, this.#keys), this.#target);
  /** What lies over the foot of the field. */
  floating = h(".floating", this.#refusal, this.#cast);

  setKeys(groups, press) {
    this.#bar = keybar(groups, press);
    fill(this.#keys, this.#bar.element);
  }

  show({ readings, refusal, in_turns }) {
    const { own, target, tallies, keys } = readings;
    this.#draw(this.#own, [own, readings.pools], () => portrait(own, readings.auto ? "Auto" : "You", in_turns, pools(readings.pools)));
    this.#draw(this.#target, target, () =>
      target ? portrait(target, "Target", in_turns, castBar(target.cast)) : h("p.faint", "No target"));
    this.#draw(this.#tallies, tallies, () => tallies.map(tally));
    this.#draw(this.#cast, own.cast, () => castBar(own.cast));
    this.#bar.show(keys);
    const number = refusal?.number ?? 0;
    if (number > (this.#refused ?? number)) this.#explain(refusal); // one from before a reload is stale
    this.#refused = number;
  }

  #explain({ subject, why }) {
    fill(this.#refusal, h("span", h("strong", titled(subject)), `: ${why}`));
    clearTimeout(this.#fading);
    this.#fading = setTimeout(() => fill(this.#refusal), REFUSAL_MS);
  }

  #draw(element, data, make) {
    const text = JSON.stringify(data);
    if (this.#drawn.get(element) !== text) fill(element, make());
    this.#drawn.set(element, text);
  }
}
