// What to call a section of a pack, and one of its entries.

import { titled } from "../../kit/words.js";

const TITLES = { damage: "Damage steps", heal: "Heal steps", "hit.inputs": "Hit inputs", effects: "Named effects" };

export const sectionTitle = (section) => TITLES[section] ?? titled(section.split(".").at(-1));

export const kindOf = (section) => sectionTitle(section).toLowerCase().replace(/ies$/, "y").replace(/(?<=us)es$|s$/, "");
