// A side panel on a live fight, such as a ship's gauges.
//
// Python asks for one with `matches.start(..., panel=Panel("SCREEN", read))`. The play screen then loads
// `screens/SCREEN/panel.js`, and `panel.css` beside it. That module exports
//
//   mountPanel(root, { command, player, signal }) -> (reading) => void
//
// The function that it returns is given what `read(fight, player)` gave, at each poll, so it should update its
// controls and not remake them. `command({ do: "operate", name: "reactor", throttle: 0.5 })` gives the player's
// fighter a command, which a paused fight obeys in its next step.

import { h } from "../kit/dom.js";

const sheets = new Map();

export function styled(href) {
  const load = (onload) => document.head.append(h("link", { rel: "stylesheet", href, onload, onerror: onload }));
  if (!sheets.has(href)) sheets.set(href, new Promise(load));
  return sheets.get(href);
}

export async function loadPanel(screen, root, context) {
  const [{ mountPanel }] = await Promise.all([import(`../screens/${screen}/panel.js`), styled(`/web/screens/${screen}/panel.css`)]);
  return mountPanel(root, context);
}
