// Every event of a fight, to filter and pick from, in step with the playhead.

import { select } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { VirtualList } from "../kit/virtual.js";
import { counted, figure, prose, titled } from "../kit/words.js";
import { bisect } from "./film.js";

const ROW = 24;
const PLAYHEAD = 0.75; // how far down the list the present moment stands
const GROUPS = { Hits: ["damage"], Choices: ["use", "wait", "retarget"], Refusals: ["refuse", "fizzle"] };
const MAIN = "Main events", EVERY = "Every event";
const TONES = {
  bad: ["fall", "lost"], good: ["heal", "revive", "barrier"], doubt: ["refuse", "fizzle", "interrupt", "brownout", "shutdown"],
  landmark: ["directive", "announce", "phase", "stage", "round", "wave", "end"],
};
const TONE_OF = new Map(Object.entries(TONES).flatMap(([tone, kinds]) => kinds.map((kind) => [kind, tone])));

export const timeOf = ({ in_rounds, decimals, time_s }, event) =>
  (in_rounds ? `round ${time_s[event]}` : `${time_s[event].toFixed(decimals)}s`);

export class JournalPane {
  #journal;
  #onpick;
  #rows = [];
  #happened = 0;
  #past = 0;
  #picked = null;
  #filter;
  #list;
  #tally = h("span.faint.tally", { role: "status" });
  #none = h("p.empty", "No event passes these filters.");

  /** `journal` is `lab.journals.Journal`. `onpick` gets an event's number. `filter` carries on from another pane's. */
  constructor(journal, onpick, filter = {}, ...extras) {
    this.#journal = journal;
    this.#onpick = onpick;
    const kinds = [MAIN, EVERY, ...Object.keys(GROUPS), ...journal.kinds.toSorted()];
    const names = journal.names.toSorted((a, b) => a.localeCompare(b, "en", { numeric: true }));
    this.#filter = {
      kind: kinds.includes(filter.kind) ? filter.kind : MAIN, unit: names.includes(filter.unit) ? filter.unit : "", text: filter.text ?? "",
    };
    this.#list = new VirtualList(ROW, (at) => this.#row(at), {
      role: "listbox", tabindex: 0, "aria-label": "Events",
      // Not `click`: while the fight plays, a row may be drawn anew between press and release.
      onpointerdown: (event) => this.#press(event), onkeydown: (event) => this.#key(event),
    });
    const { kind, unit, text } = this.#filter;
    const oninput = ({ target }) => this.#refilter({ text: target.value });
    this.element = h("section.journal", { "aria-label": "Journal" },
      h(".row.filters",
        h("h3", "Journal"),
        select(kinds.map((each) => [each, titled(each)]), kind, (kind) => this.#refilter({ kind }), { "aria-label": "Kind of event" }),
        select([["", "Everyone"], ...names.map((name) => [name, prose(name)])], unit, (unit) => this.#refilter({ unit }),
          { "aria-label": "Unit" }),
        h("input.grow", { type: "search", placeholder: "Find words", "aria-label": "Find words", value: text, oninput }),
        this.#tally, extras),
      this.#none, this.#list.element);
    this.#refilter({});
    new ResizeObserver(() => this.#catchUp()).observe(this.#list.element);
  }

  get filter() {
    return this.#filter;
  }

  /** This many events have happened. The list scrolls to keep up, unless the pointer is on it. */
  follow(happened, { scroll = true } = {}) {
    const before = this.#past;
    [this.#happened, this.#past] = [happened, this.#placeOf(happened)];
    if (this.#past === before) return;
    if (scroll && !this.#list.element.matches(":hover")) this.#catchUp();
    else this.#list.draw();
  }

  #catchUp() {
    const { element } = this.#list;
    element.scrollTop = ROW * Math.ceil(this.#past - (PLAYHEAD * element.clientHeight) / ROW);
    this.#list.draw();
  }

  set picked(event) {
    this.#picked = event;
    this.#list.reveal(this.#placeOf(event));
  }

  /** How many rows come before this event. */
  #placeOf(event) {
    return bisect(this.#rows, event - 1) + 1;
  }

  #refilter(changes) {
    const { kind, unit, text } = Object.assign(this.#filter, changes);
    const journal = this.#journal;
    const admitted = journal.kinds.map((each) => kind === MAIN || kind === EVERY || (GROUPS[kind] ?? [kind]).includes(each));
    const who = journal.names.indexOf(unit);
    // Patterns, since a lower-case copy of 100,000 lines would stall the first key.
    const words = text.split(/[\s_#]+/).filter(Boolean).map((word) => new RegExp(word.replace(/\W/g, "\\$&"), "i"));
    this.#rows = [];
    for (let event = 0; event < journal.text.length; event++) {
      if (!admitted[journal.kind[event]] || (kind === MAIN && journal.routine[event])) continue;
      if (unit && journal.source[event] !== who && journal.target[event] !== who) continue;
      if (words.every((word) => word.test(journal.text[event]))) this.#rows.push(event);
    }
    this.#tally.textContent = `${figure(this.#rows.length)} of ${counted(journal.text.length, "event")}`;
    this.#none.hidden = this.#rows.length > 0;
    this.#past = this.#placeOf(this.#happened);
    this.#list.count = this.#rows.length;
    this.#catchUp();
  }

  #row(at) {
    const journal = this.#journal, event = this.#rows[at], text = prose(journal.text[event]);
    const tone = TONE_OF.get(journal.kinds[journal.kind[event]]) ?? "";
    const attributes = {
      id: `event-${event}`, role: "option", "aria-selected": event === this.#picked, "data-event": event, title: text,
      "aria-posinset": at + 1, "aria-setsize": this.#rows.length,
      class: `${tone} ${at >= this.#past ? "ahead" : at === this.#past - 1 ? "now" : ""}`,
    };
    if (event === this.#picked) this.#list.element.setAttribute("aria-activedescendant", attributes.id);
    return h(".entry", attributes, h("span.figure", timeOf(journal, event)), h("span.clip", text), h("span.figure", `#${event}`));
  }

  #press({ target, button }) {
    const entry = target.closest(".entry");
    if (!entry || button !== 0) return;
    this.#list.element.focus({ focusVisible: false });
    this.#onpick(Number(entry.dataset.event));
  }

  #key(event) {
    const isListed = this.#rows[this.#placeOf(this.#picked)] === this.#picked;
    const from = isListed ? this.#placeOf(this.#picked) : this.#past - 1;
    const page = Math.floor(this.#list.element.clientHeight / ROW);
    const to = from + { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -Infinity, End: Infinity, Enter: 0 }[event.key];
    if (Number.isNaN(to) || !this.#rows.length) return;
    event.preventDefault();
    event.stopPropagation();
    this.#onpick(this.#rows[Math.max(0, Math.min(to, this.#rows.length - 1))]);
  }
}
