// The list of what is wrong, to jump from.

import { button } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { counted } from "../../kit/words.js";

/** Python puts names between backticks. */
export const prose = (text) => text.split("`").map((part, at) => (at % 2 ? h("code", part) : part));

/** A fault that has a `drop` is an edit that could not be made, and `where` it was. */
export function drawProblems(root, { faults, checked }, { jump, mend, canMend }) {
  const row = (fault, at) =>
    h("li.row",
      button([
        h("span.bad", { "aria-hidden": true }, "✕"),
        h("span.grow", prose(fault.cause), fault.fix && h("span.soft", "; ", prose(fault.fix))),
        h("span.faint.where.clip", fault.where ?? `${fault.file.split("/").at(-1)}${fault.line ? `:${fault.line}` : ""}`),
      ], () => jump(fault), { class: "quiet grow", "data-key": `fault ${at}` }),
      canMend(fault) && button(["Use ", h("code", fault.meant)], () => mend(fault), { class: "small", disabled: !checked, "data-key": `mend ${at}` }),
      fault.drop && button("Drop edit", fault.drop, { class: "small" }));
  root.classList.toggle("stale", !checked);
  root.hidden = !faults.length;
  fill(root, h("h3", counted(faults.length, "problem")), h("ul.scroll", faults.map(row)));
}
