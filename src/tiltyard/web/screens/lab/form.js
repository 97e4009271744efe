// The form of the chosen verb. What has been filled in lasts while the game is open.

import { call } from "../../api.js";
import { prose } from "../../charts/wording.js";
import { attempt, field, notice, select } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { titled } from "../../kit/words.js";
import { count } from "./fields.js";
import { changes } from "./values.js";
import { VERBS } from "./verbs.js";

const FEWEST_FIGHTS = 20;
const [TOUCHED, ALL] = [Symbol("touched"), Symbol("all")];
let kept = { opening: null };

/** A slow game starts with fewer fights, so that the first answer still comes soon. */
const usualFights = (usual, { seconds_a_fight }) =>
  Math.max(usual / (seconds_a_fight > 0.004 ? 50 : seconds_a_fight > 0.0004 ? 5 : 1), FEWEST_FIGHTS);

export class Form {
  question;
  #fields = h(".stack.scroll.grow");
  #submit = h("button.primary", { type: "submit" }, "Run");
  #turn = 0;
  #given;
  #moreIsOpen = false;
  #isBusy = false;

  constructor(context, run) {
    this.context = context;
    if (kept.opening !== context.status.opening) kept = { opening: context.status.opening, questions: {}, scenario: null };
    const onsubmit = (event) => {
      event.preventDefault();
      attempt(() => run(this.question));
    };
    this.element = h("form.stack.grow", { onsubmit, "aria-label": "Study" }, this.#fields, this.#submit);
    this.#fields.addEventListener("invalid", ({ target }) => target.closest("details")?.toggleAttribute("open", true), true);
  }

  set busy(isBusy) {
    this.#isBusy = isBusy;
    this.#submit.disabled = isBusy || !this.#given;
    this.#submit.textContent = isBusy ? "A study is running…" : "Run";
  }

  /** With a `question`, the form is filled in as that was. */
  async show(verb, question = kept.questions[verb]) {
    const turn = ++this.#turn;
    const names = this.context.status.scenarios.map(({ name }) => name);
    const scenario = [question?.scenario, kept.scenario].find((name) => names.includes(name)) ?? names[0];
    if (verb !== this.verb) fill(this.#fields, this.#heading(verb));
    this.verb = verb;
    this.#given = null;
    this.busy = this.#isBusy;
    try {
      if (!scenario) return this.#explain("This game has no `scenarios` yet. Add one in the workbench.");
      const { lacks, needs, whole, fights, start } = VERBS[verb];
      const asked = [call("lab/stock"), call("lab/offer", { scenario }), needs && call("lab/campaign")];
      const [stock, offer, campaign] = await Promise.all(asked);
      if (turn !== this.#turn) return;
      if (lacks?.({ stock })) return this.#explain(lacks({ stock }));
      const usual = { verb, seed: 0, ...(whole ? { fights: fights?.[0] } : { scenario, fights: usualFights(fights[0], offer) }) };
      const isSound = question && (!question.scenario || names.includes(question.scenario));
      this.#given = { stock, offer, campaign };
      this.question = kept.questions[verb] = isSound ? structuredClone(question) : { ...usual, ...start?.(this.#given) };
      this.set({});
    } catch (error) {
      if (error.name !== "Refusal") throw error;
      if (turn === this.#turn) this.#explain(error.message);
    }
  }

  set(edits) {
    if (!this.#given) return; // it is about to be drawn again anyway
    Object.assign(this.question, edits);
    const { whole, fights, fields, more } = VERBS[this.verb];
    const [given, verb] = [this.#given, this.verb];
    const ontoggle = ({ target }) => (this.#moreIsOpen = target.open);
    const takesChanges = verb !== "compare" && verb !== "tune";
    const isChanged = takesChanges && Object.keys(this.question.changes ?? {}).length > 0;
    fill(this.#fields, this.#heading(), !whole && this.#scenario(), fields(given, this),
      fights && count(this, "fights", fights[1], verb === "sheet" || verb === "buckets" ? 1 : 2),
      h("details", { open: this.#moreIsOpen || isChanged, ontoggle }, h("summary", { "data-key": "more" }, "More options"),
        h(".stack", more?.(given, this),
          takesChanges && changes(whole ? given.stock.gate_values : given.offer.values, this, "Try it with"),
          count(this, "seed", "Seed", 0))));
    this.busy = this.#isBusy;
  }

  #heading = (verb = this.verb) => h(".stack.tight", h("h2", VERBS[verb].question), h("p.faint", VERBS[verb].about));

  #explain = (text) => void fill(this.#fields, this.#heading(), notice(prose(text), "doubt"));

  /** Another scenario has other fighters and values, so most forms start afresh. */
  #scenario() {
    const { question, verb } = this;
    const options = this.context.status.scenarios.map(({ name }) => [name, titled(name)]);
    if (verb === "compare") options.unshift([TOUCHED, "Those that the edits touch"], [ALL, "Every scenario"]);
    const choose = (chosen) => {
      const scenario = typeof chosen === "string" ? chosen : null;
      kept.scenario = scenario ?? kept.scenario;
      return this.show(verb, verb === "compare" && { ...question, scenario, touched: chosen === TOUCHED });
    };
    const now = question.scenario ?? (question.touched ? TOUCHED : ALL);
    return field(verb === "matrix" ? "In the conditions of" : "Scenario", select(options, now, choose, { "data-key": "scenario" }));
  }
}
