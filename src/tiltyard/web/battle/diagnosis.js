// How a fight ended, and the evidence for why: `lab.diagnosis.Diagnosis`.

import { meter, select, table } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { counted, figure, prose, sideColour, titled } from "../kit/words.js";
import { eventLink, part } from "./why.js";

const MOST_LISTED = 30;
export const TURNS = {
  first_exposure: "First loss of cover", first_divergence: "First departure from the plan", first_preventable: "First that was preventable",
};
export const GIVEN = {
  damage: "Damage", taken: "Taken", prevented: "Prevented", healing: "Healing", control_s: "Control (s)", interrupts: "Interrupts",
  setup: "Setup", boons: "Boons", resource_given: "Pool given", resource_spent: "Pool spent",
};
export const WASTED = {
  overkill: "Overkill", overheal: "Overheal", barrier: "Barrier", unreachable: "Out of reach", fizzles: "Fizzles", dormant: "Dormant",
};

const listed = (names) => names.map(prose).join(", ");
const some = (things, noun, draw) =>
  [things.slice(0, MOST_LISTED).map(draw), things.length > MOST_LISTED && h("p.faint", counted(things.length - MOST_LISTED, `more ${noun}`))];

export function diagnosisPage(diagnosis, sides, pick) {
  const { leads, falls, departures, first_targets, exposed_at_start, lost } = diagnosis;
  const link = ({ when, text, event }) => eventLink(when, text, () => pick(event));
  const telegraph = diagnosis.first_telegraph && { title: "First telegraph", moment: diagnosis.first_telegraph };
  const turns = [telegraph, ...Object.entries(TURNS).map(([key, title]) => diagnosis[key] && { title, ...diagnosis[key] })].filter(Boolean);
  const turn = ({ title, moment, because }) =>
    h("div", h("strong", title), link(moment), because && h("p.faint.because", `Cause: ${prose(because)}`));
  const fall = ({ moment, lead_up, side }) => h("div", link(moment),
    side === diagnosis.side && lead_up.length > 0 && h("details.because.faint",
      { ontoggle: ({ target }) => target.children.length > 1 || target.append(...lead_up.slice(-MOST_LISTED).map(link)) },
      h("summary", "What led up to it")));
  const target = ({ unit, predicted, actual }) =>
    [prose(unit), predicted.map(prose).join(" or "), predicted.includes(actual) ? "✓" : prose(actual ?? "no one")];
  return [
    leads.length > 0 && part("Worth a look",
      leads.map(({ category, evidence }) => h("p", h("strong", `${titled(category)}: `), prose(evidence)))),
    ledger(diagnosis, sides),
    exposed_at_start.length > 0 && part("Exposed from the start", h("p", listed(exposed_at_start))),
    turns.length > 0 && part("Turning points", turns.sort((a, b) => a.moment.event - b.moment.event).map(turn)),
    falls.length > 0 && part("Falls", some(falls, "fall", fall)),
    lost.length > 0 && part("Beyond rescue at the end", h("p", listed(lost))),
    departures.length > 0 && part("Departures", some(departures, "departure", link)),
    first_targets.length > 0 && h("details.fold", h("summary", "First targets"),
      table(["", "Predicted", "Actual"], first_targets.map(target), 3)),
  ];
}

/** One measure at a time, since they are never merged into a rank. */
function ledger({ contributions, waste }, sides) {
  const measures = (names, records, prefix) => Object.entries(names)
    .map(([key, name]) => [{ key, records: records.filter((each) => each[key] > 0) }, prefix + name])
    .filter(([{ records }]) => records.length);
  const offered = [...measures(GIVEN, contributions, ""), ...measures(WASTED, waste, "Waste: ")];
  if (!offered.length) return null;
  const bars = h(".gauges");
  function show({ key, records }) {
    const most = Math.max(...records.map((each) => each[key]));
    const bySide = records.toSorted((a, b) => sides.indexOf(a.side) - sides.indexOf(b.side));
    fill(bars, bySide.map(({ unit, side, [key]: value }) => [
      h("span.clip", { title: `${unit}, of ${side}` }, prose(unit)), meter(unit, value / most, sideColour(sides.indexOf(side))),
      h("span.figure", figure(value, value < 100 ? 1 : 0)),
    ]));
  }
  show(offered[0][0]);
  return h("section.stack.tight",
    h(".row", h("h3.grow", "Each fighter"), select(offered, offered[0][0], show, { "aria-label": "Measure" })), bars);
}
