// What both views share: the pack's files, and the faults of its drafts. Python keeps the drafts.

import { call, pause } from "../../api.js";
import { attempt } from "../../kit/controls.js";

const QUIET_MS = 250;

export class Work {
  faults = [];
  names = new Map();
  /** Whether `faults` are of the text as it stands. */
  checked = false;
  #version = 0;
  #asking = false;
  #timer;

  constructor(context, listing, onchange) {
    Object.assign(this, { context, listing, onchange, opening: context.status.opening });
  }

  get drafted() {
    return this.listing.files.filter((file) => file.drafted);
  }

  /** The address changes a moment before the screen is left. */
  get isOnScreen() {
    return !this.context.signal.aborted && /^(#\/?(workbench.*)?)?$/.test(location.hash);
  }

  file(name) {
    return this.listing.files.find((file) => file.name === name);
  }

  /** Something was typed, so any answer on its way is stale. */
  touch() {
    this.#version += 1;
    clearTimeout(this.#timer);
    this.#timer = null;
    if (!this.checked) return;
    this.checked = false;
    this.onchange();
  }

  /** Python has all that was typed. One check runs at a time, once typing rests. */
  checkSoon(wait = QUIET_MS) {
    this.touch();
    const version = this.#version;
    this.#timer = setTimeout(async () => {
      await this.#asking;
      if (version === this.#version && !this.context.signal.aborted) this.#asking = attempt(() => this.#check(version));
    }, wait);
  }

  async #check(version) {
    const { listing, faults, names } = await call("files/check");
    if (version !== this.#version || this.context.signal.aborted) return;
    Object.assign(this, { listing, faults, names: new Map(Object.entries(names)), checked: true });
    this.onchange();
  }

  async list() {
    this.listing = await call("files/listing");
    this.onchange();
  }
}

/** Sends what is waiting, a call at a time. If the studio has stopped, it keeps trying. */
export class Outbox {
  #sending;

  constructor(isWaiting, send) {
    Object.assign(this, { isWaiting, send });
  }

  get isBusy() {
    return Boolean(this.#sending) || this.isWaiting();
  }

  flush() {
    return (this.#sending ??= this.#drain().finally(() => (this.#sending = null)));
  }

  async #drain() {
    while (this.isWaiting()) {
      try {
        await this.send();
      } catch (error) {
        if (error.kind !== "Stopped") throw error;
        await pause(1000);
      }
    }
  }
}
