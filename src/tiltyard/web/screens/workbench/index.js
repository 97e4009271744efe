// The workbench: a pack as text or as tables, what is wrong with it, and saving it.

import { call } from "../../api.js";
import { mountEstimates } from "../../estimates/panel.js";
import { attempt, badge, button, segments, toast } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { counted } from "../../kit/words.js";
import { findEntry } from "./finder.js";
import { drawProblems } from "./problems.js";
import { reviewDraft } from "./review.js";
import { TextView } from "./text.js";
import { Work } from "./work.js";

/** What the last visit was still sending when it was left. */
let leftovers;

export async function mount(root, context) {
  await leftovers;
  const { signal } = context;
  const work = new Work(context, await call("files/listing"), draw);
  const review = (name) => settle().then(() => reviewDraft(work.file(name), sync));
  const views = { text: new TextView(work, review) };
  const [bar, notices, side, stage] = [h("header.bar"), h(".notices"), h(".side"), h(".stage")];
  const problems = h("section.problems", { "aria-label": "Problems" });
  const verdict = h("span", { role: "status" });
  const estimates = h("aside.results");
  let mode = "text", copiedTo, saving;

  const settle = () => Promise.all(Object.values(views).map((view) => view.outbox.flush()));

  async function show(wanted, target = {}) {
    await settle();
    if (wanted !== mode || !stage.firstChild) {
      mode = wanted;
      fill(side, views[mode].side);
      fill(stage, views[mode].element);
    }
    await views[mode].show(target);
    draw();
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

  const save = () => write("files/save", {}, "Saved");
  const find = () => findEntry((entry) => show("text", entry));

  function drawBar() {
    const { faults, checked, drafted, listing } = work;
    const retrace = (way, label, told) =>
      button(label, () => write("files/retrace", { way }, told), {
        class: "quiet", disabled: !listing[way], title: listing[way] && `${label.split(" ")[0]} ${listing[way]}`, "data-key": way,
      });
    const state = !checked ? ["Checking…"] : faults.length ? [`✕ ${counted(faults.length, "problem")}`, "bad"] : ["✓ No problems", "good"];
    if (verdict.textContent !== state[0]) fill(verdict, badge(...state));
    fill(bar, h("h1", "Workbench"),
      button(["Go to…", h("kbd", "Ctrl K")], find, { class: "quiet", "data-key": "find" }),
      h(".grow"), verdict,
      h("span.soft.unsaved", saving ? "Saving…" : drafted.length ? `${counted(drafted.length, "file")} unsaved` : "All saved"),
      retrace("undo", "Undo save", "Put back"), retrace("redo", "Redo", "Saved again"),
      button("Save", save, { class: drafted.length ? "primary" : "", title: "Ctrl+S", "data-key": "save" }));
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
      copiedTo && line("good", ["You are now editing your own copy, in ", h("code", copiedTo)], button("OK", dismiss, { class: "small", "data-key": "copied" })),
      listing.built_in && drafted.length > 0 && line("soft", "This game is built in. Saving makes a copy of your own."),
      listing.overridden && line("soft", ["Fights use your ", h("code", "--set"), " values. These files are shown and saved without them."]));
  }

  function draw() {
    if (signal.aborted) return;
    drawBar();
    drawNotices();
    views[mode].draw();
    drawProblems(problems, work, {
      jump: (fault) => show("text", fault),
      canMend: (fault) => fault.meant && work.file(fault.file)?.locked === "",
      mend: (fault) => views.text.mend(fault),
    });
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
  mountEstimates(estimates, context);
  const { section, name } = context.query;
  const [entry] = name ? await call("files/find", { words: name, section }) : [];
  await show("text", entry ?? context.query);
  work.checkSoon(0);
}
