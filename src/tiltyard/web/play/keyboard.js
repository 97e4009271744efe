// The keyboard. Letters and digits work anywhere on the screen. Keys that a page already has a use for,
// such as Tab, work only while the field has the focus, and Escape takes it away.

import { isTyping } from "../kit/dom.js";

const PANS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** `hands` has `binding`, and does `press`, `head`, `hold`, `nextTarget`, `attack`, `pause`, `pan`, `zoom` and `leave`.
    It may do `openLoadout`, whose key gives way to an ability's. */
export function listen(field, hands, signal) {
  const held = new Map();
  const head = () => hands.head([0, 1].map((axis) => [...held.values()].reduce((sum, way) => sum + way[axis], 0)));
  const once = (action) => (event) => event.repeat || action();

  function anywhere({ code }) {
    const { bound = [], walking = {} } = hands.binding ?? {};
    const key = bound.find((each) => each.code === code);
    if (key) return once(() => hands.press(key));
    if (walking[code]) return () => held.has(code) || (held.set(code, walking[code]), head());
    if (code === "KeyC" && hands.openLoadout) return once(hands.openLoadout);
    return code === "KeyH" && once(hands.hold);
  }

  function onTheField({ key, shiftKey }) {
    if (PANS[key]) return () => hands.pan(PANS[key]);
    const zoom = (way) => () => hands.zoom(way);
    const always = { " ": once(hands.pause), Escape: hands.leave, "+": zoom(1), "=": zoom(1), "-": zoom(-1), Home: zoom(0) };
    const playing = hands.binding && !shiftKey ? { Tab: hands.nextTarget, Enter: once(hands.attack) } : {};
    return { ...always, ...playing }[key];
  }

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey || isTyping(event) || document.querySelector("dialog")) return;
    const action = anywhere(event) || (event.target === field && onTheField(event));
    if (!action) return;
    event.preventDefault();
    action(event);
  }, { signal });
  addEventListener("keyup", ({ code }) => held.delete(code) && head(), { signal });
  addEventListener("blur", () => held.size && (held.clear(), head()), { signal });
}
