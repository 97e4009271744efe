// A draft beside its file: to see what a save would change, or to choose when both have changed.

import { call } from "../../api.js";
import { button, dialog, notice } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";

const MOST_LINES = 600;

function rowsOf({ same, saved, saved_from, draft, draft_from }) {
  const side = (lines, from, at, tone, sign) => {
    const differs = !same && at < lines.length;
    return [h("td.figure.faint", at < lines.length && from + at),
      h("td", { class: differs && tone }, h("span.sign", differs ? sign : " "), lines[at])];
  };
  const length = Math.min(MOST_LINES, Math.max(saved.length, draft.length));
  return Array.from({ length }, (_, at) => h("tr", side(saved, saved_from, at, "gone", "−"), side(draft, draft_from, at, "new", "+")));
}

/** Either answer loses some typing, so it asks again if it is closed without one, as by a key meant for the editor. */
export async function keepsOwnText(name) {
  const choice = (label, answer, look) => button(label, () => box.close(answer), { class: look });
  const box = dialog("Edited in another tab", h("p.soft", `This tab and another have different unsaved edits to ${name}.`),
    h(".row", h(".grow"), choice("Take the other tab's text", "theirs"), choice("Keep this tab's text", "ours", "primary")));
  box.querySelector("[aria-label=Close]").remove();
  box.tabIndex = -1;
  box.focus();
  await new Promise((resolve) => box.addEventListener("close", resolve));
  return box.returnValue ? box.returnValue === "ours" : keepsOwnText(name);
}

/** `then` runs once a choice has changed the draft. */
export async function reviewDraft({ name, clashes }, then) {
  const { digest, hunks } = await call("files/compare", { name });
  const choice = (label, path, given, look) =>
    button(label, async () => {
      await call(path, { name, ...given });
      box.close();
      await then();
    }, { class: look });
  const rows = hunks.flatMap((hunk, at) => [at ? h("tr.gap", h("td", { colspan: 4 }, "⋯")) : [], ...hunk.flatMap(rowsOf)]).flat();
  const warning = digest
    ? "This file was changed outside the studio after you began to edit it. Nothing is written until you choose and save."
    : "This file is gone, or is no longer UTF-8 text. Copy what you need from your draft, or put the file back.";
  const box = dialog(clashes ? `Two versions of ${name}` : `Unsaved changes to ${name}`,
    clashes && notice(warning, "doubt"),
    h(".scroll", { tabindex: 0, role: "group", "aria-label": "Differences" },
      h("table.mono", h("colgroup", h("col.number"), h("col"), h("col.number"), h("col")),
        h("thead", h("tr", h("th.label", { colspan: 2 }, "The file on disk"), h("th.label", { colspan: 2 }, "Your draft"))),
        h("tbody", rows.slice(0, MOST_LINES)))),
    h(".row", h("span.faint.grow", rows.length >= MOST_LINES && `These are the first ${MOST_LINES} lines that differ.`),
      choice(clashes && digest ? "Take the file on disk" : "Discard my draft", "files/discard"),
      clashes && digest ? choice("Keep my draft", "files/overrule", { digest }, "primary") : button("Go on editing", () => box.close())));
  box.classList.add("workbench", "review");
}
