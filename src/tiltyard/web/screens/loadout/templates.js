// The dialogs for examples and saved loadouts, and for the wearer's own stats.

import { call } from "../../api.js";
import { attempt, badge, button, confirmed, dialog, field, toast } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { sentence, spoken, titled } from "../../kit/words.js";

const submitted = (action) => (event) => {
  event.preventDefault();
  attempt(action);
};

export function openExamples(bench) {
  const answer = h("div");
  const card = (unit, about) => button([h("strong", titled(unit ?? "nothing")), h("span.soft", about)],
    () => bench.change("start_from", { unit }, { place: answer, done: () => box.close() }), { class: "card" });
  const cards = Object.entries(bench.catalogue.examples).map((example) => card(...example));
  const box = dialog("Start from an example", h(".cards.examples", card(null, "Every slot is empty."), cards), answer);
  box.classList.add("loadout-dialog", "wide");
}

export function openTemplates(bench) {
  const [list, answer] = [h(".stack.tight"), h("div")];
  const name = h("input.grow", { placeholder: "A name for this loadout", "aria-label": "Template name", maxlength: 80, required: true });
  const change = (what, given) => bench.change(what, given, { place: answer, done: draw });

  async function wear(template) {
    const notes = await call("loadouts/wear_template", { name: template });
    await bench.reload();
    box.close();
    if (notes.length > 0) toast(notes.map(sentence).join("\n"), "doubt");
  }

  const ifSure = (verb, template, action) => button(verb, async () => {
    if (await confirmed(`${verb} ${template}?`, "What it holds now will be lost.", verb)) await action();
  }, { class: "quiet small", "aria-label": `${verb} ${template}`, "data-key": `${verb} ${template}` });

  const rowOf = ({ name, items, is_worn }) =>
    h(".row.template",
      h(".grow", h(".row", h("strong.clip", name), is_worn && badge("Worn", "good")),
        h("p.faint.clip", titled(items.map(spoken).join(", ") || "nothing"))),
      ifSure("Replace", name, () => change("save_template", { name, overwrite: true })),
      ifSure("Delete", name, () => change("drop_template", { name })),
      button("Wear", () => wear(name), { "aria-label": `Wear ${name}` }));

  function draw() {
    const { templates } = bench.build;
    const free = Math.max(0, bench.catalogue.most_templates - templates.length);
    name.value = "";
    fill(answer);
    fill(list, templates.map(rowOf), Array.from({ length: free }, () => h(".row.template.free.faint", "Free")));
  }

  const save = submitted(() => change("save_template", { name: name.value }));
  const box = dialog("Templates", list, h("form.row", { onsubmit: save }, name, h("button.primary", "Save")), answer);
  box.classList.add("loadout-dialog");
  draw();
  name.focus();
}

export function openWearer(bench) {
  const answer = h("div");
  const inputs = Object.entries(bench.build.wearer).map(([name, value]) => h("input", { type: "number", name, value, required: true }));
  const apply = submitted(() => {
    const changed = inputs.filter((input) => input.valueAsNumber !== bench.build.wearer[input.name]);
    const stats = Object.fromEntries(changed.map((input) => [input.name, input.valueAsNumber]));
    return bench.change("set_wearer", { stats }, { place: answer, done: () => box.close() });
  });
  const box = dialog("Wearer",
    h("p.soft", "Items and abilities may require these. They are no part of a build code."),
    h("form.stack", { onsubmit: apply },
      h(".fields", inputs.map((input) => field(titled(input.name), input))),
      answer, h(".row", h(".grow"), h("button.primary", "Apply"))));
  box.classList.add("loadout-dialog");
  inputs[0].focus();
}
