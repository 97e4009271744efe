// The choice of preset, and what each key does under it.

import { dialog, segments, table } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { prefer } from "../kit/preferences.js";
import { titled } from "../kit/words.js";
import { bind, hasNamedKeys, presetName, PRESETS } from "./presets.js";

const caps = (...each) => h("span", each.map((cap) => [h("kbd", cap), " "]));

function rows({ keys, ground, in_turns }, hasLoadout) {
  const { bound, walking } = bind(keys);
  const used = bound.filter((key) => key.cap);
  return [
    [caps(...used.map((key) => key.cap)), used.map((key) => titled(key.title)).join(", ")],
    ground && walking.KeyW && [caps("W", "A", "S", "D"), "Walk"],
    ground && ["Click the ground", "Walk there"],
    ground && ["Hold the right button", "Walk toward the pointer"],
    [[caps("Tab"), "or click"], "Choose a target"],
    keys.some((key) => key.automatic) && [[caps("Enter"), "or click again"], "Close on the target and attack"],
    [caps("H"), in_turns ? "Pass the turn" : "Hold still"],
    hasLoadout && !used.some((key) => key.cap === "C") && [caps("C"), "Go back to the loadout window"],
    [caps("←", "↑", "↓", "→"), "Move the camera"],
    [caps("+", "−", "Home"), "Zoom, and put the camera back"],
    [caps("Space"), "Pause or go on"],
    [caps("Esc"), "Leave the field, so that Tab moves between controls"],
  ].filter(Boolean);
}

export function showKeys(kit, { hasLoadout = false } = {}) {
  const list = h(".key-list");
  const draw = () => fill(list, table(["", ""], rows(kit, hasLoadout), 2));
  const presets = Object.entries(PRESETS).map(([name, { title }]) => [name, title]);
  const choose = (keys) => (prefer({ keys }), draw());
  draw();
  return dialog("Keys", hasNamedKeys(kit.keys) && h(".row", h("span.grow", "Preset"), segments("Preset", presets, presetName(), choose)), list);
}
