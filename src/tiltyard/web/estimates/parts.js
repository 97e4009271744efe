// What the figures and the gates both use.

import { href } from "../api.js";
import { h } from "../kit/dom.js";

export const addressOf = ({ scenario, seed, index, changes }) => href("battle", { scenario, seed, index, changes });

/** A `details` that stays as the user left it, however often it is drawn. */
export function fold(unfolded, key, isOpen, summary, ...content) {
  const onclick = () => unfolded.set(key, !element.open);
  const element = h("details", { open: unfolded.get(key) ?? isOpen },
    h("summary", { onclick, "data-key": key }, summary), content);
  return element;
}
