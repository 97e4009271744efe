// Asking for a change, and saying why it was not made.

import { call } from "../../api.js";
import { listed } from "../../gear/words.js";
import { button } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { sentence, spoken } from "../../kit/words.js";

const MOST_TOLD = 4;

/** Resolves to a verdict, whichever way Python says no. */
export async function request(name, given) {
  try {
    const answer = await call(`loadouts/${name}`, given);
    return answer?.reasons ? answer : { reasons: [], in_the_way: [] };
  } catch (error) {
    return verdictOn(error);
  }
}

export function verdictOn(error) {
  if (error.name !== "Refusal") throw error;
  return { reasons: [error.message], in_the_way: [] };
}

const atMost = (words, rest) =>
  words.length > MOST_TOLD ? [...words.slice(0, MOST_TOLD - 1), rest(words.length - MOST_TOLD + 1)] : words;

/** `makeRoom` is offered if giving something up would do. */
export function refusalOf({ reasons, in_the_way }, makeRoom) {
  const lost = listed(atMost(in_the_way.map(spoken), (count) => `${count} more`));
  return h(".notice.stack.tight.loadout-refusal", { role: "alert", class: in_the_way.length > 0 ? "doubt" : "bad" },
    atMost([...new Set(reasons)], (count) => `and ${count} more`).map((reason) => h("p", sentence(reason))),
    makeRoom && in_the_way.length > 0 && button(`Go ahead without ${lost}`, makeRoom));
}
