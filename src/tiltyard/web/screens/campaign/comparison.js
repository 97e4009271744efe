// What would change if a recruit wore another item. It never says which is better.

import { badge, button, notice, select, table } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { figure, signed } from "../../kit/words.js";
import { facts, sheetOf, tags, wareLine, wareName } from "./parts.js";

const TOPICS = {
  attributes: "Attributes", derived: "Stats", timing: "Timing", targets: "Reach", chances: "Chances",
  resources: "Resources", effects: "Effects", first_targets: "First targets", protection: "Protection",
};

const rounded = (value) => figure(value, Math.abs(value) < 1 ? 3 : 2);

export function comparisonOf(game, found) {
  if (found.refused) return notice(found.refused, "doubt");
  const { recruit, worn, offered, against } = found;
  const worded = (own) => game.prose([own].flat().join(", ")).replace(" - ", "\u2060–\u2060"); // a range stays on one line
  const value = (own) => (own == null ? "–" : typeof own === "number" ? rounded(own) : worded(own) || "–");
  const row = ({ subject, measure, before, after, delta }) => [
    [subject !== recruit && `${game.title(subject)}: `, subject === recruit ? game.title(measure) : measure.replaceAll("_", " ")],
    value(before), value(after),
    h("strong", delta ? signed(rounded(delta), delta) : ""),
  ];
  const changed = Object.keys(TOPICS).filter((topic) => found[topic].length);
  const tables = changed.map((topic) => table([TOPICS[topic], "Now", "Then", "Change"], found[topic].map(row)));
  const uniques = (listed) => listed.map((each) => `${game.title(each.item)} on ${game.title(each.recruit)}`).join(", ");
  return h(".stack.snug",
    h(".columns",
      h(".stack.tight", h("h3", `${game.title(found.slot)} now`), worn ? wareLine(game, worn) : h("p.faint", "Nothing")),
      h(".stack.tight", h("h3", "Instead"), wareLine(game, offered))),
    tables.length ? h(".changes", tables) : h("p.soft", "No figure would change."),
    facts([
      ["Tags gained", tags(game, found.tags_gained)],
      ["Tags lost", tags(game, found.tags_lost)],
      ["Would lie dormant", uniques(found.dormant)],
      ["Would wake", uniques(found.woken)],
      ["Taken from", offered.wearer && offered.wearer !== recruit && game.title(offered.wearer)],
    ]),
    h("p.faint.fine", against
      ? `Worked out at ${found.stands}, against ${game.title(against)}.`
      : "No battle has been seen yet, so targets and chances are left out."));
}

/** Shows the latest comparison asked for, and a button to go through with it. */
function fittingRoom(game, close) {
  const element = h(".stack.grow");
  let latest;
  async function show(recruit, piece, slot) {
    const isOwned = "id" in piece;
    const what = isOwned ? { piece: piece.id } : { ware: { item: piece.name, band: piece.band } };
    const node = game.view.where === "fork" ? game.chosen.against : null;
    const asked = (latest = game.ask("compare", { recruit, ...what, worn_as: slot, node }));
    const found = await asked;
    if (asked !== latest) return;
    const isCached = game.view.route?.cache.pieces.some(({ id }) => id === piece.id);
    async function equip(event) {
      if (await game.do({ do: "equip", recruit, slot: found.slot, piece: piece.id }, event.currentTarget)) close();
    }
    const disabled = isCached || Boolean(found.refused) || !game.can("equip");
    fill(element,
      h(".scroll.grow", comparisonOf(game, found)),
      isOwned && h(".row", h("span.why.grow", isCached && "It is in the cache, and can be worn once it has been banked."),
        game.act(`Equip ${game.title(recruit)}`, equip, { class: "primary", disabled })));
  }
  return { element, show };
}

/** One piece, or a row of the catalogue, on whomever you choose. */
export function showComparison(game, piece) {
  const room = fittingRoom(game, () => box.close());
  const others = game.present.filter(({ name }) => name !== piece.wearer);
  const options = others.map(({ name, profession }) => [name, `${game.title(name)}, ${game.title(profession)}`]);
  const box = sheetOf(`Try on ${wareName(game, piece)}`, 760,
    h("label.row", "On", select(options, others[0].name, (name) => room.show(name, piece))),
    h(".fitting-room", room.element));
  return room.show(others[0].name, piece);
}

/** One recruit's slot, with any of the pieces that fit it. */
export function showWardrobe(game, recruit, slot, pieces) {
  const room = fittingRoom(game, () => box.close());
  function pick(piece) {
    cards.forEach((card, at) => (card.ariaPressed = pieces[at] === piece));
    return room.show(recruit, piece, slot);
  }
  const cards = pieces.map((piece) =>
    button(h(".row", h("strong.clip.grow", wareName(game, piece)), piece.wearer && badge(game.title(piece.wearer), "good"),
      badge(`Band ${piece.band}`)),
      () => pick(piece), { class: "card" }));
  const box = sheetOf(`${game.title(recruit)}: ${game.title(slot)}`, 1020,
    h(".fitting-room", h(".scroll.stack.tight.rack", cards), room.element));
  return pick(pieces[0]);
}
