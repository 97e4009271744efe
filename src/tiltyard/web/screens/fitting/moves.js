// What a change would do, figure by figure. Whether more is better is for the player to judge.

import { table } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { titled } from "../../kit/words.js";
import { amount, difference } from "../../tryouts/telling.js";

export function movesTable(moves) {
  if (!moves.length) return h("p.faint", "No figure would change.");
  const row = ({ name, before, after, percent }) => {
    const [stat, slot] = name.split(".").reverse();
    const shown = (value) => (value === null ? h("span.faint", "–") : amount(value, percent));
    const by = before !== null && after !== null && `${difference(after - before, percent)} ${after > before ? "▲" : "▼"}`;
    return [[slot && h("span.faint", titled(slot), " "), slot ? stat.replaceAll("_", " ") : titled(stat)], shown(before), h("strong", shown(after)), h("span.soft", by)];
  };
  return table(["What changes", "Now", "Then", "By"], moves.map(row));
}
