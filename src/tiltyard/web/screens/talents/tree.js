// One branch. A talent needs a number of others, not certain ones, so the lines meet at a gate.

import { button, withTip } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { sentence, titled } from "../../kit/words.js";
import { tipLines } from "../../tryouts/telling.js";

const EMBLEMS = {
  ability: "M13 2 4 14h6l-1 8 10-13h-6z",
  passive: "M12 2 4 5v7c0 5 4 8 8 10 4-2 8-5 8-10V5z",
  improvement: "M12 3 4 11v5l8-7 8 7v-5zM12 12l-6 6v4l6-5 6 5v-4z",
  stats: "M3 21v-8h5v8zM10 21V8h5v13zM17 21V3h5v18z",
};

export const emblem = (kind) => h("svg:svg.emblem", { viewBox: "0 0 24 24", "aria-hidden": true }, h("svg:path", { d: EMBLEMS[kind] }));

export const tooltip = ({ name, kind, lines }, ...more) =>
  h(".stack.tight", h(".row", h("h2.grow", titled(name)), h("span.label", kind)), tipLines(lines), more);

export function tree({ branch, about, spent, tiers }, learn) {
  const size = tiers.reduce((sum, tier) => sum + tier.nodes.length, 0);
  return h("section.panel.tree", { "aria-label": titled(branch) },
    h(".row", h("h2.grow", titled(branch)), h("span.figure.soft", `${spent} / ${size}`)),
    h("p.faint.about", about),
    tiers.map((tier, at) => [
      at > 0 && gate(tiers[at - 1], tier, spent),
      h(".tier", tier.nodes.map((each) => node(each, tier.needs - spent, learn))),
    ]));
}

function node({ talent, learnt, refusal }, short, learn) {
  const state = learnt ? "learnt" : refusal ? "locked" : "available";
  const locked = short > 0 ? `Needs ${short} more here` : "No points left";
  const element = button([
    emblem(talent.kind),
    h("strong", titled(talent.name)),
    h("span.state", { learnt: "✓ Learnt", available: "+ Learn", locked }[state]),
  ], () => state === "available" && learn(talent.name), {
    class: `node ${state}`,
    "aria-disabled": state !== "available",
    "aria-description": [...talent.lines, refusal].filter(Boolean).join("\n"),
    "data-key": `talent ${talent.name}`,
  });
  return withTip(element, () => tooltip(talent, refusal && h("p.doubt", sentence(refusal))));
}

function gate(above, below, spent) {
  const isOpen = spent >= below.needs;
  const lines = ({ nodes }, edge, isLit) =>
    nodes.map((each, at) => {
      const [x, bend] = [(100 * (at + 0.5)) / nodes.length, (edge + 50) / 2];
      return h("svg:path", { d: `M${x} ${edge}V${bend}H50V50`, class: isLit(each) && "lit" });
    });
  const paths = [...lines(above, 0, (each) => each.learnt), ...lines(below, 100, () => isOpen)];
  paths.sort((one, other) => one.classList.length - other.classList.length); // lit ones on top
  return h(".gate", { class: isOpen && "open" },
    h("svg:svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true }, paths),
    h("span", isOpen ? `✓ ${below.needs} learnt` : `${spent} of ${below.needs} learnt`));
}
