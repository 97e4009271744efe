// A battle as it is fought: the field, its clock, Decision Hold and the ways out of it.

import { BattleView } from "../../battle/view.js";
import { attempt, button, confirmed, meter, segments, toast } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { preferences } from "../../kit/preferences.js";
import { aimOf, CommandPost } from "./command.js";
import { explainAt } from "./game.js";
import { Pacer } from "./pacer.js";
import { retreatTerms } from "./preview.js";
import { changeSettings, SPEEDS } from "./settings.js";

export async function battlePage(game) {
  const stage = (game.stage ??= new Stage(game));
  await stage.catchUp();
  return { body: stage.element, actions: stage.actions() };
}

/** It outlasts the page's drawings, and is closed once the battle is left. */
class Stage {
  #closing = new AbortController();
  #view;
  #post;
  #cry = h(".cry", { role: "status" });
  #controls = h(".row");
  #note = h(".grow", { role: "status" });
  #clock = h("section.panel.stack.snug.clock", { "aria-label": "The clock" });
  #spoken = h("span.unseen", { "aria-live": "assertive" });
  #battle;
  #drawn = new Map();
  /** Decision Hold explains itself once in a battle: `due`, then `showing`, then `over`. */
  #tutorial = "due";

  constructor(game) {
    const signal = AbortSignal.any([game.signal, this.#closing.signal]);
    this.game = game;
    this.pacer = new Pacer(game, (steps) => this.#play(steps), () => this.#isHindered());
    this.pacer.paused = game.drawnWhere !== "prepare" || game.profile.reduced_motion || preferences.reducedMotion;
    this.#post = new CommandPost(game, this);
    const onUnit = (unit) => this.#post.aiming && attempt(() => this.#post.pick(unit));
    this.#view = new BattleView({ signal, onUnit });
    this.element = h(".columns.fray.grow",
      h(".stack.snug", h(".stage.grow", this.#view.element, this.#cry, this.#spoken), h(".row.pace", this.#controls, this.#note)),
      h(".stack.snug", this.#post.element, this.#clock));
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.#post.aiming && this.#post.cancel(), { signal });
    this.pacer.run(signal, (error) => {
      this.#setPaused(true);
      attempt(() => Promise.reject(error));
    });
  }

  close() {
    this.#closing.abort();
  }

  async catchUp() {
    this.#battle ??= (await this.game.ask("preview")).battle;
    await this.#play(0);
  }

  give(command, control) {
    return this.pacer.inTurn(() => this.game.do(command, control));
  }

  /** That ends the tutorial. A paused battle cannot show the order until it goes on. */
  ordered(order) {
    if (this.#tutorial === "showing") this.#setPaused(false);
    else if (this.pacer.paused) toast(`${order}, as soon as the battle goes on.`);
  }

  #isHindered() {
    return !this.game.can("advance") || Boolean(this.#post.aiming || document.querySelector("dialog"));
  }

  async #play(steps) {
    const { game, pacer } = this;
    if (steps && !game.can("advance")) return;
    const beat = await game.call("play", { steps, seen: this.#view.seen });
    if (this.#closing.signal.aborted || game.signal.aborted) return;
    if (beat?.encounter.id !== game.view.encounter.id) return game.restage(); // it has moved on in another tab
    if (beat.scene && !this.#view.film) this.#view.open(beat.scene);
    this.#announce(beat.encounter.telegraphs);
    Object.assign(game.view, { encounter: beat.encounter, step: beat.step });
    game.drawnStep = beat.step;
    pacer.follow(beat);
    if (beat.hold && !game.knows_holds && this.#tutorial === "due") [this.#tutorial, pacer.paused] = ["showing", true];
    if (!game.can("advance") && this.#tutorial === "showing") this.#tutorial = "over";
    this.#view.show(beat.footage, { speed: pacer.speed });
    this.draw();
    if (beat.encounter.phase !== game.view.where) await game.refresh();
  }

  #announce(telegraphs) {
    const { game } = this;
    const begun = telegraphs.filter(({ caster }) => !game.view.encounter.telegraphs.some((each) => each.caster === caster));
    const told = (each) => `${game.title(each.caster)}: ${game.title(each.action)} on ${aimOf(game, each)} in ${each.lands_in_s} seconds.`;
    if (game.profile.screen_reader && begun.length) fill(this.#spoken, begun.map(told).join(" "));
  }

  #setPaused(paused) {
    this.pacer.paused = paused;
    if (!paused && this.#tutorial === "showing") this.#tutorial = "over";
    this.draw();
  }

  draw() {
    const { game, pacer } = this;
    const { phase, countdown, result } = game.view.encounter;
    const cry = result ? game.title(result) : countdown > 0 && `Begins in ${Math.ceil(countdown * game.almanac.step_s - 1e-9)}`;
    this.#post.draw();
    this.#redraw(this.#controls, [pacer.paused, game.profile.speed, phase], () => this.#buttons());
    this.#redraw(this.#cry, cry, () => cry && h("h2.display", cry));
    this.#redraw(this.#note, [phase, pacer.paused, pacer.heldFor, this.#tutorial], () => this.#whyItWaits());
    if (this.#battle) fill(this.#clock, clock(game, this.#battle));
  }

  /** A button that was made again at every beat could never be clicked. */
  #redraw(part, state, content) {
    if (this.#drawn.get(part) !== JSON.stringify(state)) fill(part, content());
    this.#drawn.set(part, JSON.stringify(state));
  }

  #buttons() {
    const { game, pacer } = this;
    const disabled = game.view.encounter.phase === "outcome";
    return [
      button(pacer.paused ? "Play" : "Pause", () => this.#setPaused(!pacer.paused),
        { class: `pause ${pacer.paused && !disabled ? "primary" : ""}`, disabled, "data-action": "watch", "data-key": "pause" }),
      segments("Battle speed", SPEEDS, game.profile.speed, (speed) => pacer.inTurn(() => changeSettings(game, { speed }))),
    ];
  }

  #whyItWaits() {
    const { game, pacer } = this;
    const { result, telegraphs } = game.view.encounter;
    const held = telegraphs.find(({ caster }) => pacer.heldFor.includes(caster));
    if (held && this.#tutorial === "showing") return tutorial(game, held, () => this.#setPaused(false));
    if (pacer.paused) return !result && h("p.soft", "Paused");
    return held && h("p", h("strong.held", "Decision Hold"), h("span.soft", ` 1x until ${game.title(held.action)} lands`));
  }

  actions() {
    const { game } = this;
    const lookBack = () => this.pacer.inTurn(() => game.watch({ time: game.view.encounter.time_s }));
    const log = game.view.where !== "countdown" && button("Look back", lookBack, { "data-action": "log", "data-key": "log" });
    const onward = { class: "primary big", "data-action": "proceed diagnosis" };
    if (game.view.where === "outcome") return [log, game.act("To the diagnosis", { do: "proceed" }, onward)];
    const out = { "data-action": "retreat", "data-key": "out" };
    const skip = ({ currentTarget }) => this.give({ do: "advance" }, currentTarget);
    return [
      log,
      game.can("cancel")
        ? button("Call it off…", ({ currentTarget }) => this.#callOff(currentTarget), out)
        : button("Retreat…", ({ currentTarget }) => this.#retreat(currentTarget), out),
      game.act("Skip to the result", skip, { "data-action": "advance", "data-key": "skip" }),
    ];
  }

  async #callOff(control) {
    const terms = this.game.view.encounter.branch ? "The trial can be taken another time." : "This stop of the route is closed for good.";
    if (await confirmed("Call the battle off?", terms, "Call it off")) await this.give({ do: "cancel" }, control);
  }

  /** The battle waits from the click, so that the terms shown are the terms of now. */
  async #retreat(control) {
    const { game, pacer } = this;
    await pacer.inTurn(async () => {
      const { battle, stakes } = await game.call("preview");
      if (!battle.retreat) return explainAt(control.getBoundingClientRect(), "There is no retreat from this battle.");
      const terms = `${stakes ? retreatTerms(game, stakes) : "A trial costs nothing to lose."} It is open ${battle.retreat}.`;
      if (await confirmed("Retreat?", terms, "Retreat")) await game.do({ do: "retreat" }, control);
    });
  }
}

/** The time against the limit, with a notch for each thing that the clock brings, and the last and next of them in words. */
function clock(game, { time_limit_s: limit, timeline, timeline_s }) {
  const { time_s: now } = game.view.encounter;
  const passed = timeline_s.filter((at) => at <= now).length;
  const notch = (at) => h("span.notch", { style: { left: `${(100 * at) / limit}%` } });
  const line = (at, tone) => timeline[at] && h("p.fine", { class: tone }, timeline[at]);
  return [
    h(".row", h("h3.grow", "The clock"), h("span.soft.fine", `${Math.ceil(limit - now)}s of ${limit}s left`)),
    h(".notched", meter("Time until defeat", now / limit), timeline_s.filter((at) => at > 0 && at < limit).map(notch)),
    line(passed - 1, "doubt"), line(passed, "faint"),
  ];
}

function tutorial(game, held, playOn) {
  return h(".tutorial.row",
    h(".stack.tight.grow",
      h("strong", `Decision Hold: ${game.title(held.caster)} is about to use ${game.title(held.action)}.`),
      h("p.soft.fine", "A major action that you have not mastered slows the battle to 1x, so that you can answer it. "
        + "Choose a directive and then its target: that spends a charge. Or save the charge for worse.")),
    button("Play on", playOn));
}
