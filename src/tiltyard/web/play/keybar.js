// The ability keys. They are made once and then only updated, so that a click or a tip is never lost.

import { withTip } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { figure, titled } from "../kit/words.js";

const WAITS = ["ON_COOLDOWN", "SHARED_COOLDOWN"];
const MARKS = { OUT_OF_RANGE: "far", TOO_CLOSE: "close", UNAFFORDABLE: "short", NOT_CHARGED: "charge" };

export const put = (element, text) => element.textContent === text || (element.textContent = text);

const timeLeft = (left) => (left >= 100 ? `${Math.ceil(left / 60)}m` : figure(left >= 10 ? Math.ceil(left) : left, 1));

const emptyKey = ({ cap }) => h(".key.vacant", { "aria-hidden": true }, h("kbd", cap), h("span.name", "Empty"));

class AbilityKey {
  #wait = h("span.wait");
  #cost = h("span.cost");
  #mark = h("span.mark");

  constructor(key, press) {
    this.key = key;
    const attributes = {
      type: "button",
      "data-key": `ability ${key.name}`,
      "aria-keyshortcuts": key.cap,
      onclick: () => press(key),
      onmousedown: (event) => event.preventDefault(), // the field keeps the focus
    };
    const cap = key.automatic ? h("span.cap", "auto") : key.cap && h("kbd", key.cap);
    const parts = [h("span.sweep"), cap, this.#mark, h("span.name", titled(key.title)), this.#cost, this.#wait];
    this.element = withTip(h("button.key", attributes, parts), () => this.#tip(), { above: true });
  }

  #tip() {
    const { title, automatic, lines } = this.key;
    return h(".stack.tight",
      h("strong", titled(title)),
      automatic && h("span.soft", "Used without an order. Press it to close on your target."),
      lines.map((line) => h("span", line)),
      this.state?.why && h("span.doubt", `Not now: ${this.state.why}.`));
  }

  show(state) {
    this.state = state;
    const { element } = this;
    const waits = state.left > 0;
    element.style.setProperty("--left", waits ? state.left / state.whole : 0);
    element.classList.toggle("waiting", waits);
    element.classList.toggle("barred", Boolean(state.reason));
    element.classList.toggle("queued", state.queued);
    element.dataset.reason = state.reason ?? "";
    const costs = Object.entries(state.cost);
    put(this.#wait, waits ? timeLeft(state.left) : "");
    put(this.#cost, costs.slice(0, 1).map(([pool, amount]) => `${figure(amount, 0)} ${pool}`).join());
    const barred = state.reason && !WAITS.includes(state.reason) && (MARKS[state.reason] ?? "✕");
    put(this.#mark, state.queued ? "next" : barred || (state.charges == null ? "" : `×${state.charges}`));
    const label = [titled(this.key.title), ...costs.map(([pool, amount]) => `${figure(amount)} ${pool}`), state.why];
    element.ariaLabel = label.filter(Boolean).join(", ");
  }
}

export function keybar(groups, press) {
  const made = [];
  const one = (key) => (key.ability ? made[made.push(new AbilityKey(key, press)) - 1].element : emptyKey(key));
  return {
    element: h(".keybar", { role: "group", "aria-label": "Abilities" }, groups.map((group) => h(".keys", group.map(one)))),
    show: (states) => made.forEach((each) => each.show(states[each.key.name])),
  };
}
