// Choosing whom to fight, with an estimate of how the loadout does against them.

import { call, go } from "../../api.js";
import { attempt, button, dialog, field, meter, segments, select } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { counted, figure, percent, spoken, titled } from "../../kit/words.js";
import { latest } from "../../tryouts/telling.js";
import { refusalOf, verdictOn } from "./refusal.js";

const MOST_SOURCES = 4;

/** It outlasts the screen, so that coming back from a fight finds the same choice. */
const choice = { kind: "unit", unit: null, scenario: null, count: 1, grade: null };

function opposition() {
  const { kind, unit, scenario, count, grade } = choice;
  return kind === "unit" ? { unit, count, grade } : { scenario, grade };
}

function showingOf({ fights, wins: { value, low, high }, duration, in_rounds, damage, sources }) {
  const length = `${figure(duration, 1)} ${in_rounds ? "rounds" : "s"}`;
  const shares = Object.entries(sources).slice(0, MOST_SOURCES).map(([name, dealt]) => `${spoken(name)} ${percent(dealt / damage, 0)}`);
  return [
    h(".row", h("strong.rate", percent(value, 0)), h("span.grow", "wins"), h("span.soft", `${length} a fight`)),
    meter("Win rate", value),
    damage > 0 && h("p.soft", `It deals ${figure(damage, 0)} a fight: ${shares.join(", ")}.`),
    h("p.faint", `Played by its own priorities: ${counted(fights, "fight")}. 95% interval ${percent(low, 0)} to ${percent(high, 0)}.`),
  ];
}

export function openFight({ catalogue, build }) {
  const [form, showing] = [h(".stack"), h(".showing.stack.tight", { role: "status" })];
  const ask = latest(() => call("loadouts/estimate", { against: opposition() }).then(showingOf, (error) => refusalOf(verdictOn(error))));
  const offered = { unit: catalogue.opponents, scenario: catalogue.scenarios };
  const [grade, bounds] = (catalogue.graded && Object.entries(catalogue.properties)[0]) || [];
  for (const [kind, names] of Object.entries(offered)) if (!Object.hasOwn(names, choice[kind])) choice[kind] = Object.keys(names)[0];
  const own = Object.values(build.groups).flat().find(({ view }) => view.item)?.view.properties[grade];
  choice.grade = grade ? Math.min(bounds.max, Math.max(bounds.min, choice.grade ?? own ?? 0)) : null;

  const set = (key) => (value) => ((choice[key] = value), draw());
  const number = (label, key, min, max) => field(label, h("input", {
    type: "number", min, max, required: true, value: choice[key], "data-key": key,
    onchange: ({ target }) => target.reportValidity() && attempt(() => set(key)(target.valueAsNumber)),
  }));

  async function draw() {
    const { kind } = choice;
    const names = Object.keys(offered[kind]).map((name) => [name, titled(name)]);
    const kinds = [["unit", "An opponent"], ["scenario", "A scenario"]].filter(([each]) => choice[each]);
    fill(form,
      h(".row", segments("Against", kinds, kind, set("kind"))),
      h(".fields",
        field(kind === "unit" ? "Opponent" : "Scenario", select(names, choice[kind], set(kind), { "data-key": "whom" })),
        kind === "unit" && number("How many", "count", 1, catalogue.most_opponents),
        grade && number(`Their ${grade}`, "grade", bounds.min, bounds.max)),
      h("p.soft", offered[kind][choice[kind]], kind === "scenario" && " You take the first place on the player's side."));
    fill(showing, h("p.faint", "Playing a few fights…"));
    fill(showing, await ask());
  }

  const watch = async () => go("battle", { kept: await call("loadouts/watch", { against: opposition() }) });
  const play = async () => go("play", { match: await call("loadouts/fight", { against: opposition() }), back: "loadout" });
  const box = dialog("Fight", form, h("h3", "How does it do?"), showing,
    h(".row", h(".grow"), button("Watch one", watch), button("Play by hand", play, { class: "primary" })));
  box.classList.add("loadout-dialog");
  attempt(draw);
}
