// A calculation as the engine recorded it: lines that open to show what each was made from.

import { h } from "./dom.js";
import { figure, capitalised } from "./words.js";

const PLACES = 4;
const LONGEST_BESIDE = 12;
const LONGEST_FRACTION = 24;

/**
 * `meanings` puts reason codes into words. `isOpen(line, depth)` says which lines start open, and `isMarked(line)` which stand out.
 */
export function working(lines, { meanings = {}, isOpen = (line, depth) => depth === 0, isMarked = () => false } = {}) {
  function item(line, depth) {
    const attributes = { class: isMarked(line) && "marked" };
    if (!line.lines?.length) return h("li", h(".sum", attributes, cells(line, meanings)));
    const inner = () => h("ul", line.lines.map((each) => item(each, depth + 1)));
    const open = isOpen(line, depth);
    // A choice among hundreds has thousands of lines, so they are made only when opened.
    const ontoggle = ({ target }) => target.children.length > 1 || target.append(inner());
    return h("li", h("details", { open, ontoggle }, h("summary.sum", attributes, cells(line, meanings)), open && inner()));
  }
  return h("ul.working", lines.map((line) => item(line, 0)));
}

function cells({ label, formula, value, exact, verdict = "" }, meanings) {
  const isAReason = Object.hasOwn(meanings, verdict);
  const isTheResult = verdict === "true" || verdict === "false" || (value == null && !isAReason && verdict.length <= LONGEST_BESIDE);
  const title = exact && exact.length < LONGEST_FRACTION ? `Exactly ${exact}` : null;
  return [
    h("span", label),
    h("strong.figure", { title }, isTheResult ? verdict : value != null && figure(value, PLACES)),
    formula && formula !== label && h("code.faint", formula),
    verdict && !isTheResult && (isAReason ? h("small.doubt", { title: verdict }, capitalised(meanings[verdict])) : h("small.soft", verdict)),
  ].filter(Boolean);
}
