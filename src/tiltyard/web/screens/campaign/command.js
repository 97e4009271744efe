// The player's part in a battle: charges, directives and their targets, and what the enemy is telegraphing.

import { button, meter, toggle } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { counted } from "../../kit/words.js";
import { answerTo } from "./foes.js";
import { tags } from "./parts.js";

export class CommandPost {
  element = h(".stack.snug.grow.post");
  /** While a directive is being aimed: its name, its `aims`, and the `target` if a partner is wanted. */
  aiming = null;
  #orders = h("section.panel.stack.snug", { "aria-label": "Directives" });
  #charges = h(".stack.tight");
  #telegraphs = h(".scroll.stack.snug.grow", { role: "group", "aria-label": "Telegraphs" });
  #drawnFor;

  /** `stage` gives commands in turn with the battle's steps, and knows what it is held for. */
  constructor(game, stage) {
    Object.assign(this, { game, stage });
    fill(this.element, this.#orders, this.#telegraphs);
  }

  /** The buttons are made again only when they change, or a click would fall between two of them. */
  draw() {
    const { game, stage } = this;
    const { charges, meter: points, telegraphs, phase, standing_order } = game.view.encounter;
    const { most_charges, meter: full } = game.almanac;
    const pips = Array.from({ length: most_charges }, (_, at) => h("span.charge", { class: at < charges && "held" }));
    fill(this.#charges, h(".row", h("h3.grow", "Command"), h("span.soft.fine", counted(charges, "charge")), pips),
      meter("Toward the next charge", points / full));
    const quiet = phase === "outcome" ? "The battle is over." : "A major action shows here while it is being prepared.";
    fill(this.#telegraphs,
      telegraphs.length ? telegraphs.map((each) => telegraph(game, each, stage.pacer.heldFor)) : h("p.empty.fine", quiet));
    const state = JSON.stringify([this.aiming, charges, game.view.where, standing_order]);
    if (state !== this.#drawnFor) fill(this.#orders, this.#charges, this.aiming ? this.#targets() : this.#directives());
    this.#drawnFor = state;
  }

  #directives() {
    const { game, stage } = this;
    const { directives, known_directives } = game.view.company;
    const { charges, standing_order } = game.view.encounter;
    const disabled = !charges || !game.can("order");
    const directive = (name) =>
      button([h("strong", game.title(name)), h("span.soft.fine", known_directives.find((each) => each.name === name)?.about)],
        () => this.#aim(name), { class: "card", disabled, "aria-label": `Give ${game.title(name)}`, "data-key": `directive ${name}` });
    const switched = (enabled) => stage.give({ do: "toggle_standing_order", enabled });
    return [
      directives.map(directive),
      standing_order !== null && game.can("order") && toggle("Follow the standing order", standing_order, switched),
    ];
  }

  async #aim(directive, target) {
    this.aiming = { directive, target, aims: [] };
    const found = await this.stage.pacer.inTurn(() => this.game.call("aims", { directive, target })).catch((error) => {
      this.cancel();
      throw error;
    });
    if (this.aiming?.directive !== directive) return;
    Object.assign(this.aiming, found);
    this.stage.draw();
    this.#orders.querySelector(".targets button, button")?.focus();
  }

  cancel() {
    const directive = this.aiming?.directive;
    this.aiming = null;
    this.stage.draw();
    if (directive) this.#orders.querySelector(`[data-key="${CSS.escape(`directive ${directive}`)}"]`)?.focus();
  }

  /** From its button, or from a click on the field. */
  async pick(unit) {
    const { directive, target, paired, aims } = this.aiming;
    const { refusal } = aims.find((each) => each.unit === unit) ?? { refusal: "It is on the wrong side." };
    if (refusal) {
      this.aiming.refused = `Not on ${this.game.title(unit)}. ${this.game.prose(refusal)}`;
      return this.stage.draw();
    }
    if (paired && !target) return this.#aim(directive, unit);
    const whom = target ? { target, partner: unit } : { target: unit };
    const given = this.stage.give({ do: "order", directive, ...whom }, this.#orders);
    this.cancel(); // at once, or a second click on the field would spend a second charge
    if (await given) this.stage.ordered(`${this.game.title(directive)} on ${this.game.titles(Object.values(whom))}`);
  }

  #targets() {
    const { game } = this;
    const { directive, target, aims, refused } = this.aiming;
    const open = aims.filter(({ refusal }) => !refusal);
    const choice = ({ unit, slot }) =>
      game.act([h("span.clip", game.title(unit)), h("span.faint", slot)], () => this.pick(unit),
        { class: "small", "aria-label": `On ${game.title(unit)}` });
    const reasons = [...new Set(aims.map(({ refusal }) => refusal))];
    return [
      h("strong", `${game.title(directive)}: ${target ? `${game.title(target)} and whom?` : "on whom?"}`),
      open.length ? h(".targets", open.map(choice)) : reasons.map((reason) => h("p.doubt.fine", game.prose(reason))),
      refused && h("p.bad.fine", { role: "alert" }, refused),
      h(".row", h("span.why.grow", "The battle waits. Pick here or on the field."), button("Cancel", () => this.cancel(), { class: "small" })),
    ];
  }
}

export const aimOf = (game, { area, target }) => (area.length ? game.titles(area) : target ? game.title(target) : "the ground");

function telegraph(game, own, heldFor) {
  return h("article.card.telegraph", { "aria-current": heldFor.includes(own.caster) },
    h(".row", h("strong.grow", game.title(own.action)), h("strong.figure", `${own.lands_in_s.toFixed(1)}s`)),
    h("p.soft.fine", `${game.title(own.caster)}, on ${aimOf(game, own)}`),
    own.tell && h("p.doubt.fine", `It is a fake: ${own.tell}`),
    h(".tags", answerTo(own), tags(game, own.tags.filter((tag) => tag !== "major"))));
}
