// Choosing what goes in a slot. Python judges each candidate as it is pointed out.

import { call } from "../../api.js";
import { attempt, badge, button, dialog, field } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { figure, percent, titled } from "../../kit/words.js";
import { latest, refusal, tipLines } from "../../tryouts/telling.js";
import { movesTable } from "./moves.js";

const NOTHING = "nothing";

export async function pick(dock, slot) {
  const { fit } = dock;
  const designs = await call("fitting/catalogue", { fit });
  const present = dock.berth(slot).stock;
  const [list, head, outcome] = [h(".scroll.grow.offers"), h(".stack.tight"), h(".outcome.grow", { "aria-live": "polite" })];
  let selected, accepted;

  const confirm = button("Fit it", async () => {
    await dock.change(() => accepted, slot);
    box.close();
  }, { class: "primary", disabled: true });

  const judge = latest(async (other, name) => {
    const moves = await call("fitting/compare", { fit, other });
    return [moves, name === NOTHING ? [] : await call("fitting/describe", { fit: other, name })];
  });

  async function weigh(name, more = {}) {
    const other = { ...dock.wearing(slot, name === present?.name ? dock.berth(slot).worn : { item: name }), ...more };
    Object.assign(confirm, { disabled: true });
    outcome.ariaBusy = "true";
    try {
      const [moves, lines] = await judge(other, name);
      fill(outcome, h(".scroll", movesTable(moves)), lines.length > 0 && h(".scroll.facts", tipLines(lines)));
      accepted = other;
      confirm.disabled = name === present?.name;
    } catch (error) {
      fill(outcome, h(".grow", refusal(error, "This cannot be fitted")));
    }
    outcome.ariaBusy = null;
  }

  function show(name) {
    selected = name;
    drawList();
    fill(head, h("h2", name === NOTHING ? "Leave it empty" : titled(name)));
    return weigh(name);
  }

  function draft() {
    selected = null;
    drawList();
    const taken = new Set(designs.flatMap((design) => design.stocks.map((stock) => stock.name)));
    let free = `my_${slot}`;
    while (taken.has(free)) free += "_2";
    const name = h("input", { value: free, required: true, pattern: "[\\w\\-]{1,80}", title: "Letters, digits and _" });
    const text = h("textarea.mono", { rows: 6, spellcheck: "false", value: present ? `like: ${present.item}\n` : `slot: ${slot}\n` });
    const check = () => name.reportValidity() && weigh(name.value, { drafts: [...fit.drafts, { name: name.value, text: text.value }] });
    fill(head, h(".row.draft", h(".stack", field("Name", name), button("Check it", check)), field("The design, as under items", text)));
    head.oninput = () => (confirm.disabled = true);
    return check();
  }

  function offer({ name, item, maker, quality, price }) {
    return button([
      h("span.grow.clip", { title: maker }, titled(name), " ", name === present?.name && badge("Fitted", "good")),
      h("span.faint.figure", percent(quality, 0)),
      h("span.soft.figure", figure(price, 0)),
    ], () => show(name), { class: name !== item && "lot", "aria-pressed": name === selected, "data-key": name });
  }

  function drawList() {
    const isSought = ({ name }) => titled(name).toLowerCase().includes(search.value.trim().toLowerCase());
    const group = (title, suits) => {
      const found = designs.filter((each) => each.slots.includes(slot) === suits && each.stocks.some(isSought));
      const heads = h(".heads", h("h3.grow", title), h("span.faint.figure", "Quality"), h("span.faint.figure", "Price"));
      return found.length > 0 && [heads, found.map((each) => each.stocks.map(offer))];
    };
    const top = list.scrollTop;
    fill(list, group("Designs and lots", true), group("For other slots", false));
    if (!list.firstChild) fill(list, h("p.empty", "No part has such a name."));
    list.scrollTop = top;
  }

  const search = h("input", { type: "search", placeholder: "Find a part", "aria-label": "Find a part", oninput: drawList, autofocus: true });
  const box = dialog(`Choose for ${titled(slot)}`,
    h(".choosing", h(".stack", search, list), h(".stack", head, outcome)),
    h(".row", present && button("Leave it empty", () => show(NOTHING)), button("Draft a new design", draft), h(".grow"), confirm));
  box.classList.add("fitting", "wide");
  box.addEventListener("close", () => dock.root.querySelector(`[data-key="${CSS.escape(`change ${slot}`)}"]`)?.focus());
  const first = present?.name ?? designs.find((each) => each.slots.includes(slot))?.item;
  attempt(() => (first ? show(first) : draft()));
}
