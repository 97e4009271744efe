// Upgrading a part at a station, and tracing a lot back through what went into it.

import { call } from "../../api.js";
import { attempt, badge, button, dialog, field, select, toggle } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { figure, titled } from "../../kit/words.js";
import { amount, latest, refusal } from "../../tryouts/telling.js";
import { movesTable } from "./moves.js";

export function lineage({ lot, lots }) {
  const line = [];
  for (let name = lot; name; name = lots[name].parent) line.push(lots[name]);
  const facts = (origin) => [titled(origin.item), origin.maker, origin.process].filter(Boolean).join(" · ");
  const input = ([name, units]) => ` with ${units} × ${titled(name)} (${amount(lots[name].quality, true)})`;
  return h("ol.lineage", line.map((origin) => h("li",
    h(".row", h("strong.grow", titled(origin.lot)), h("span.soft", `Price ${figure(origin.price, 0)}`)),
    h("p.faint", facts(origin)),
    h(".row.wrap", Object.entries(origin.roles).map(([role, quality]) => badge(`${titled(role)} ${amount(quality, true)}`))),
    origin.station && h("p.soft", `Upgraded at ${titled(origin.station)}`, Object.entries(origin.inputs).map(input)))));
}

export async function upgrade(dock, slot) {
  const { fit, state, choices: { stations } } = dock;
  const designs = await call("fitting/catalogue", { fit });
  const { stock, roles: qualities } = dock.berth(slot);
  const roles = qualities.map(({ name }) => name.split(".").at(-1));
  const [list, form, outcome, cost] = [h(".stack.scroll.stations"), h(".row.wrap.work"), h(".outcome.grow", { "aria-live": "polite" }), h("span.soft")];
  const stocksOf = (item) => designs.find((each) => each.item === item).stocks;
  const roleAt = (each) => roles.find((role) => each.roles.includes(role));
  const isOpen = ({ unlock }) => !unlock || state.unlocked.includes(unlock);
  const materials = {};
  let station, role, accepted;

  const confirm = button("Upgrade", async () => {
    await dock.change(() => accepted, slot);
    box.close();
  }, { class: "primary", disabled: true });
  const ask = latest((work) => call("fitting/upgrade", { fit, slot, ...work, unlocked: state.unlocked }));

  async function weigh() {
    draw();
    confirm.disabled = true;
    const inputs = Object.entries(station.takes).flatMap(([item, units]) => Array(units).fill(materials[item] ?? item));
    try {
      const minted = await ask({ station: station.name, role, inputs });
      fill(outcome, h(".scroll", movesTable(minted.moves)), h(".scroll.facts", h("h3", "Provenance"), lineage(minted.provenance)));
      fill(cost, "Costs ", h("strong.price", figure(minted.cost)), inputs.length > 0 && ", with what it takes");
      [accepted, confirm.disabled] = [minted.fit, false];
    } catch (error) {
      fill(outcome, h(".grow", refusal(error, "This station will not do that")));
      fill(cost);
    }
  }

  function visit(each) {
    [station, role] = [each, roleAt(each) ?? roles[0]];
    return weigh();
  }

  function card(each) {
    const takes = Object.entries(each.takes).map(([item, units]) => `${units} × ${titled(item)}`);
    const mark = !roleAt(each) ? badge("Other parts") : !isOpen(each) && badge("Locked", "doubt");
    return button([
      h(".row", h("strong.grow", titled(each.name)), mark),
      h("p.soft.note", each.about),
      h("p.faint.note", [`Fee ${figure(each.fee)}`, ...takes].join(" · ")),
    ], () => visit(each), { class: "card", "aria-pressed": each === station, "data-key": each.name });
  }

  function draw() {
    const { unlock, takes } = station;
    const setting = (set) => (value) => (set(value), weigh());
    const earn = (isEarned) => {
      state.unlocked = [...state.unlocked.filter((each) => each !== unlock), ...(isEarned ? [unlock] : [])];
      state.save();
    };
    const material = (item) => {
      const options = stocksOf(item).map(({ name, quality, price }) => [name, `${titled(name)}, ${amount(quality, true)}, at ${figure(price)}`]);
      return field(titled(item), select(options, materials[item] ?? item, setting((name) => (materials[item] = name)), { "data-key": item }));
    };
    const earned = unlock && toggle(`Earned: ${titled(unlock)}`, isOpen(station), setting(earn));
    earned?.firstChild.setAttribute("data-key", "earned");
    fill(list, stations.map(card));
    fill(form,
      field("Role", select(roles.map((each) => [each, titled(each)]), role, setting((chosen) => (role = chosen)), { "data-key": "role" })),
      Object.keys(takes).map(material), earned);
  }

  const box = dialog(`Upgrade ${titled(stock.name)}`, h(".choosing", list, h(".stack", form, outcome)), h(".row", h(".grow"), cost, confirm));
  box.classList.add("fitting", "wide");
  box.addEventListener("close", () => dock.root.querySelector('[data-key="upgrade"]')?.focus());
  attempt(() => visit(stations.find((each) => roleAt(each) && isOpen(each)) ?? stations.find(roleAt) ?? stations[0]));
}
