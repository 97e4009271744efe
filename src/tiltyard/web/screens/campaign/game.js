// The campaign in one slot: how it stands, and the one way to give it a command.

import { call, go } from "../../api.js";
import { button } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { capitalised, titled } from "../../kit/words.js";

export class Game {
  /** What the player has selected here and there. None of it is saved. */
  chosen = {};
  /** The latest notices, each a `key` and a `text`. */
  news = [];
  /** The step of the campaign that the controls on show were made for, and where it then was. */
  drawnStep;
  drawnWhere;
  /** The battle on show. */
  stage = null;
  /** Set by the frame. */
  draw;
  #answers = new Map();
  #proper = new Set();

  constructor(slot, signal) {
    this.slot = slot;
    this.signal = signal;
  }

  call(name, given = {}) {
    return call(`campaign/${name}`, { slot: this.slot, ...given });
  }

  /** Take in a `Look`, whose fields become this object's. */
  adopt(look) {
    Object.assign(this, look);
    this.#answers.clear();
    this.meet([...look.view.company.roster, ...(look.view.hall?.hires ?? []), ...(look.view.encounter?.fighters ?? [])]);
    if (look.caveats.length) this.news = look.caveats.map((text) => ({ key: "caveat", text }));
    return this.draw();
  }

  async refresh() {
    return this.adopt(await this.call("look"));
  }

  /** Open a battle with its journal: the one with this id, or else the latest as far as it has gone. With a `time` it waits there. */
  async watch({ battle, time }) {
    go("battle", { kept: await this.call("keep", { battle }), slot: this.slot, time });
  }

  closeStage() {
    this.stage?.close();
    this.stage = null;
  }

  /** For when the battle on show may no longer be the one that is saved. */
  restage() {
    this.closeStage();
    return this.refresh();
  }

  choose(choices) {
    Object.assign(this.chosen, choices);
    return this.draw();
  }

  /** The answer to a question, kept until the campaign changes. A refusal is `{ refused: text }`. */
  ask(name, given = {}) {
    const key = JSON.stringify([name, given]);
    const explain = (error) => {
      if (error.name !== "Refusal") throw error;
      return { refused: this.prose(error.message) };
    };
    if (!this.#answers.has(key)) this.#answers.set(key, this.call(name, given).catch(explain));
    return this.#answers.get(key);
  }

  /** Whether it was obeyed. Its id is the step on show, so of two given from one drawing only the first counts. */
  async do(command, control = document.activeElement) {
    const place = control.getBoundingClientRect();
    const { receipt, refusal, look } = await this.call("do", { command: { id: `studio/${this.drawnStep}`, ...command } });
    const isElsewhere = refusal?.reason === "DUPLICATE" && look.view.step > this.view.step + 1;
    if (receipt) this.news = receipt.keys.map((key, at) => ({ key, text: receipt.notices[at] }));
    if (isElsewhere) this.news = [{ key: "caveat", text: "This campaign has moved on in another tab, and is shown as it now is." }];
    await this.adopt(look);
    if (refusal && refusal.reason !== "DUPLICATE") explainAt(place, this.prose(refusal.text));
    return receipt !== null;
  }

  /** A button that gives a command, or runs a function that does. A double click's second half is ignored. */
  act(label, command, attributes = {}) {
    const run = (event) => (typeof command === "function" ? command(event) : this.do(command, event.currentTarget));
    return button(label, (event) => event.detail > 1 || run(event), { "data-key": JSON.stringify(command), ...attributes });
  }

  can(verb) {
    return this.view.verbs.includes(verb);
  }

  /** Those who are at hand: everyone at the Guild, or the members of the expedition. */
  get present() {
    const { company, route } = this.view;
    return company.roster.filter(({ name }) => !route || name in route.health);
  }

  /** Note names that take a capital in a sentence. */
  meet(named) {
    for (const { name } of named) this.#proper.add(name);
  }

  title(name) {
    return this.almanac.titles[name] ?? titled(name.replace(/^(company|enemy)\./, "")).replace(/\bhp\b/i, "HP");
  }

  titles(names) {
    return names.map((name) => this.title(name)).join(", ");
  }

  /** A sentence from the rules, with its names in words and without the code of a reason. */
  prose(text) {
    const inWords = (name) => (this.#proper.has(name) || name.includes("_") ? this.title(name) : name);
    const plain = text.replaceAll("`", "").replace(/ \([A-Z_]{3,}\)/g, "");
    const owned = (whole, owner, action) => (this.#proper.has(owner) ? `${owner}'s ${this.title(action)}` : whole);
    return capitalised(plain.replace(/(\w+)'s ([a-z]\w*)/g, owned).replace(/\b[a-z]\w*/g, inWords));
  }
}

/** It stays beside the control that was refused, until the next click or Escape. */
export function explainAt(place, text) {
  const ontoggle = (event) => event.newState === "closed" && note.remove();
  const note = h(".refusal", { popover: "auto", role: "alert", ontoggle }, text);
  (document.querySelector("dialog") ?? document.querySelector(".campaign"))?.append(note);
  if (!note.isConnected) return;
  note.showPopover();
  const { width, height } = note.getBoundingClientRect();
  const fitsBelow = place.bottom + height + 14 < innerHeight;
  note.style.left = `${Math.max(8, Math.min(place.left, innerWidth - width - 8))}px`;
  note.style.top = `${Math.max(8, fitsBelow ? place.bottom + 6 : place.top - height - 6)}px`;
}
