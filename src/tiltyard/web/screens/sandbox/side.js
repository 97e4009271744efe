// The column beside the field: the exercise's notes, the inspector, and the tuning for the next reset.

import { button, field, notice, segments } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { titled } from "../../kit/words.js";
import { ACTIVITIES, PHASES } from "./labels.js";

const HEADINGS = { watch: "What to watch", try: "What to try", play: "How to play" };

export function notes({ about, notes: byHeading }) {
  const phase = ([letter, name]) => h("span.phase", { "data-phase": letter }, h("strong", letter), ` ${name}`);
  const withCode = (line) => line.split("`").map((part, at) => (at % 2 ? h("code", part) : part));
  const section = ([heading, lines]) =>
    h(".stack.tight", h("h3", HEADINGS[heading] ?? titled(heading)), h("ul", lines.map((line) => h("li", withCode(line)))));
  return h(".stack",
    about && h("h2", about),
    Object.entries(byHeading).map(section),
    h(".stack.tight", h("h3", "Phases"), h(".phases", Object.entries(PHASES).map(phase))));
}

export class Inspector {
  #choices = h(".row.wrap", { role: "group", "aria-label": "Pursuers" });
  #account = h(".account");
  #listed;
  chosen = null;
  element = h(".stack", this.#choices, this.#account);

  show({ pursuers, inspected }) {
    if (!pursuers.includes(this.chosen)) this.chosen = pursuers[0] ?? null;
    const choice = (name) =>
      button(titled(name), () => (this.chosen = name), { class: "small", "aria-pressed": name === this.chosen, "data-key": name });
    const listed = [this.chosen, ...pursuers].join();
    if (listed !== this.#listed) fill(this.#choices, pursuers.map(choice));
    this.#listed = listed;
    if (!inspected) return;
    const { label } = inspected.inspection;
    // The label's own rows are over the unit already.
    const rows = inspected.rows.slice(label ? inspected.rows.findIndex(([heading], at) => at && heading) : 0);
    fill(this.#account,
      label && h("p.phase", { "data-phase": label.phase }, h("strong", PHASES[label.phase]), ` · ${ACTIVITIES[label.activity]}`),
      h("dl", rows.map(([heading, text]) => [heading && h("dt.label", heading), h("dd", text)])));
  }
}

/** Nothing typed here touches the fight until a reset takes what `wanted` returns. */
export function tuningForm(defaults, tuning, reset) {
  const inputs = Object.entries(defaults).map(([name, value]) =>
    h("input", { name, value: tuning.parameters[name] ?? value, placeholder: value, maxlength: 200 }));
  const changes = h("textarea.mono", { rows: 2, value: tuning.changes.join("\n"), placeholder: "units.NAME.stats.STAT=6" });
  const state = h("div");
  const wanted = () => ({
    parameters: Object.fromEntries(
      inputs.map(({ name, value }) => [name, value.trim()]).filter(([name, value]) => value && value !== defaults[name])),
    changes: changes.value.split("\n").map((line) => line.trim()).filter(Boolean),
  });
  const inForce = JSON.stringify(wanted());
  const oninput = () => fill(state, JSON.stringify(wanted()) !== inForce && notice("This takes effect at the next reset.", "doubt"));
  const apply = button("Reset with this tuning", reset, { class: "primary" });
  const element = h(".stack", { oninput, spellcheck: "false" },
    h(".parameters", { onkeydown: (event) => event.key === "Enter" && apply.click() },
      inputs.map((input) => field(titled(input.name), input))),
    field("Other changes, one a line", changes),
    apply,
    state);
  return { element, wanted, refuse: (message) => fill(state, notice(message)) };
}

export class Side {
  #tabs = h("div");
  #pane = h(".scroll.grow");
  panes = {};
  shown = "notes";
  seats = h(".seats");
  element = h("aside.column", this.#tabs, this.#pane, this.seats);

  open(name = this.shown) {
    this.shown = name;
    const names = Object.keys(this.panes).map((each) => [each, titled(each)]);
    fill(this.#tabs, segments("Side panel", names, name, (chosen) => this.open(chosen)));
    fill(this.#pane, this.panes[name]);
  }
}
