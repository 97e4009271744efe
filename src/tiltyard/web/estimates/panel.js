// What the last edit did: figures beside the earlier ones, and then the gates.
//
// mountEstimates(root, context) fills `root`, which should have a height, until the screen is left.

import { call, pause } from "../api.js";
import { notice, select } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { titled } from "../kit/words.js";
import { editsOf, outlooksOf } from "./figures.js";
import { gatesOf, tallyOf } from "./gates.js";

const BETWEEN_LOOKS_MS = 120;
let style;

export async function mountEstimates(root, context) {
  const { signal } = context;
  const sheet = (onload) => h("link", { rel: "stylesheet", href: "/web/estimates/style.css", onload, onerror: onload });
  await (style ??= new Promise((onload) => document.head.append(sheet(onload))));

  const state = h("span.faint.state");
  const [picker, figures, tally, gates] = [h(".pin"), h(".figures.scroll"), h(".row"), h(".gates.scroll")];
  const element = h("section.estimates", { "aria-label": "Estimates" },
    h("header", h(".row", h("h2.grow", "Estimates"), state), picker), figures, h("header", tally), gates);
  fill(root, element);

  const unfolded = new Map();
  let news, offered, pressed = false, wake = () => {};

  function drawPicker() {
    const names = context.status.scenarios.map(({ name }) => name);
    if (offered === (offered = JSON.stringify([names, news.pinned]))) return;
    const options = [[null, "Whatever an edit touches"], ...names.map((name) => [name, `${titled(name)} first`])];
    const pin = (scenario) => call("estimates/pin", { scenario }).then(() => wake());
    fill(picker, names.length > 1 && select(options, news.pinned, pin, { "aria-label": "Scenario to put first", "data-key": "pin" }));
  }

  function draw() {
    if (pressed || !news) return; // a click would be lost with the element that it began on
    const isWorking = news.sharpening || news.judging;
    const doing = news.sharpening ? "Sharpening…" : news.judging ? "Judging gates…" : "Up to date";
    state.textContent = context.status.problems ? "Of the last sound save" : doing;
    element.dataset.working = isWorking;
    drawPicker();
    fill(figures, news.error && notice(news.error), editsOf(news), outlooksOf(news, unfolded));
    fill(tally, tallyOf(news));
    fill(gates, gatesOf(news, unfolded));
  }

  /** Whether there is more to come. */
  async function look() {
    if (!context.status.loaded) {
      fill(figures, h("p.empty", "Figures appear once the game has no problems."));
      return false;
    }
    try {
      const seen = news?.stamp;
      news = await call("estimates/latest", { seen });
      if (news.stamp !== seen) draw();
      return news.sharpening || news.judging;
    } catch (error) {
      if (error.name !== "Refusal") throw error;
      fill(figures, notice(error.message, "doubt"));
      return false;
    }
  }

  async function follow() {
    while (!signal.aborted) {
      const woken = new Promise((resolve) => (wake = resolve));
      const goesOn = !document.hidden && (await look());
      await (goesOn ? Promise.race([woken, pause(BETWEEN_LOOKS_MS, signal)]) : woken);
    }
  }

  const release = () => pressed && setTimeout(() => {
    pressed = false;
    draw();
  });
  for (const part of [figures, gates]) part.addEventListener("pointerdown", () => (pressed = true));
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, release, { signal });
  document.addEventListener("visibilitychange", () => wake(), { signal });
  context.onRevision(() => {
    draw();
    wake();
  });
  follow().catch(reportError);
}
