// The sandbox: one fight among pursuers, which every tab shares.

import { call } from "../../api.js";
import { badge, button, notice, segments, select } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { titled } from "../../kit/words.js";
import { Cockpit, cockpitStyle } from "../../play/cockpit.js";
import { showKeys } from "../../play/help.js";
import { paceControls } from "../../play/pace.js";
import { Session } from "../../play/session.js";
import { Labels } from "./labels.js";
import { Marks } from "./marks.js";
import { Inspector, notes, Side, tuningForm } from "./side.js";
import { tab } from "./tab.js";

const exerciseTitle = (name) => titled(name).replace(/^(\w\d+) (.)/, (_, number, first) => `${number} · ${first.toUpperCase()}`);

function seatList({ seats, player }, scripted) {
  const seat = ([name, taken]) =>
    badge(`${titled(name)}: ${name === player ? "you" : taken ? "another tab" : "free"}`, name === player ? "good" : "");
  const hint = scripted ? "The players follow their script. Choose By hand to take one."
    : !player ? "Every player is taken, so this tab is watching."
    : Object.values(seats).includes(false) && "Open this page in another tab to take a free player.";
  return [!scripted && h(".row.wrap", Object.entries(seats).map(seat)), hint && h("p.faint", hint)];
}

export async function mount(root, { signal }) {
  await cockpitStyle();
  const session = new Session("sandbox", { tab });
  const pace = paceControls(session);
  const resetButton = button("Reset", () => reset());
  const cockpit = new Cockpit(session, { signal, escape: () => resetButton, names: false });
  const [side, inspector, choices] = [new Side(), new Inspector(), h(".row.grow")];
  const marks = new Marks(cockpit.field);
  const labels = new Labels(cockpit.field, (name) => ((inspector.chosen = name), side.open("inspector"), session.hurry()));
  const keys = button("Keys", () => showKeys(opening.kit).addEventListener("close", () => cockpit.focus()));
  let opening, form, seated;

  async function reset(changes = {}) {
    const kept = changes.exercise ? {} : form.wanted();
    try {
      await call("sandbox/reset", { tuning: { exercise: opening.tuning.exercise, scripted: opening.tuning.scripted, ...kept, ...changes } });
    } catch (error) {
      if (error.name !== "Refusal") throw error;
      form.refuse(error.message);
      side.open("tuning");
      return drawChoices();
    }
    session.hurry();
    if (!changes.exercise) cockpit.focus(); // arrows may still be moving through the list
  }

  function drawChoices() {
    const { exercises, tuning } = opening;
    const listed = exercises.map(({ name }) => [name, exerciseTitle(name)]);
    fill(choices,
      select(listed, tuning.exercise, (exercise) => reset({ exercise }), { "aria-label": "Exercise", "data-key": "exercise" }),
      segments("Players", [[false, "By hand"], [true, "Script"]], tuning.scripted, (scripted) => reset({ scripted })));
  }

  async function open() {
    const before = opening?.run;
    opening = await call("sandbox/opening", { tab });
    const { exercises, tuning, scene, kit } = opening;
    cockpit.open(scene, kit);
    keys.disabled = !kit;
    if (before === opening.run) return; // only the player has changed, so keep what is being typed
    const exercise = exercises.find(({ name }) => name === tuning.exercise) ?? { notes: {}, parameters: {} };
    form = tuningForm(exercise.parameters, tuning, () => reset());
    side.panes = { notes: notes(exercise), inspector: inspector.element, tuning: form.element };
    side.open();
    drawChoices();
  }

  function announce({ outcome, begun, paused }) {
    const card = (...content) => () => h(".panel.row", { role: "status" }, content);
    const start = () => session.pace({ paused: false });
    if (outcome) cockpit.announce("over", card(h("strong", `${titled(outcome.why)}.`), button("Run it again", () => reset(), { class: "small" })));
    else if (!begun) cockpit.announce("ready", card(h("strong", "Ready."), button("Start the run", start, { class: "small primary" })));
    else cockpit.announce(paused && "paused", paused ? card(h("strong", "Paused."), h("kbd", "Space"), "goes on") : null);
  }

  async function hear(update) {
    if (update.run !== opening.run || update.player !== (opening.kit?.player ?? null)) return open().then(() => session.hurry());
    inspector.show(update);
    marks.inspection = side.shown === "inspector" && update.inspected?.inspection;
    labels.show(update.labels, inspector.chosen);
    cockpit.show(update);
    pace.show(update.news);
    announce(update.news);
    const now = JSON.stringify([update.run, update.player, update.seats]);
    if (now !== seated) fill(side.seats, seatList(update, opening.tuning.scripted));
    seated = now;
  }

  const bar = h("header.bar", h("h1", "Sandbox"), choices, pace.element, resetButton, keys);
  fill(root, cockpit.keepFocusFrom(bar), h(".floor", cockpit.element, side.element));
  await open();
  cockpit.focus();
  session.follow(() => ({ seen: cockpit.field.seen, inspect: inspector.chosen }), hear, signal)
    .then(() => call("sandbox/leave", { tab }))
    .catch((error) => {
      if (error.name !== "Refusal") throw error;
      fill(root, h(".body", notice(error.message)));
    });
}
