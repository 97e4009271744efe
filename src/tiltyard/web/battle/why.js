// An explanation: the working, what it followed from, and what it did and did not set off.

import { h } from "../kit/dom.js";
import { capitalised, counted, prose, titled } from "../kit/words.js";
import { working } from "../kit/working.js";
import { timeOf } from "./journal.js";

const MOST_LINKS = 12;
const MOST_OPEN = 4; // the steps of a longer working start folded, so that its result is in sight
const DECISIONS = ["use", "wait"];

export const part = (title, ...content) => h("section.stack.tight", h("h3", title), content);
const folded = (title, ...content) => h("details.fold", h("summary", title), content);

/** `why` is `lab.journals.Why`. `chosen` is the unit that a decision fell on. */
function explanation({ lines = [], in_short, unfired, affects, reason, meanings }, chosen) {
  const isMarked = ({ label }) => label === chosen;
  const isOpen = (line, depth) => depth === 0 && (chosen ? !meanings?.[line.verdict] : lines.length <= MOST_OPEN);
  const inFull = lines.length > 0 && working(lines, { meanings, isMarked, isOpen });
  const brief = ({ name, value, reads }) => ({ label: name, verdict: value, formula: reads.join(", ") });
  return [
    reason && h("p.notice.doubt", capitalised(meanings[reason]), " ", h("code.faint", reason)),
    in_short ? [part("Working", working(in_short.map(brief))), folded("Every formula", inFull)] : inFull && part("Working", inFull),
    affects && part("It affects", working(affects)),
    unfired && folded(`It did not set off ${counted(unfired.length, "effect")}`, working(unfired, { meanings })),
  ];
}

/** `pick` is given the number of a linked event. */
export function eventPage(journal, event, why, pick) {
  const kind = journal.kinds[journal.kind[event]];
  const causes = [], effects = [];
  for (let cause = journal.cause[event]; cause >= 0; cause = journal.cause[cause]) causes.unshift(cause);
  for (let at = event; (at = journal.cause.indexOf(event, at + 1)) >= 0; ) effects.push(at);
  const link = (other) => eventLink(timeOf(journal, other), journal.text[other], () => pick(other));
  const more = (events, word) => events.length > MOST_LINKS && h("p.faint", counted(events.length - MOST_LINKS, `${word} event`));
  const isBare = !why.lines && !why.reason && !why.untold;
  return [
    h("header", h("p.faint", `${titled(kind)} at ${timeOf(journal, event)} · event ${event}`),
      h("h2", prose(why.title ?? journal.text[event]))),
    why.untold && h("p.notice.doubt", why.untold),
    explanation(why, DECISIONS.includes(kind) ? journal.names[journal.target[event]] : undefined),
    isBare && h("p.soft", kind === "damage" && causes.length > 0 ? "Its amount comes from what it followed." : "It took no calculation."),
    causes.length > 0 && part("It followed from", more(causes, "earlier"), causes.slice(-MOST_LINKS).map(link)),
    effects.length > 0 && part("It led to", effects.slice(0, MOST_LINKS).map(link), more(effects, "later")),
  ];
}

export const eventLink = (when, text, onclick) =>
  h("button.moment", { type: "button", onclick }, h("span.faint.figure", when), h("span", prose(text)));

export const questionPage = (why) => [h("h2", prose(why.title)), explanation({ ...why, reason: null })];
