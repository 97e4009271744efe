// The workbench: a pack as text or as tables, what is wrong with it, and saving it.

import { call, href } from "../../api.js";
import { mountEstimates } from "../../estimates/panel.js";
import { attempt, badge, button, segments, toast } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { counted } from "../../kit/words.js";
import { findEntry } from "./finder.js";
import { drawProblems } from "./problems.js";
import { reviewDraft } from "./review.js";
import { TablesView } from "./tables.js";
import { TextView } from "./text.js";
import { Work } from "./work.js";

/** What the last visit was still sending when it was left. */
let leftovers;

export async function mount(root, context) {
  await leftovers;
  const { signal } = context;
  const work = new Work(context, await call("files/listing"), draw);
  const review = (name) => settle().then(() => reviewDraft(work.file(name), sync));
  const views = { text: new TextView(work, review), tables: new TablesView(work, (entry) => showEntry(entry)) };
  const [bar, notices, side, stage] = [h("header.bar"), h(".notices"), h(".side"), h(".stage")];
  const problems = h("section.problems", { "aria-label": "Problems" });
  const verdict = h("span", { role: "status" });
  const estimates = h("aside.results");
  let mode = "text", copiedTo, saving;

  const settle = () => Promise.all(Object.values(views).map((view) => view.outbox.flush()));

  async function show(wanted, target = {}) {
    views.tables.grid.commit();
    await settle();
    if (wanted !== mode || !stage.firstChild) {
      mode = wanted;
      fill(side, views[mode].side);
      fill(stage, views[mode].element);
    }
    await views[mode].show(target);
    draw();
  }

  async function showEntry({ section, name }) {
    const [entry] = await call("files/find", { words: name, section });
    await show("text", entry);
  }

  /** In the view that is open, if that has a place for it. */
  function jump(target) {
    const keys = target.keys ?? [...target.section.split("."), target.name];
    return show(target.drop || (mode === "tables" && views.tables.sectionOf(keys)) ? "tables" : "text", target);
  }

  async function mend(fault) {
    if (mode === "tables" && views.tables.sectionOf(fault.keys)) return views.tables.mend(fault);
    await show("text", fault);
    await views.text.mend(fault);
  }

  /** The files or the drafts have changed, by some other way than typing here. */
  async function sync() {
    work.touch();
    await settle();
    await work.list();
    await views[mode].reload();
    work.checkSoon(0);
  }

  /** A first save of a built-in game moves its text to the copy, so nothing may be typed meanwhile. */
  async function write(path, given, told) {
    if (saving) return;
    [saving, work.frozen] = [true, work.listing.built_in];
    draw();
    try {
      await settle();
      const { files, copied_to } = await call(path, given);
      copiedTo = copied_to ?? copiedTo;
      if (files.length) toast(`${told} ${files.length > 2 ? counted(files.length, "file") : files.join(" and ")}.`);
      await context.refresh();
    } catch (error) {
      if (error.kind === "PackError") return toast("Not saved: this would break the game. Mend its problems first.", "bad");
      if (error.kind !== "ClashError") throw error;
      await work.list();
      await review((work.drafted.find((file) => file.clashes) ?? work.drafted[0]).name);
    } finally {
      await sync().finally(() => (saving = work.frozen = false));
      draw();
    }
  }

  async function save() {
    views.tables.grid.commit();
    await settle();
    if (views.tables.refusals.length) return toast("Not saved: a table has edits that could not be made. Mend or drop them first.", "bad");
    await write("files/save", {}, "Saved");
  }

  const find = () => findEntry(jump);
  const faultsNow = () => [...views.tables.refusals, ...work.faults];

  function toggleEstimates() {
    estimates.hidden = !estimates.hidden;
    draw();
  }

  function drawBar() {
    const [{ checked, drafted, listing }, faults] = [work, faultsNow()];
    const retrace = (way, label, told) =>
      button(label, () => write("files/retrace", { way }, told), {
        class: "quiet", disabled: !listing[way], title: listing[way] && `${label.split(" ")[0]} ${listing[way]}`, "data-key": way,
      });
    const state = !checked ? ["Checking…"] : faults.length ? [`✕ ${counted(faults.length, "problem")}`, "bad"] : ["✓ No problems", "good"];
    if (verdict.textContent !== state[0]) fill(verdict, badge(...state));
    const unsaved = Math.max(drafted.length, Number(isSending() || views.tables.refusals.length > 0));
    fill(bar, h("h1", "Workbench"),
      segments("View", [["text", "Text"], ["tables", "Tables"]], mode, show),
      button(["Go to…", h("kbd", "Ctrl K")], find, { class: "quiet", "data-key": "find" }),
      h("a", { href: href("insight"), "data-key": "graph" }, "Stat graph"),
      h(".grow"), verdict,
      h("span.soft.unsaved", saving ? "Saving…" : unsaved ? `${counted(unsaved, "file")} unsaved` : "All saved"),
      retrace("undo", "Undo save", "Put back"), retrace("redo", "Redo", "Saved again"),
      button("Save", save, { class: drafted.length ? "primary" : "", title: "Ctrl+S", "data-key": "save" }),
      button(estimates.hidden ? "⇤" : "⇥", toggleEstimates, {
        class: "quiet", title: `${estimates.hidden ? "Show" : "Hide"} the estimates`,
        "aria-label": "Estimates", "aria-expanded": !estimates.hidden, "data-key": "estimates",
      }));
  }

  function drawNotices() {
    const { listing, drafted } = work;
    const line = (tone, text, action) => h(".notice.row", { class: tone }, h("span.grow", text), action);
    const dismiss = () => {
      copiedTo = null;
      draw();
    };
    fill(notices,
      drafted.filter((file) => file.clashes).map(({ name }) =>
        line("doubt", `${name} has changed outside the studio, and you have unsaved edits to it.`,
          button("Compare", () => review(name), { class: "small", "data-key": `compare ${name}` }))),
      copiedTo && line("good", ["You are now editing your own copy, in ", h("code", copiedTo)],
        button("OK", dismiss, { class: "small", "data-key": "copied" })),
      listing.built_in && drafted.length > 0 && line("soft", "This game is built in. Saving makes a copy of your own."),
      listing.overridden && line("soft", ["Fights use your ", h("code", "--set"), " values. These files are shown and saved without them."]));
  }

  function draw() {
    if (signal.aborted) return;
    drawBar();
    drawNotices();
    views[mode].draw();
    const canMend = (fault) => fault.meant && work.file(fault.file)?.locked === "";
    drawProblems(problems, { faults: faultsNow(), checked: work.checked }, { jump, mend, canMend });
  }

  function onkeydown(event) {
    const action = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey && { s: save, k: find }[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    if (!document.querySelector("dialog")) attempt(action);
  }

  const isSending = () => Object.values(views).some((view) => view.outbox.isBusy);
  addEventListener("keydown", onkeydown, { signal });
  addEventListener("beforeunload", (event) => isSending() && event.preventDefault(), { signal });
  addEventListener("focus", () => saving || settle().then(sync).catch(() => {}), { signal }); // another tab may have been at work
  signal.addEventListener("abort", () => (leftovers = attempt(settle)));
  context.onRevision(() => saving || sync());

  fill(root, bar, h(".columns", side, h(".middle", notices, stage, problems), estimates));
  const { query } = context;
  await (query.view === "tables" ? show("tables", query) : query.name ? showEntry(query) : show("text", query));
  work.checkSoon(0);
  await mountEstimates(estimates, context);
}
