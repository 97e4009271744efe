// Build codes: copying this loadout's, and holding a pasted one against what you have.

import { call } from "../../api.js";
import { attempt, button, dialog, notice, select, toast } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { counted, spoken, titled } from "../../kit/words.js";
import { latest } from "../../tryouts/telling.js";
import { refusalOf, verdictOn } from "./refusal.js";
import { marksOf } from "./slots.js";

function ownCode({ code }) {
  if (!code) return h("p.faint", "This loadout cannot be written as a code.");
  const text = h("textarea.mono.grow", { readonly: true, rows: 2, value: code, "aria-label": "This loadout's code" });
  text.addEventListener("focus", () => text.select());
  async function copy() {
    text.focus();
    const copied = await navigator.clipboard.writeText(code).then(() => true, () => false);
    toast(copied ? "Copied." : "The browser would not copy it. It is selected, so press Ctrl+C.", copied ? "good" : "doubt");
  }
  return h(".row", text, button("Copy", copy));
}

function needsOf(catalogue, { needs, picks, notes }) {
  const shortfall = ([name, value]) => (catalogue.properties[name].max === 1 ? `not ${spoken(name)}` : `${spoken(name)} ${value}`);
  const line = ({ slot, item, properties, nearest }) =>
    h("li.row", h("span.grow.clip", titled(item)),
      nearest && h("span.faint", `yours is ${Object.entries(nearest).map(shortfall).join(", ")}`), marksOf(catalogue, { slot, properties }));
  const column = (title, own) =>
    h("section.stack.tight", { "aria-label": title }, h("h3", `${title}: ${counted(own.length, "item")}`),
      h("ul.scroll", own.length > 0 ? own.map(line) : h("li.faint", "None of it.")));
  return [
    notes.map((note) => notice(note, "doubt")),
    h(".needs", column("You have", needs.filter(({ owned }) => owned)), column("You would need", needs.filter(({ owned }) => !owned))),
    picks.length > 0 && h("p.soft", `Its picks: ${picks.map(spoken).join(", ")}.`),
  ];
}

export async function openCodes(bench, given = "") {
  const [reading, answer] = [h(".stack"), h("div")];
  const pasted = h("textarea.mono", { rows: 2, value: given, placeholder: "Paste a code", "aria-label": "Paste a code", spellcheck: "false" });
  const ask = latest((code) => call("loadouts/read_code", { code, character }).catch((error) => ({ verdict: verdictOn(error) })));
  let character = null;

  async function read() {
    const code = pasted.value;
    const { verdict, ...contents } = await ask(code);
    const wear = () => bench.change("wear_code", { code }, { place: answer, done: () => box.close() });
    fill(answer, code.trim() && verdict.reasons.length > 0 ? refusalOf(verdict) : null);
    fill(reading, contents.needs && needsOf(bench.catalogue, contents));
    fill(actions, contents.needs && [h(".grow"), button("Wear this build", wear, { class: "primary" })]);
  }

  const owners = [[null, "This loadout"], ...bench.catalogue.characters.map((name) => [name, `All that ${name} owns`])];
  const against = select(owners, null, (name) => ((character = name), read()));
  const actions = h(".row");
  pasted.addEventListener("input", () => attempt(read));
  const box = dialog("Build code",
    h("h3", "Share this loadout"), ownCode(bench.build),
    h(".row", h("h3.grow", "Open another"), owners.length > 1 && h("label.row.soft", "Compare with", against)),
    pasted, reading, answer, actions);
  box.classList.add("loadout-dialog", "wide");
  pasted.focus();
  if (given) await read();
}
