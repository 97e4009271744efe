// The dock: a ship's hull, slots and figures. A change is kept only once Python has accepted it.

import { call, go } from "../../api.js";
import { attempt, button, download, select } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { figure, titled } from "../../kit/words.js";
import { kept } from "../../tryouts/kept.js";
import { seating, settle } from "../../tryouts/seating.js";
import { refusal } from "../../tryouts/telling.js";
import { berths } from "./berths.js";
import { liveBus } from "./bus.js";
import { heatMap, hullPlan } from "./hull.js";
import { DryRun } from "./run.js";
import { statSheet } from "./sheet.js";

const MOST_UNDONE = 100;
const asWritten = (unit) => ({ unit, wears: {}, drafts: [], upgrades: [] });

export async function mount(root, context) {
  const dock = new Dock(root, context);
  context.onRevision(() => dock.load());
  await dock.load();
}

class Dock {
  #berths;
  #earlier = [];
  #queue = Promise.resolve();
  /** The slot whose part is shown in full, and the last refusal with the slot that it was about. */
  chosen = null;
  refused = null;

  constructor(root, context) {
    Object.assign(this, { root, context });
    this.state = kept("fitting", context.status.game, { unit: "", fits: {}, unlocked: [], scenario: "", seat: "" });
    this.run = new DryRun(() => this.#drawGauges(), context.signal);
    this.parts = {
      bar: h("header.bar"),
      hull: h("section.panel.stack.plan", { "aria-label": "Hull" }),
      slots: h("section.panel.scroll.slots", { "aria-label": "Slots" }),
      sheet: h("aside.panel.stack.scroll.sheet", { "aria-label": "Stats" }),
      seats: h(".row"),
      start: h("div"),
    };
  }

  async load() {
    this.choices = await call("fitting/choices");
    this.run.forget();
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
    return this.sheet.slots.find((each) => each.slot === slot);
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
    const { bar, hull, slots, sheet, seats, start } = this.parts;
    const all = this.sheet.slots;
    if (!this.berth(this.chosen)) this.chosen = (all.find((each) => each.stock) ?? all[0]).slot;
    fill(bar, this.#bar());
    this.#berths = berths(this);
    fill(slots, this.#berths.content);
    fill(sheet, statSheet(this));
    this.#drawGauges();
    this.#drawLaunch();
    if (bar.isConnected) return;
    const launch = h("section.panel.row.launch", { "aria-label": "Trial" }, seats, this.run.element, start);
    fill(this.root, bar, h(".body.dock", hull, slots, sheet, launch));
  }

  #drawGauges() {
    const { moment } = this.run;
    const { hull, bus, parts, hp } = (moment ?? this.sheet).gauges;
    const note = moment ? `At ${moment.time}, with ${figure(hp.now, 0)} of ${figure(hp.most, 0)} HP.` : "With every capacitor charging.";
    fill(this.parts.hull,
      moment && hull.length ? heatMap(hull) : hullPlan(hull, this.sheet.slots, this.chosen, (slot) => this.choose(slot)),
      bus && h(".stack.tight", { role: "group", "aria-label": "Power bus" }, liveBus(bus), h("p.faint.note", note)));
    this.#berths.show(parts);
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

  #drawLaunch() {
    const { fit, state, parts, choices: { seats } } = this;
    settle(state, seats, fit.unit);
    const { scenario, seat } = state;
    this.run.element.hidden = parts.start.hidden = !scenario;
    if (!scenario) return fill(parts.seats, h("p.faint", "Add a scenario to try this ship in."));
    const start = async () => go("play", { match: await call("fitting/start_trial", { fit, scenario, seat }), back: "fitting" });
    fill(parts.seats, seating(state, seats, fit.unit, () => this.draw()));
    parts.seats.title = this.context.status.scenarios.find((each) => each.name === scenario)?.about ?? "";
    fill(parts.start, button("Start the trial", start, { class: "primary", "data-key": "start" }));
    attempt(() => this.run.follow({ fit, scenario, seat }));
  }
}
