// The campaigns that have been saved, and founding another.

import { call, go, href } from "../../api.js";
import { badge, button, confirmed, field, meter, notice } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { capitalised, counted, signed, titled } from "../../kit/words.js";
import { emblem, facts } from "./parts.js";

export async function showLobby(root) {
  const lobby = await call("campaign/lobby");

  async function remove(slot) {
    if (!(await confirmed(`Delete “${slot}”?`, "Its company and all that they have won will be gone for good.", "Delete"))) return;
    await call("campaign/delete", { slot });
    await showLobby(root);
  }

  const card = ({ name, problem, difficulty, weave, expeditions, battles, company }) =>
    h("article.panel.stack.snug",
      h(".row", h("h2.display.grow.clip", name), weave > 0 && badge(`Weave ${weave + 1}`, "good"), difficulty && badge(titled(difficulty))),
      problem ? notice(problem) : [
        h(".row", company.map((recruit) => emblem(recruit))),
        meter("Expeditions completed", expeditions / lobby.expeditions),
      ],
      h(".row",
        h("span.soft.grow", !problem && `${expeditions} of ${lobby.expeditions} expeditions · ${counted(battles, "battle")}`),
        button("Delete", () => remove(name), { class: "quiet", "aria-label": `Delete ${name}` }),
        !problem && h("a.button", { href: href("campaign", { slot: name }), "aria-label": `Continue ${name}` }, "Continue")));

  const none = h("p.panel.empty", "No guild has been founded yet. Every move is saved as you make it, so you can leave at any time.");
  fill(root,
    h("header.bar", h("h1", "Campaigns")),
    h(".page", h(".columns.lobby",
      founding(lobby),
      h(".stack", h("h3", "Saved"), h(".scroll.stack", lobby.slots.length ? lobby.slots.map(card) : none)))));
}

function founding({ slots, difficulty: usual, difficulties, expeditions }) {
  let number = 1;
  while (slots.some(({ name }) => name === `Guild ${number}`)) number += 1;
  const name = h("input", { value: `Guild ${number}`, required: true, maxlength: 60 });
  const seed = h("input", { type: "number", min: 0, max: Number.MAX_SAFE_INTEGER, placeholder: "Random" });
  const refusal = h("div");

  async function onsubmit(event) {
    event.preventDefault();
    const slot = name.value.trim();
    try {
      await call("campaign/found", { slot, difficulty: form.elements.difficulty.value, seed: seed.value ? Number(seed.value) : null });
      go("campaign", { slot });
    } catch (error) {
      if (error.name !== "Refusal") throw error;
      fill(refusal, notice(capitalised(error.message.replaceAll("`", ""))));
    }
  }

  const level = ([own, rules]) =>
    h("label.card.choice",
      h(".row", h("input", { type: "radio", name: "difficulty", value: own, checked: own === usual }), h("strong", titled(own))),
      facts([
        ["Supplies", String(rules.supplies)],
        ["Enemy levels", signed(String(rules.levels), rules.levels)],
        ["A retreat loses", `${rules.retreat_loses}%`],
        ["A defeat loses", `${rules.defeat_loses}%`],
      ]));

  const form = h("form.hero.stack", { onsubmit },
    h("p.label", "A new campaign"),
    h("h2.display.large", "Found a guild"),
    h("p.tale", `Lead a company through ${expeditions} expeditions. They fight by themselves: you choose the road, `
      + "who stands where and what each tries first, and give an order or two when it counts."),
    h(".row", h(".grow", field("Name", name)), field("Seed", seed)),
    h(".levels", { role: "radiogroup", "aria-label": "Difficulty" }, Object.entries(difficulties).map(level)),
    h("p.faint.fine", "Only what has yet to be banked can be lost, and never a recruit."),
    refusal,
    h(".row", h(".grow"), h("button.primary.big", "Found the guild")));
  return form;
}
