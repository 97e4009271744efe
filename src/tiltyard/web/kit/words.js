// How names and figures read.

export const capitalised = (text) => text.replace(/^./, (first) => first.toUpperCase());

/** `rune_of_brutality` as "Rune of brutality". */
export const titled = (name) => capitalised(name.replace(/[_-]+/g, " ").replace(/\bhp\b/g, "HP"));

/** A sentence with names in it. Codes such as `ON_COOLDOWN` stay as they are. */
export const prose = (text) => capitalised(text.replace(/(?<=[a-z\d])[_#](?=[a-z\d])/g, " "));

export const spoken = (name) => name.replaceAll("_", " ");

/** A message from Python as a sentence, with its names in words. A quoted path, code or formula keeps its spelling. */
export function sentence(text) {
  const parts = text.split("`").map((part, at) => (at % 2 && /[^\w ]/.test(part) ? part : spoken(part)));
  return capitalised(parts.join("").replaceAll(" -> ", " → ")).replace(/(?<![.?])$/, ".");
}

export const figure = (value, digits = 2) => value.toLocaleString("en", { maximumFractionDigits: digits });

export const percent = (share, digits = 1) => `${(100 * share).toFixed(digits)}%`;

export const signed = (text, value) => (value > 0 ? `+${text}` : text.replace("-", "−"));

export const counted = (number, noun) => `${figure(number)} ${noun}${number === 1 ? "" : "s"}`;

export const sideColour = (side) => `var(--side-${side % 8})`;
