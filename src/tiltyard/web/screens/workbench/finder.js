// Going to an entry by its name.

import { call } from "../../api.js";
import { attempt, dialog } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { titled } from "../../kit/words.js";

/** `jump` gets the entry's `section`, `name`, `file` and `line`. */
export function findEntry(jump) {
  let found = [], chosen = 0, asking;
  const list = h(".found.scroll", { role: "listbox", id: "found", "aria-label": "Entries" });

  function choose(entry) {
    box.close();
    attempt(() => jump(entry));
  }

  function draw() {
    const row = (entry, at) =>
      h(".row", { role: "option", id: `found-${at}`, "aria-selected": at === chosen, onclick: () => choose(entry) },
        h("code.clip", entry.name), h("span.soft.grow.clip", titled(entry.section.replaceAll(".", " "))),
        h("span.faint.clip", `${entry.file}:${entry.line}`));
    fill(list, found.length ? found.map(row) : h("p.empty", "Nothing has that name."));
    input.setAttribute("aria-activedescendant", `found-${chosen}`);
    list.children[chosen].scrollIntoView({ block: "nearest" });
  }

  async function search() {
    const words = input.value;
    const answer = await call("files/find", { words: words.trim() });
    if (words !== input.value) return;
    [found, chosen] = [answer, 0];
    draw();
  }

  async function onkeydown(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step && event.key !== "Enter") return;
    event.preventDefault();
    await asking;
    if (!found.length) return;
    if (!step) return choose(found[chosen]);
    chosen = (chosen + step + found.length) % found.length;
    draw();
  }

  const input = h("input", {
    role: "combobox", "aria-label": "Name", "aria-controls": "found", "aria-expanded": true, maxlength: 200,
    placeholder: "The name of a unit, an ability, a stat…", oninput: () => (asking = attempt(search)), onkeydown,
  });
  const box = dialog("Go to", input, list);
  box.classList.add("workbench", "finder");
  input.focus();
  asking = attempt(search);
}
