// The gates as they come in, each with its verdict before and after.

import { sentence } from "../charts/wording.js";
import { badge } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { titled } from "../kit/words.js";
import { addressOf, fold } from "./parts.js";

const VERDICTS = {
  fail: ["✕", "Fail", "bad"],
  error: ["!", "Error", "bad"],
  inconclusive: ["?", "Unclear", "doubt"],
  pass: ["✓", "Pass", "good"],
};

const hasTurned = ({ before, after }) => Boolean(before && after) && before.verdict !== after.verdict;

/** What needs a look comes first, and what has not been judged last. */
const rankOf = (gate) => (gate.after ? Object.keys(VERDICTS).indexOf(gate.after.verdict) - hasTurned(gate) / 2 : 9);

export function tallyOf({ gates }) {
  const counts = Object.entries(VERDICTS).map(([verdict, [, word, tone]]) => {
    const count = gates.filter(({ after }) => after?.verdict === verdict).length;
    return count > 0 && badge(`${count} ${word.toLowerCase()}`, tone);
  });
  const waiting = gates.filter(({ after }) => !after).length;
  return [h("h2.grow", "Gates"), counts, waiting > 0 && badge(`${waiting} to come`)];
}

export function gatesOf({ gates }, unfolded) {
  if (gates.length === 0) return h("p.faint", "Write a principle under ", h("code", "gates"), ", and each save is tested against it.");
  const line = (gate) => {
    const { name, about, before, after } = gate;
    const [mark, word, tone] = VERDICTS[after?.verdict] ?? ["", "…", "faint"];
    return fold(unfolded, `gate ${name}`, hasTurned(gate) && after.verdict !== "pass",
      [
        h("span.clip.grow", { title: titled(name) }, titled(name)),
        before && h("span.faint.verdict", `${VERDICTS[before.verdict][1]} →`),
        h("strong.verdict", { class: tone }, `${mark} ${word}`),
      ],
      h(".evidence",
        about && h("p.soft", about),
        after ? after.evidence.map((text) => h("p.faint.told", sentence(text))) : h("p.faint", "Not judged yet."),
        after?.fight && h("a", { href: addressOf(after.fight), "data-key": `watch ${name}` }, "Watch a fight")));
  };
  return gates.toSorted((a, b) => rankOf(a) - rankOf(b)).map(line);
}
