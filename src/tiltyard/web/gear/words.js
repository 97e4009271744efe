// How the rules' own messages read on a page.

import { titled } from "../kit/words.js";

export const spoken = (name) => name.replaceAll("_", " ");

/** A message from Python, with its names in words. Anything like a path or a code keeps its spelling. */
export function sentence(text) {
  const words = text.split(/`([^`]*)`/).map((part, at) => (at % 2 && /[/\\-]/.test(part) ? part : spoken(part)));
  return words.join("").replace(/^./, (first) => first.toUpperCase()).replace(/(?<![.?])$/, ".");
}

export const listed = (words, type = "conjunction") => new Intl.ListFormat("en-GB", { type }).format(words);

export const keyName = (key) => (key.length === 1 ? key.toUpperCase() : titled(key));

/** `tier` 3 as "T3". */
export const brief = (property, value) => `${property[0].toUpperCase()}${value}`;

/** Whether every word of a search is somewhere in these texts. */
export function matches(search, ...texts) {
  const all = spoken(texts.flat().join(" ")).toLowerCase();
  return spoken(search).toLowerCase().split(/\s+/).every((word) => all.includes(word));
}
