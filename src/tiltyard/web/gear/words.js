// How gear's names read on a page, and are searched.

import { spoken, titled } from "../kit/words.js";

export const listed = (words, type = "conjunction") => new Intl.ListFormat("en-GB", { type }).format(words);

export const keyName = (key) => (key.length === 1 ? key.toUpperCase() : titled(key));

/** `tier` 3 as "T3". */
export const brief = (property, value) => `${property[0].toUpperCase()}${value}`;

/** Whether every word of a search is somewhere in these texts. */
export function matches(search, ...texts) {
  const all = spoken(texts.flat().join(" ")).toLowerCase();
  return spoken(search).toLowerCase().split(/\s+/).every((word) => all.includes(word));
}
