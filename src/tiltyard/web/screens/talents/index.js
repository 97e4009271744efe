// Spending a class's talent points, and trying the result.

import { call } from "../../api.js";
import { attempt, button, segments, select, toast } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { counted, titled } from "../../kit/words.js";
import { kept } from "../../tryouts/kept.js";
import { latest } from "../../tryouts/telling.js";
import { fighter } from "./fighter.js";
import { Proving } from "./proving.js";
import { tree } from "./tree.js";

const MOST_SIDE_BY_SIDE = 6;

export async function mount(root, context) {
  const state = kept("talents", context.status.game, { unit: "", builds: {}, scenario: "", seat: "" });
  const [bar, trees, side] = [h("header.bar"), h(".trees"), h("aside.panel.stack.scroll", { "aria-label": "The fighter" })];
  const proving = new Proving(state, context);
  let choices, build;

  /** Talents that the level or the rules no longer allow are left out, and the user is told. */
  const ask = latest(async (wanted) => {
    const legal = { ...wanted, talents: await call("talents/legal", { build: wanted }) };
    return [legal, await call("talents/sheet", { build: legal })];
  });

  async function change(changes) {
    const wanted = (build = { ...build, ...changes });
    const [legal, sheet] = await ask(wanted);
    const lost = wanted.talents.filter((name) => !legal.talents.includes(name));
    if (lost.length) toast(`This build can no longer have ${lost.map(titled).join(", ")}.`, "doubt");
    build = state.builds[legal.unit] = legal;
    state.unit = legal.unit;
    state.save();
    drawBar(sheet);
    const learn = (name) => build.talents.includes(name) || change({ talents: [...build.talents, name] });
    fill(trees, sheet.trees.map((each) => tree(each, learn)));
    fill(side, fighter(classOf(build.unit), sheet));
    proving.show(build, choices.seats);
  }

  const classOf = (unit) => choices.classes.find((each) => each.unit === unit);

  function open(unit) {
    const { stats = {}, talents = [] } = state.builds[unit] ?? {};
    const dials = classOf(unit).dials.map(({ stat, usual }) => [stat, stats[stat] ?? usual]);
    return change({ unit, stats: Object.fromEntries(dials), talents });
  }

  function dial({ stat, least, most }) {
    const onchange = ({ target }) =>
      target.reportValidity() && attempt(() => change({ stats: { ...build.stats, [stat]: target.valueAsNumber } }));
    const bounds = { min: least ?? 0, max: most ?? 1_000_000, required: true };
    return h("label.row", h("span.soft", titled(stat)), h("input", { type: "number", ...bounds, value: build.stats[stat], onchange, "data-key": stat }));
  }

  function drawBar({ points, earned }) {
    const names = choices.classes.map(({ unit }) => [unit, titled(unit)]);
    const switchTo = (unit) => {
      const isThere = choices.seats[state.scenario]?.some((seat) => seat.unit === unit);
      Object.assign(state, { scenario: isThere ? state.scenario : "", seat: "" });
      return open(unit);
    };
    const undo = (label, talents) => button(label, () => change({ talents }), { disabled: !build.talents.length, "data-key": label });
    fill(bar,
      h("h1", "Talents"),
      names.length > MOST_SIDE_BY_SIDE
        ? select(names, build.unit, switchTo, { "aria-label": "Class", "data-key": "class" })
        : segments("Class", names, build.unit, switchTo),
      classOf(build.unit).dials.map(dial),
      h(".grow"),
      h(".points", { role: "status", class: points > 0 && "banked" }, h("strong", points), ` of ${counted(earned, "point")} left`),
      undo("Take back", build.talents.slice(0, -1)),
      undo("Start again", []));
  }

  async function load() {
    choices = await call("talents/choices");
    if (!choices.classes.length) return fill(root, h("p.empty", "No unit has talents yet. Give one some ", h("code", "branches"), " in the Workbench."));
    proving.forget();
    const richest = choices.classes.reduce((most, each) => (each.branches > most.branches ? each : most));
    await open((classOf(state.unit) ?? richest).unit);
    if (!bar.isConnected) fill(root, bar, h(".body", trees, side, proving.element));
  }

  context.onRevision(load);
  await load();
}
