// What is worn and carried: pieces, their sockets, readied supplies, picks and templates.

import { cardOf } from "../../gear/card.js";
import { keyName } from "../../gear/words.js";
import { badge, button, confirmed, meter } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { sentence, spoken, titled } from "../../kit/words.js";
import { handingOver } from "./bag.js";
import { cardFor, chooser, marksOf, naming, panel, pieceName, withCard } from "./parts.js";

const labelOf = (life, slot) => titled(life.atlas.labels[slot] ?? slot);

function socketOf(life, piece, { slot, takes_runes, held, options }) {
  const label = labelOf(life, slot);
  const line = (...content) => h(".row.setting", h("span.soft", label), content);
  if (held) {
    const [name, tier] = held;
    const remove = async ({ currentTarget }) => {
      if (!(await confirmed(`Remove the ${spoken(name)}?`, "Taking a rune out destroys it.", "Destroy it"))) return;
      await life.act(currentTarget, "unsocket", { piece: piece.id, slot }, () => `Destroyed the ${spoken(name)}.`);
    };
    return line(withCard(h("span.grow.clip", { tabindex: 0 }, titled(name)), `items.${name}`, tier), marksOf({ tier }),
      takes_runes && button("Remove", remove, { class: "small" }));
  }
  const fitted = (name) => () => `Put ${spoken(name)} in the ${pieceName(piece)}.`;
  const command = ([name, tier]) => takes_runes
    ? ["socket", { piece: piece.id, slot, rune: name, tier }, fitted(name)]
    : ["choose_affix", { piece: piece.id, affix: name }, fitted(name)];
  const prompt = !takes_runes ? "Choose one, for good" : options.length > 0 ? "Choose a rune" : "Empty: you carry no rune";
  const offers = options.map((good) => [good, takes_runes ? `T${good[1]} ${spoken(good[0])}` : titled(good[0])]);
  // It takes a button, since stepping through a menu by keyboard would spend the first choice.
  const menu = h("select", { "aria-label": label, disabled: offers.length === 0 },
    h("option", prompt), offers.map(([, text]) => h("option", text)));
  const set = ({ currentTarget }) =>
    menu.selectedIndex > 0 && life.act(currentTarget, ...command(offers[menu.selectedIndex - 1][0]));
  return line(menu, offers.length > 0 && button("Set", set, { class: "small", "aria-label": `Set ${label}` }));
}

function pieceOf(life, piece, { slot, sockets }, card) {
  const { id, durability } = piece;
  const [name, full] = [pieceName(piece), life.atlas.new_durability];
  const isWorn = life.outlook.sheet.worn[slot] === id;
  const making = [titled(piece.material), piece.maker && `made by ${piece.maker}`, piece.repairs > 0 && `repaired ${piece.repairs}×`];
  return h("section.panel.stack", { "aria-label": "Piece" },
    h("div", h(".row", h("h1.grow.clip", titled(piece.item)), marksOf(piece)), h("p.faint", making.filter(Boolean).join(" · "))),
    h(".row.wrap",
      isWorn
        ? life.command("Take off", "take_off", { slot }, () => `Took off the ${name}.`, { "data-key": "wear" })
        : life.command("Wear", "wear", { piece: id }, () => `Put on the ${name}.`, { class: "primary", "data-key": "wear" }),
      life.command("Repair", "repair", { piece: id }, (after) => `Repaired the ${name} to ${after.durability}.`),
      !isWorn && handingOver(life, name, () => ({ thing: id }))),
    h(".row.setting", h("span.soft", "Durability"), h(".grow", meter("Durability", durability / full)),
      h("span.figure", { class: durability === 0 && "bad" }, durability === 0 ? "Worn out" : `${durability} / ${full}`)),
    sockets.map((socket) => socketOf(life, piece, socket)),
    piece.artless && h("p.doubt", "Its maker lacked the design, so its own ability cannot be used."),
    h(".scroll.grow", cardOf(card, { heading: false })));
}

function readiedOf(life, { slot, held, options }) {
  const text = ([name, tier]) => titled(name) + (tier > 1 ? `, T${tier}` : "");
  const isOut = held && !options.some((good) => String(good) === String(held));
  const offers = [[null, options.length > 0 || held ? "Nothing" : "None carried"], ...options.map((good) => [good, text(good)])];
  const command = (good) => good
    ? ["ready", { slot, item: good[0], tier: good[1] }, () => `Readied ${spoken(good[0])}.`]
    : ["take_off", { slot }, () => `Put away ${spoken(held[0])}.`];
  return h(".row.setting", h("span.soft", labelOf(life, slot)),
    chooser(life, labelOf(life, slot), isOut ? [...offers, [held, `${text(held)} (none left)`]] : offers, held, command));
}

function keyOf(life, { key, ability, others, locked }) {
  const open = [ability, ...others].filter(Boolean).sort().map((name) => [name, titled(name)]);
  const offers = [...(ability ? [] : [[null, "None yet"]]), ...open, ...Object.keys(locked).map((name) => [name, `${titled(name)} (locked)`])];
  const command = (name) => ["pick", { ability: name }, () => `Put ${spoken(name)} on ${keyName(key)}.`];
  return h(".row.setting", h("span.soft", `${keyName(key)} key`), chooser(life, `${keyName(key)} key`, offers, ability, command));
}

function templatesOf(life) {
  const templates = Object.entries(life.outlook.templates);
  const ifSure = (verb, name, ...command) => button(verb, async ({ currentTarget }) => {
    if (await confirmed(`${verb} ${name}?`, "What it holds now will be lost.", verb)) await life.act(currentTarget, ...command);
  }, { class: "small quiet", "aria-label": `${verb} ${name}` });
  const saved = (name) => () => `Saved the template ${name}.`;
  const rowOf = ([name, lacks]) => h("div",
    h(".row.template", h("strong.grow.clip", name),
      ifSure("Replace", name, "save_template", { name, overwrite: true }, saved(name)),
      ifSure("Delete", name, "drop_template", { name }, () => `Deleted the template ${name}.`),
      life.command("Swap", "swap_to", { name }, () => `Swapped to ${name}.`, { class: "small", "aria-label": `Swap to ${name}` })),
    lacks.length > 0 && h("p.doubt", sentence(`lacks ${lacks.join("; ")}`)));
  return panel(`Templates · ${templates.length} of ${life.atlas.most_templates}`,
    templates.map(rowOf),
    naming(life, "Template name", "Save", (name) => ["save_template", { name }, saved(name)]),
    !life.outlook.sheet.site && h("p.faint", "Swapping takes a chest, an inn or a house."));
}

export function gearTab(life) {
  const [list, detail, choices] = [h(".panel.scroll.pieces"), h(".detail"), h(".scroll.choices")];
  const root = h(".thirds", list, detail, choices);
  let chosen;

  return async function draw(wish = chosen) {
    const { sheet: { carried: { pieces }, worn }, readied, keys } = life.outlook;
    const isWorn = ({ id }) => Object.values(worn).includes(id);
    const piece = pieces.find(({ id }) => id === wish) ?? pieces.findLast(isWorn) ?? pieces[0];
    chosen = piece?.id;
    const seen = piece && await Promise.all(
      [life.ask("piece", { piece: piece.id }), cardFor(`items.${piece.item}`, piece.tier, piece.exceptional)]);
    const entry = (each) => button(
      [h("span.grow.clip", titled(each.item)), each.durability === 0 && badge("Worn out", "bad"), marksOf(each)],
      () => draw(each.id), { class: "entry", "aria-current": each.id === chosen, "data-key": `piece ${each.id}` });
    const group = (title, own) =>
      h("section", { "aria-label": title }, h("h3", title), own.length > 0 ? own.map(entry) : h("p.faint", "Nothing"));
    fill(list, group("Worn", pieces.filter(isWorn)), group("Carried", pieces.filter((each) => !isWorn(each))));
    fill(detail, piece ? pieceOf(life, piece, ...seen) : h("p.empty", "Nothing to wear yet. Make something in the workshop."));
    fill(choices,
      templatesOf(life),
      keys.length > 0 && panel("Abilities", keys.map((key) => keyOf(life, key))),
      panel("Supplies and passives", readied.map((each) => readiedOf(life, each))));
    return root;
  };
}
