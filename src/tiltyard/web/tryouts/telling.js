// How refusals, tooltips and stats read on the screens that put a fighter together.

import { h } from "../kit/dom.js";
import { figure, sentence } from "../kit/words.js";

/** Why Python refused. Anything but a refusal is thrown on. */
export function refusal(error, title) {
  if (error.name !== "Refusal") throw error;
  const reasons = error.problems.length ? error.problems : [{ cause: error.message }];
  return h(".notice.bad.stack.tight", { role: "alert" },
    h("strong", title),
    reasons.map(({ cause, fix }) => h("p", { style: { color: "var(--ink)" } }, sentence(cause), fix && [" ", sentence(fix)])));
}

export const amount = (value, isShare) => (isShare ? `${figure(100 * value, 1)}%` : figure(value));

export const difference = (by, isShare) => `${by > 0 ? "+" : "−"}${amount(Math.abs(by), isShare)}`;

/** The lines of a tooltip, with what comes before a colon set back. */
export const tipLines = (lines) =>
  lines.map((line) => {
    const [, head, rest] = line.match(/^([\w ]{1,18}):( .*|)$/) ?? [];
    return head ? h("p", h("span.faint", head), rest) : h("p", line);
  });

/** Wraps an async function so that only its latest call resolves or rejects. */
export function latest(action) {
  let turn = 0;
  return (...given) => {
    const mine = ++turn;
    return new Promise((resolve, reject) =>
      action(...given).then((result) => mine === turn && resolve(result), (error) => mine === turn && reject(error)));
  };
}
