// A finished fight with all that goes round it: the view, its journal, and a side for why, a unit and the diagnosis.
//
// `showing` is `lab.showings.Showing`. `source` answers `why(event)` and `diagnosis(side)`. The studio's also answers
// `card(unit, step)`, `stat(unit, name, step)` and `whyNot(unit, name, step)`, which play the fight again.

import { button, notice, segments, select } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { preferences } from "../kit/preferences.js";
import { capitalised, counted, titled } from "../kit/words.js";
import { diagnosisPage } from "./diagnosis.js";
import { JournalPane } from "./journal.js";
import { Transport } from "./transport.js";
import { UnitCard } from "./unit.js";
import { BattleView } from "./view.js";
import { eventPage, questionPage } from "./why.js";

const TABS = [["diagnosis", "Outcome"], ["why", "Why"], ["unit", "Unit"]];
const HINT = "Click a hit, a line of aim or a refusal, in the picture or in the journal, to see the calculation behind it.";

export class Theatre {
  /** The side that the diagnosis is for, once one has been chosen. */
  side;
  #showing;
  #source;
  #closing = new AbortController();
  #view;
  #transport;
  #journal;
  #card;
  #tab;
  #tabs;
  #leaves = Object.fromEntries(TABS.map(([name, label]) =>
    [name, h(".leaf.stack.scroll", { role: "region", "aria-label": label, tabindex: 0 })]));
  #asked = new Map();
  #isPicking = false;

  /** `earlier` is what another's `close` returned, to carry on from. */
  constructor(showing, source, earlier = {}) {
    const { signal } = this.#closing;
    [this.#showing, this.#source] = [showing, source];
    this.side = showing.sides.includes(earlier.side) ? earlier.side : undefined;
    this.#view = new BattleView({ signal, onPick: ({ unit, event }) => (unit ? this.#pickUnit(unit) : this.#pick(event, { seek: false })) });
    this.#transport = new Transport(this.#view, { signal });
    this.#view.load(showing.film);
    const enlarge = () => (taller.ariaPressed = this.element.classList.toggle("reading"));
    const taller = button("↕", enlarge,
      { class: "quiet small", "aria-label": "Taller journal", title: "Taller journal", "aria-pressed": false });
    this.#journal = new JournalPane(showing.journal, (event) => this.#pick(event), earlier.filter, taller);
    this.#card = new UnitCard(this.#view, source,
      { signal, unit: earlier.unit, pick: (event) => this.#pick(event), ask: (why) => this.#ask(why) });
    this.#tabs = segments("Side panel", TABS, null, (tab) => this.#open(tab));
    this.element = h(".theatre",
      h(".viewing", this.#view.element, this.#transport.element),
      this.#journal.element,
      h("aside", this.#tabs, Object.values(this.#leaves)));
    fill(this.#leaves.why, h("p.empty", HINT));
    fill(this.#leaves.unit, this.#card.element);
    this.#view.addEventListener("time", () => this.#journal.follow(this.#view.events, { scroll: !this.#isPicking }));
    this.#open(earlier.tab === "unit" ? "unit" : "diagnosis");
    this.#diagnose();
    this.#transport.setSpeed(earlier.speed ?? 1);
    queueMicrotask(() => { // once it is on the page, where the journal can scroll
      this.#view.seek(earlier.place?.time ?? 0);
      if (earlier.place?.playing ?? !preferences.reducedMotion) this.#transport.play();
    });
  }

  close() {
    const { playing, speed } = this.#transport;
    this.#closing.abort();
    const place = { time: this.#view.time, playing };
    return { place, speed, filter: this.#journal.filter, tab: this.#tab, unit: this.#card.unit, side: this.side };
  }

  #open(tab) {
    this.#tab = tab;
    TABS.forEach(([name], at) => {
      this.#tabs.children[at].ariaPressed = name === tab;
      this.#leaves[name].hidden = name !== tab;
    });
    this.#card.isShown = tab === "unit";
  }

  /** A slow answer never replaces that to a later question. */
  async #write(leaf, making) {
    this.#asked.set(leaf, making);
    leaf.ariaBusy = "true";
    const made = await making.catch((error) => {
      if (error.name !== "Refusal") throw error;
      return notice(capitalised(error.message), "doubt");
    });
    if (this.#asked.get(leaf) !== making) return;
    const hadFocus = leaf.contains(document.activeElement);
    fill(leaf, made).ariaBusy = null;
    leaf.scrollTop = 0;
    if (hadFocus && !leaf.contains(document.activeElement)) leaf.focus();
  }

  #explain(making) {
    const hadFocus = this.#leaves[this.#tab].contains(document.activeElement);
    this.#transport.pause();
    this.#open("why");
    if (hadFocus) this.#leaves.why.focus();
    return this.#write(this.#leaves.why, making);
  }

  #pick(event, { seek = true } = {}) {
    this.#isPicking = true;
    if (seek) this.#view.showEvent(event);
    this.#isPicking = false;
    this.#journal.picked = event;
    return this.#explain(this.#source.why(event).then((why) => eventPage(this.#showing.journal, event, why, (other) => this.#pick(other))));
  }

  #ask(question) {
    return this.#explain(question.then(questionPage));
  }

  #pickUnit(unit) {
    this.#card.unit = unit;
    this.#open("unit");
  }

  #diagnose() {
    const { outcome, about, hash, sides, journal } = this.#showing;
    const heading = h("header",
      h("h2", capitalised(outcome)), h("p.faint", `${counted(journal.text.length, "event")} · hash ${hash}`), about && h("p.soft", about));
    const choose = (side) => ((this.side = side), this.#diagnose());
    const picker = (side) => select(sides.map((each) => [each, titled(each)]), side, choose, { "aria-label": "Side", "data-key": "side" });
    const page = (found) => [
      heading,
      h(".row.soft", "Diagnosis for",
        this.#source.hasOneDiagnosis ? h("strong", titled(found.side)) : picker(found.side),
        h("span.badge", { class: { victory: "good", defeat: "bad" }[found.result] }, capitalised(found.result))),
      diagnosisPage(found, sides, (event) => this.#pick(event)),
    ];
    if (!this.#leaves.diagnosis.firstChild) fill(this.#leaves.diagnosis, heading);
    return this.#write(this.#leaves.diagnosis, this.#source.diagnosis(this.side).then(page));
  }
}
