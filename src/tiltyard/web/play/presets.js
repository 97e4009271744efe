// Which key does what. Keys go by their place on the keyboard, so WASD is the same on any layout.

import { preferences } from "../kit/preferences.js";

const ABILITY_KEYS = ["q", "w", "e", "r", "d", "f"];
const POTION_KEYS = ["potion_1", "potion_2"];
const NAMED = [...ABILITY_KEYS, ...POTION_KEYS, "bandage", "g"];
const DIGITS = "1234567890";
const WASD = { KeyW: [0, 1], KeyA: [-1, 0], KeyS: [0, -1], KeyD: [1, 0] };

/** `caps` has a character for each of the named keys, in their order. */
export const PRESETS = {
  albion: { title: "Albion", caps: "QWERDF123G", wasd: false },
  classic: { title: "Classic", caps: "123456ZXC7", wasd: true },
};

export const presetName = () => (Object.hasOwn(PRESETS, preferences.keys) ? preferences.keys : "albion");

export const hasNamedKeys = (keys) => keys.some((key) => key.worn && NAMED.includes(key.name));

/**
 * Each key with its `cap` and `code`, in `groups` as the bar shows them, and the `walking` keys.
 * What the preset does not name takes the digits that are left, and after those only the mouse.
 */
export function bind(keys) {
  const named = hasNamedKeys(keys);
  const { caps, wasd } = named ? PRESETS[presetName()] : { caps: "", wasd: true };
  const spare = [...DIGITS].filter((digit) => !caps.includes(digit));
  const bound = keys.map((key) => {
    const place = named ? NAMED.indexOf(key.name) : -1;
    const cap = key.automatic ? undefined : place < 0 ? spare.shift() : caps[place];
    return { ...key, cap, code: cap && `${DIGITS.includes(cap) ? "Digit" : "Key"}${cap}` };
  });
  const manual = bound.filter((key) => !key.automatic);
  const slot = (name) => manual.find((key) => key.name === name) ?? { name, cap: caps[NAMED.indexOf(name)] };
  const [six, potions] = [ABILITY_KEYS.map(slot), POTION_KEYS.map(slot)];
  const rest = manual.filter((key) => !six.includes(key) && !potions.includes(key));
  const groups = named ? [six, [...potions, ...rest]] : [manual];
  const automatic = bound.filter((key) => key.automatic).slice(0, 1);
  return { bound, groups: [automatic, ...groups].filter((group) => group.length), walking: wasd ? WASD : {} };
}
