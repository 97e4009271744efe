// A campaign, played. The address is `campaign` for the list of them, or `campaign?slot=NAME&tab=TAB`.

import { href } from "../../api.js";
import { notice } from "../../kit/controls.js";
import { fill, h, isTyping } from "../../kit/dom.js";
import { Frame } from "./frame.js";
import { Game } from "./game.js";
import { showLobby } from "./lobby.js";

export async function mount(root, { query, signal, onRevision }) {
  if (!query.slot) return showLobby(root);
  const game = new Game(query.slot, signal);
  const frame = new Frame(game, query.tab);
  try {
    await game.refresh();
  } catch (error) {
    if (error.name !== "Refusal") throw error;
    return fill(root, h(".body.stack", notice(error.message), h("a", { href: href("campaign") }, "All campaigns")));
  }
  fill(root, frame.parts);
  if (document.activeElement === document.body) frame.focus();
  onRevision(() => game.restage());
  document.addEventListener("keydown", (event) => pressBoundKey(root, game, event), { signal });
}

/** A key of the profile presses whichever control has that `data-action`. */
function pressBoundKey(root, game, event) {
  const isPlain = !(event.ctrlKey || event.altKey || event.metaKey || event.repeat);
  if (!isPlain || isTyping(event) || document.querySelector("dialog")) return;
  const [action] = Object.entries(game.profile.keys).find(([, key]) => key === event.key) ?? [];
  const control = action && root.querySelector(`[data-action~="${action}"]`);
  if (!control) return;
  event.preventDefault();
  control.click();
}
