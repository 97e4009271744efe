// Choosing what goes in a slot.

import { call } from "../../api.js";
import { cardOf, walkWithArrows } from "../../gear/card.js";
import { keyName, matches } from "../../gear/words.js";
import { attempt, badge, button, dialog, segments, toggle } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { sentence, spoken, titled } from "../../kit/words.js";
import { latest } from "../../tryouts/telling.js";
import { refusalOf } from "./refusal.js";
import { isAFlag } from "./slots.js";

const MOST_SEGMENTS = 8;

/** Those of what is there. An empty slot takes the first property of its host, or of whatever is worn. */
function firstProperties({ build, catalogue }, { view }) {
  const free = catalogue.free[view.slot];
  if (view.item) return view.host ? Object.fromEntries(free.map((name) => [name, view.properties[name]])) : { ...view.properties };
  const worn = Object.values(build.groups).flat().map((place) => place.view).filter(({ item }) => item);
  const model = worn.find(({ slot }) => slot === view.host) ?? worn[0];
  const [grade] = Object.keys(catalogue.properties);
  return Object.fromEntries(free.map((name) => [name, name === grade && model ? model.properties[name] : catalogue.properties[name].min]));
}

function controlOf(name, bounds, value, set) {
  if (isAFlag(bounds)) return toggle(titled(name), value > 0, (on) => set(Number(on)));
  const count = bounds.max - bounds.min + 1;
  const onchange = (event) => event.target.reportValidity() && attempt(() => set(event.target.valueAsNumber));
  const control = count > MOST_SEGMENTS
    ? h("input", { type: "number", min: bounds.min, max: bounds.max, required: true, value, onchange, "aria-label": titled(name) })
    : segments(titled(name), Array.from({ length: count }, (_, at) => bounds.min + at), value, set);
  return h(".row", h("span.soft", titled(name)), control);
}

function shiftsOf(shifts) {
  const name = (text) => (text.startsWith("key ") ? `${keyName(text.slice(4))} key` : titled(text));
  const value = (text) => spoken(text).replace(/^-/, "−") || "none";
  const row = ({ name: what, before, after, rise }) =>
    h("tr", h("td.soft", name(what)), h("td.figure.faint", value(before)),
      h("td.faint.arrow", ["▼", "→", "▲"][rise + 1]), h("td.figure", h("strong", value(after))));
  return [h("h3", "What changes"),
    shifts.length > 0 ? h("table.plain.shifts", h("tbody", shifts.map(row))) : h("p.faint", "No total, key or set changes.")];
}

export async function openPicker(bench, place) {
  const { slot, item: worn } = place.view;
  const properties = firstProperties(bench, place);
  const list = h(".scroll.options", { role: "group", "aria-label": "Items" });
  const [detail, changes, answer, actions] = [h(".scroll"), h(".scroll.stack.grow"), h("div"), h(".row")];
  const search = h("input.grow", { type: "search", placeholder: "Search by name, tag or effect", "aria-label": "Search" });
  const preview = latest((item) => call("loadouts/preview", { slot, item, properties }));
  const ask = latest(() => call("loadouts/candidates", { slot, properties }));
  let candidates = await ask();
  let chosen = worn;

  const change = (name, given) => bench.change(name, { slot, ...given }, { place: answer, done: close });
  const wear = (item, make_room = false) => change("wear", { item, properties, make_room });
  const found = () => candidates.filter(({ item, gist, tags }) => matches(search.value, item, gist, tags));

  function close() {
    box.close();
    document.querySelector(`[data-key="${CSS.escape(`slot ${slot}`)}"]`)?.focus();
  }

  async function choose(item) {
    chosen = item;
    for (const each of list.children) each.ariaCurrent = each.dataset.key === item;
    const candidate = candidates.find((each) => each.item === item);
    const isRefused = candidate?.verdict.reasons.length > 0;
    fill(answer, isRefused && refusalOf(candidate.verdict, () => wear(item, true)));
    fill(actions,
      worn && button("Take off", () => change("take_off"), { "data-key": "take off" }), h(".grow"),
      candidate && !isRefused && button("Wear", () => wear(item), { class: "primary", "data-key": "wear" }));
    if (!candidate) return [detail, changes].forEach((part) => fill(part));
    const { card, shifts } = await preview(item);
    const cannot = isRefused && candidate.verdict.in_the_way.length === 0;
    if (chosen !== item) return;
    fill(detail, cardOf(card));
    fill(changes, !cannot && shiftsOf(shifts));
  }

  function optionOf({ item, gist, verdict: { reasons, in_the_way } }) {
    const displaced = in_the_way.length === 1 ? spoken(in_the_way[0]) : in_the_way.length;
    const state = in_the_way.length > 0 ? badge(`Displaces ${displaced}`, "doubt") : reasons.length > 0 && badge("Cannot wear", "bad");
    const look = () => chosen === item || choose(item);
    // A click from the keyboard has no count, and means "this one". So does a double click.
    const onclick = (event) => attempt(() => (event.detail === 1 ? look() : wear(item)));
    return h("button.entry.option", { type: "button", onfocus: () => attempt(look), onclick, "data-key": item },
      h(".row", h("strong.grow.clip", titled(item)), item === worn && badge("Worn", "good"), state),
      h("span.soft.clip", reasons.length > 0 && in_the_way.length === 0 ? sentence(reasons[0]) : gist));
  }

  function drawList() {
    const shown = found();
    fill(list, shown.map(optionOf), shown.length === 0 && h("p.empty", "Nothing for this slot matches."));
    return choose(shown.some(({ item }) => item === chosen) ? chosen : shown[0]?.item);
  }

  const set = (name) => async (value) => {
    properties[name] = value;
    candidates = await ask();
    await drawList();
  };
  const controls = bench.catalogue.free[slot].map((name) => controlOf(name, bench.catalogue.properties[name], properties[name], set(name)));
  search.addEventListener("input", () => attempt(drawList));
  search.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && chosen) attempt(() => wear(chosen));
  });
  const left = h(".stack", { onkeydown: (event) => walkWithArrows(event, list) }, h(".row", search), list);
  const title = place.view.host ? `${titled(place.view.host)}: ${titled(place.label)}` : titled(slot);
  const box = dialog(title,
    h(".row.settings", h("span.soft.grow.clip", place.about), controls),
    h(".thirds", left, detail, h(".stack", changes, answer, actions)));
  box.classList.add("loadout-picker");
  search.focus();
  const drawn = drawList();
  list.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "center" });
  await drawn;
}
