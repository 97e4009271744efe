// Picking values of the game by name, each with a range or with what to set it to.

import { nameOfPath, placeOf } from "../../charts/wording.js";
import { button } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { grouped } from "./fields.js";

const ANOTHER = "";
const LEAST_WORTH_TURNING = 4; // anything smaller is most often a count or a level

export function likeliest(values, taken = []) {
  const free = values.filter(({ path, span }) => span && !taken.includes(path));
  return free.find(({ now }) => parseFloat(now) >= LEAST_WORTH_TURNING) ?? free[0];
}

/** `rows` are [path, text] pairs, and `keep` is given them after each edit. */
function list(values, ask, rows, { label, most, what, usual, keep }) {
  const groups = [...Map.groupBy(values, ({ path }) => placeOf(path)[0])]
    .map(([heading, own]) => [heading, own.map(({ path, now }) => [path, `${nameOfPath(path)} (${now.slice(0, 24)})`])]);
  const replace = (at, ...value) => {
    keep(rows.toSpliced(at, 1, ...value.map((each) => (each ? [each.path, usual(each)] : ["", ""]))));
    ask.set({});
  };

  function row(pair, at) {
    const known = values.find(({ path }) => path === pair[0]);
    const named = (part) => ({ "aria-label": `${label}: ${part} ${at + 1}`, "data-key": `${label} ${part} ${at}` });
    const input = (part, name, placeholder) => {
      const oninput = ({ target }) => {
        pair[part] = target.value.trim();
        keep(rows);
      };
      return h("input.mono", { value: pair[part], required: true, maxlength: 400, placeholder, oninput, ...named(name) });
    };
    const choose = (chosen) => replace(at, values.find(({ path }) => path === chosen));
    return h(".value",
      grouped([...groups, ["", [[ANOTHER, "Another path…"]]]], known?.path ?? ANOTHER, choose, named("value")),
      button("✕", () => replace(at), { class: "quiet small", ...named("remove") }),
      !known && input(0, "path", "units.knight.stats.might"),
      input(1, what, what === "range" ? "1..50, 0%..30%:5% or 1,5,10" : "New value"));
  }

  const add = () => replace(rows.length, likeliest(values, rows.map(([path]) => path)));
  return h(".field", { role: "group", "aria-label": label },
    h("span.row", h("span.grow", label),
      rows.length < most && button("+ Add a value", add, { class: "quiet small", "data-key": `add ${label}` })),
    rows.map(row));
}

export function ranges(values, ask, key, label, most) {
  const rows = ask.question[key].map((text) => text.split(/=(.*)/s, 2));
  const keep = (pairs) => (ask.question[key] = pairs.map((pair) => pair.join("=")));
  return list(values, ask, rows, { label, most, what: "range", usual: ({ span, now }) => span || now, keep });
}

export function changes(values, ask, label) {
  const keep = (pairs) => (ask.question.changes = Object.fromEntries(pairs));
  const options = { label, most: 12, what: "setting", usual: ({ nudged, now }) => nudged || now, keep };
  return list(values, ask, Object.entries(ask.question.changes ?? {}), options);
}
