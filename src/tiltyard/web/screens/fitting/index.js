// The dock: a ship's hull, slots and figures. A change is kept only once Python has accepted it.

import { call, go } from "../../api.js";
import { button, download, select } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { figure, titled } from "../../kit/words.js";
import { kept } from "../../tryouts/kept.js";
import { seating, settle } from "../../tryouts/seating.js";
import { refusal } from "../../tryouts/telling.js";
import { berths } from "./berths.js";
import { budget } from "./bus.js";
import { hullPlan } from "./hull.js";
import { statSheet } from "./sheet.js";

const MOST_UNDONE = 100;
const asWritten = (unit) => ({ unit, wears: {}, drafts: [], upgrades: [] });

export async function mount(root, context) {
  const dock = new Dock(root, context);
  context.onRevision(() => dock.load());
  await dock.load();
}

class Dock {
  #earlier = [];
  #queue = Promise.resolve();
  /** The slot whose part is shown in full, and the last refusal with the slot that it was about. */
  chosen = null;
  refused = null;

  constructor(root, context) {
    Object.assign(this, { root, context });
    this.state = kept("fitting", context.status.game, { unit: "", fits: {}, unlocked: [], scenario: "", seat: "" });
    this.parts = {
      bar: h("header.bar"),
      hull: h("section.panel.stack.plan", { "aria-label": "Hull" }),
      slots: h("section.panel.scroll.slots", { "aria-label": "Slots" }),
      sheet: h("aside.panel.stack.scroll.sheet", { "aria-label": "Stats" }),
      launch: h("section.panel.row.launch", { "aria-label": "Trial" }),
    };
  }

  async load() {
    this.choices = await call("fitting/choices");
    const ships = Object.keys(this.choices.ships);
    if (!ships.length) return fill(this.root, h("p.empty", "There is no unit to fit yet. Add one in the Workbench."));
    await this.#open(ships.includes(this.state.unit) ? this.state.unit : ships[0]);
  }

  /** A kept fit that the rules now refuse stays kept until the ship is next changed. */
  async #open(unit) {
    this.#earlier = [];
    try {
      await this.#adopt({ ...asWritten(unit), ...this.state.fits[unit] });
    } catch (error) {
      const told = refusal(error, "Your fit no longer suits the rules, so this is the ship as written");
      await this.#adopt(asWritten(unit));
      this.refused = { told };
    }
    this.state.unit = unit;
    this.state.save();
    this.draw();
  }

  async #adopt(fit) {
    this.sheet = await call("fitting/sheet", { fit });
    Object.assign(this, { fit, refused: null });
  }

  /** `edit` makes the next fit from the present one. Changes are made in the order asked for. */
  change(edit, slot, { undoing = false } = {}) {
    const make = async () => {
      const before = this.fit;
      try {
        await this.#adopt(edit(before));
        if (!undoing) this.#earlier = [...this.#earlier, before].slice(-MOST_UNDONE);
        this.state.fits[this.fit.unit] = this.fit;
        this.state.save();
      } catch (error) {
        this.refused = { slot, told: refusal(error, "Refused, so nothing has changed") };
      }
      this.chosen = slot ?? this.chosen;
      this.draw();
      this.refused?.told.scrollIntoView({ block: "nearest" });
    };
    return (this.#queue = this.#queue.then(make, make));
  }

  berth(slot) {
    return this.sheet.berths.find((each) => each.slot === slot);
  }

  /** The present fit with another entry under `wears`. */
  wearing(slot, worn) {
    return { ...this.fit, wears: { ...this.fit.wears, [slot]: worn } };
  }

  adjust(slot, settings) {
    return this.change(() => this.wearing(slot, { ...this.berth(slot).worn, ...settings }), slot);
  }

  choose(slot) {
    this.chosen = slot;
    this.draw();
  }

  draw() {
    const { bar, hull, slots, sheet, launch } = this.parts;
    const { gauges, berths: all } = this.sheet;
    if (!this.berth(this.chosen)) this.chosen = (all.find((each) => each.stock) ?? all[0]).slot;
    fill(bar, this.#bar());
    fill(hull, hullPlan(gauges.hull, all, this.chosen, (slot) => this.choose(slot)), gauges.bus && budget(gauges.bus));
    fill(slots, berths(this));
    fill(sheet, statSheet(this));
    fill(launch, this.#launch());
    if (!bar.isConnected) fill(this.root, bar, h(".body.dock", hull, slots, sheet, launch));
  }

  #bar() {
    const { fit, state, choices: { ships } } = this;
    const open = (unit) => {
      state.seat = "";
      return this.#open(unit);
    };
    const save = async () => {
      const { name, text } = await call("fitting/pack_file", { fit });
      download(name, text, "application/yaml");
    };
    const undo = () => this.change(() => this.#earlier.pop() ?? fit, null, { undoing: true });
    const isChanged = JSON.stringify(fit) !== JSON.stringify(asWritten(fit.unit));
    return [
      h("h1", "Fitting"),
      select(Object.keys(ships).map((name) => [name, titled(name)]), fit.unit, open, { "aria-label": "Ship", "data-key": "ship" }),
      h("p.soft.grow.clip", { title: ships[fit.unit] }, ships[fit.unit]),
      h("span.soft", "Price ", h("strong.price", figure(this.sheet.price, 0))),
      button("Undo", undo, { disabled: !this.#earlier.length, "data-key": "undo" }),
      button("Start again", () => this.change(() => asWritten(fit.unit)), { disabled: !isChanged, "data-key": "again" }),
      button("Download", save, { title: "A pack file that has this fit as a new kind of unit", "data-key": "download" }),
    ];
  }

  #launch() {
    const { fit, state, choices: { seats } } = this;
    settle(state, seats, fit.unit);
    const { scenario, seat } = state;
    if (!scenario) return h("p.faint", "Add a scenario to try this ship in.");
    const start = async () => go("play", { match: await call("fitting/start_trial", { fit, scenario, seat }), back: "fitting" });
    return [
      seating(state, seats, fit.unit, () => this.draw()),
      h("p.faint.grow.note", this.context.status.scenarios.find((each) => each.name === scenario)?.about, " Your ship keeps its own fit and settings."),
      button("Start the trial", start, { class: "primary", "data-key": "start" }),
    ];
  }
}
