// The lab names things as a pack's files do. Here they are put into words.

import { h } from "../kit/dom.js";
import { titled } from "../kit/words.js";

const PATH = /\b(?:units|abilities|statuses|passives|items|scenarios|stats|parameters|formulas)(?:\.[\p{L}\d_-]+)+/gu;

/** The heading that a dotted path is listed under, and its name there. */
export function placeOf(path) {
  const [section, entry, ...rest] = path.split(".");
  if (section === "parameters" || rest[0] === "parameters") return ["Parameters", titled(path.split(".").at(-1))];
  const keys = rest.filter((key) => key !== "stats" || rest.length === 1).map((key) => (/^\d+$/.test(key) ? Number(key) + 1 : key));
  return [titled(section), titled([entry ?? section, keys.join(" ")].filter(Boolean).join(": "))];
}

export const nameOfPath = (path) => placeOf(path)[1];

const inWords = (text) =>
  text.replace(PATH, (path) => nameOfPath(path).replace(": ", "'s ").toLowerCase())
    .replace(/win_rate\(([\p{L}\d_-]+)\)/gu, "$1 win rate")
    .replace(/(?<=[\p{L}\d])_(?=[\p{L}\d])/gu, " ");

/** A formula is left as it is. */
export const worded = (text) => (/ [*/<>=]/.test(text) ? text : inWords(text).replace(/^(\d+\. )?\p{Ll}/u, (start) => start.toUpperCase()));

/** What the lab puts between backticks is from the pack, letter for letter. */
export const prose = (text, word = (part) => part) => text.split("`").map((part, at) => (at % 2 ? h("code", part) : word(part)));

export const sentence = (text) => prose(text, inWords);
