// Who a character is: its skills, designs and standing. Also making and deleting one.

import { call, go } from "../../api.js";
import { attempt, button, confirmed, field, meter, notice } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { counted, sentence, spoken, titled } from "../../kit/words.js";
import { amounts, naming, panel, withCard } from "./parts.js";

export function creationForm(life, done) {
  const { most_skill, top_level } = life.atlas;
  const number = (value, max) => h("input", { type: "number", min: value, max, value, required: true });
  const who = h("input", { value: life.who ? "" : "Ann", required: true, maxlength: 80, autofocus: true });
  const [skill, level, seed, answer] = [number(0, most_skill), number(1, top_level), number(0, 1e9), h("div")];

  async function create() {
    const given = { who: who.value.trim(), skill: skill.valueAsNumber, level: level.valueAsNumber, seed: seed.valueAsNumber };
    try {
      await call("crafting/create", given);
    } catch (error) {
      if (error.name !== "Refusal") throw error;
      return fill(answer, notice(error.message));
    }
    done?.();
    await life.become(given.who);
  }

  return h("form.stack", { onsubmit: (event) => (event.preventDefault(), attempt(create)) },
    h("p.soft", "A character gathers, hunts and crafts its own gear. Give it a head start to try the higher tiers at once."),
    field("Name", who),
    h(".row.head-start", field("Skill in every craft", skill), field("Level in every school", level), field("Seed of its luck", seed)),
    answer, h(".row", h(".grow"), h("button.primary", "Begin")));
}

export const deletion = (life) => button(`Delete ${life.who}`, async () => {
  if (!(await confirmed(`Delete ${life.who}?`, "All that this character owns and knows will be lost.", "Delete"))) return;
  await life.ask("delete");
  await life.become(null);
}, { class: "quiet" });

const gauges = (values, most) => h(".stack.tight", Object.entries(values).map(([name, value]) =>
  h(".row.gauge", h("span.soft", titled(name)), h(".grow", meter(titled(name), value / most)), h("strong.figure", value))));

function standingOf(life) {
  const { sheet: { young, fights, house, name, strength }, code } = life.outlook;
  const renounce = async ({ currentTarget }) => {
    const cost = "You may then go anywhere and fight other characters, but a fall costs all that you carry.";
    if (!(await confirmed("Renounce youth?", cost, "Renounce"))) return;
    await life.act(currentTarget, "renounce_youth", {}, () => "Renounced the protection of youth.");
  };
  return panel("Standing",
    h("p.soft", `Strength ${strength}. ${counted(fights, "fight")} so far.`),
    young && h(".row", h("span.grow", `Protected for ${counted(life.atlas.young_for - fights, "more fight")}`), button("Renounce", renounce)),
    house
      ? h(".row", h("span.grow", house.lord === name ? `Lord of the house ${house.name}` : `Of the house ${house.name}, under ${house.lord}`),
        life.command("Leave", "leave_house", {}, () => `Left the house ${house.name}.`))
      : naming(life, "House name", "Found a house", (title) => ["found_house", { name: title }, () => `Founded the house ${title}.`]),
    h(".row", code && button("Open as a loadout", () => go("loadout", { code })), h(".grow"), deletion(life)));
}

function designsOf(life) {
  const { sheet, carried, research_lacks } = life.outlook;
  const scrolls = carried.map(({ teaches }) => teaches).filter((design) => design && !sheet.designs.includes(design));
  const parts = amounts(Object.entries(life.atlas.research));
  const chip = (name) => withCard(h("span.design", { tabindex: 0 }, titled(name)), name);
  const learn = (design) =>
    life.command(`Learn ${spoken(design)}`, "learn", { design }, () => `Learnt ${spoken(design)}.`, { class: "primary small" });
  return [
    panel("Research",
      h(".row", h("p.soft.grow", `Turns ${parts} into the scroll of a new design. Monsters leave scrolls too.`),
        life.command("Research", "research", {}, (design) => `Wrote the scroll of ${spoken(design)}.`,
          { class: research_lacks.length === 0 && "primary" })),
      research_lacks.length > 0 && h("p.faint", sentence(`it needs ${research_lacks.join("; ")}`)),
      scrolls.length > 0 && h(".row.wrap", scrolls.map(learn))),
    panel(`Designs · ${sheet.designs.length} of ${life.atlas.designs.length}`, h(".row.wrap.designs", sheet.designs.map(chip))),
  ];
}

export function characterTab(life) {
  const [left, right] = [h(".scroll.choices"), h(".scroll.choices")];
  const root = h(".halves", left, right);
  return () => {
    const { skills, levels } = life.outlook.sheet;
    fill(left, panel("Crafts", gauges(skills, life.atlas.most_skill)), panel("Schools", gauges(levels, life.atlas.top_level)), standingOf(life));
    fill(right, designsOf(life));
    return root;
  };
}
