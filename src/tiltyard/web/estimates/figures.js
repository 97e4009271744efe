// Each scenario's figures, before and after.

import { call, go, href } from "../api.js";
import { nameOfPath } from "../charts/wording.js";
import { badge, button, notice } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { counted, figure, percent, sideColour, signed, titled } from "../kit/words.js";
import { addressOf, fold } from "./parts.js";

function amount(value, unit) {
  if (unit === "%") return percent(value);
  const digits = Math.abs(value) >= 1000 ? 0 : Math.abs(value) >= 10 ? 1 : 2;
  return value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits }) + (unit === "s" ? "s" : "");
}

const nameOf = ({ metric, side }) => titled(side == null ? metric : `won by ${metric.slice("win_rate(".length, -1)}`);

export function editsOf({ old, figures: { edits, edit_count, touched, outlooks } }) {
  if (!old) return h("p.faint", "Save an edit, and its figures appear beside these.");
  const line = ({ path, before, after }) =>
    h(".row", { title: `${path}: ${before} → ${after}` },
      h("span.clip.grow", nameOfPath(path)),
      h("span.clip.change", `${before} → `, h("strong", after)));
  return edit_count > 0 && h(".edits", edits.map(line),
    edit_count > edits.length && h("p.faint", `and ${counted(edit_count - edits.length, "more edit")}`),
    touched.length === 0 && outlooks.length > 0 && h("p.faint", "No scenario uses what changed."));
}

/** The two intervals on one scale: all of it for a win rate, and round them for anything else. */
function bars({ before, after, side }) {
  const shown = [before, after].filter(Boolean);
  const [low, high] = [Math.min(...shown.map((each) => each.low)), Math.max(...shown.map((each) => each.high))];
  const room = Math.max((high - low) * 0.15, Math.abs(high) * 0.1) || 1;
  const [from, to] = side == null ? [low - room, high + room] : [0, 1];
  const at = (value) => `${(100 * (value - from)) / (to - from)}%`;
  const colour = side == null ? "var(--ink)" : sideColour(side);
  const bar = (each) => h("i", {
    class: each === after ? "after" : "before",
    style: { "--low": at(each.low), "--high": at(each.high), "--value": at(each.value) },
  });
  return h(".bars", { class: side != null && "share", "aria-hidden": true, style: { "--colour": colour } }, shown.map(bar));
}

function readingOf(reading, rules) {
  const { before, after, shift, unit, moved, fight } = reading;
  const name = nameOf(reading);
  const about = (when, { value, low, high }) => {
    const words = `${name} ${when}: ${amount(value, unit)} (${amount(low, unit)} to ${amount(high, unit)}). Watch a fight`;
    return { title: words, "aria-label": words, "data-key": `${fight.scenario} ${name} ${when}` };
  };
  const watchEarlier = async () => go("battle", await call("estimates/earlier", { rules, scenario: fight.scenario, index: fight.index }));
  const change = moved && `${shift.value > 0 ? "▲" : "▼"} ${signed(amount(shift.value, unit), shift.value)}`;
  return h(".reading", { class: moved && "moved" },
    h("span.clip", { title: name }, name),
    before ? button(amount(before.value, unit), watchEarlier, { class: "before", ...about("before", before) }) : h("span"),
    h("a.figure", { href: addressOf(fight), ...about("now", after) }, amount(after.value, unit)),
    bars(reading),
    change && h("strong.shift.figure", change));
}

function verdictOf({ readings, changed, error }) {
  if (error) return badge("Fails", "bad");
  if (readings.some(({ moved }) => moved)) return badge("Moved", "doubt");
  return changed != null && badge(changed ? "No clear change" : "Same fights");
}

export function outlooksOf({ old, sharpening, figures: { outlooks, more } }, unfolded) {
  if (outlooks.length === 0) return h("p.empty", sharpening ? "Playing the first fights…" : "Add a scenario, and it is played here.");
  const card = (outlook, place) => {
    const { scenario, fights, readings, changed, error } = outlook;
    const isOpen = place === 0 || outlooks.length <= 2 || Boolean(error) || readings.some(({ moved }) => moved);
    const played = fights ? counted(fights, changed == null ? "fight" : "paired fight") : "Waiting its turn";
    return fold(unfolded, `scenario ${scenario}`, isOpen,
      [h("strong.clip.grow", titled(scenario)), verdictOf(outlook)],
      error ? notice(error) : [
        h(".reading.heads", h("span", played), h("span.figure", changed != null && "Before"), h("span.figure", fights > 0 && "Now")),
        readings.map((reading) => readingOf(reading, old)),
      ]);
  };
  const rest = `Compare ${more === 1 ? "one more" : `${figure(more)} more`} that it may touch`;
  return [outlooks.map(card), more > 0 && h("a.more", { href: href("lab", { verb: "compare" }), "data-key": "more" }, rest)];
}
