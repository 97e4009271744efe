// The two formations face to face, with a line from each fighter to its predicted first target.

import { button, withTip } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { figure } from "../../kit/words.js";
import { showFoe } from "./foes.js";
import { icon } from "./icons.js";
import { emblem } from "./parts.js";

const COLUMNS = { R: 1, F: 2, EF: 4, ER: 5 };
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A slot's column and lane. */
function spotOf(slot) {
  const [, rank, lane] = slot.match(/^(\D+)(\d+)$/);
  return [COLUMNS[rank], Number(lane)];
}

function areaOf(slots) {
  const span = (axis) => {
    const along = slots.map((slot) => spotOf(slot)[axis] + axis);
    return `${Math.min(...along)} / ${Math.max(...along) + 1}`;
  };
  return { "grid-column": span(0), "grid-row": span(1) };
}

/**
 * `editor` is absent where the formation cannot be changed. It has the `selected` recruit,
 * `select(name)` and `move(name, place, control)`. Without a `briefing` there is no enemy side.
 */
export function board(game, briefing, editor) {
  const { slots } = game.almanac;
  const battle = briefing?.battle;
  const guesses = battle?.first_targets ?? [];
  const cards = new Map();
  game.meet(battle?.foes ?? []);

  function card(name, side, lines, action, attributes) {
    const guess = guesses.find(({ unit }) => unit === name);
    const aim = guess && h("span.aim.clip", `→ ${guess.targets.map((each) => game.title(each)).join(" or ")}`);
    const made = button([lines, aim], action, { class: `card fighter ${side}`, "data-key": `fighter ${name}`, ...attributes });
    for (const event of ["pointerenter", "focus"]) made.addEventListener(event, () => stress(name));
    for (const event of ["pointerleave", "blur"]) made.addEventListener(event, () => stress(editor?.selected));
    cards.set(name, made);
    return guess && !editor ? withTip(made, () => reasons(game, guess)) : made;
  }

  function own(slot) {
    const fighter = ours(game, briefing).find((each) => each.slot === slot);
    const { name, detail, isRecruit } = fighter ?? {};
    const lines = fighter && h(".row", emblem(name), h(".grow", h("strong.clip", game.title(name)), h("span.soft.fine.clip", detail)));
    const isEditable = editor && isRecruit;
    const handles = isEditable && { "aria-pressed": name === editor.selected, ...movable(editor, name, slot, slots) };
    const isOpen = editor?.move && (!fighter || isRecruit);
    return h(".slot", { style: areaOf([slot]), ...(isOpen && dropping(editor, slot)) },
      fighter && card(name, "ours", lines, () => isEditable && editor.select(name), handles),
      h("span.code", slot),
      isOpen && name !== editor.selected && moveButton(game, editor, slot, name));
  }

  const present = battle?.foes.filter((foe) => !foe.arrives) ?? [];
  const foe = (each) =>
    h(".slot", { style: areaOf(each.slots) },
      card(each.name, each.arrives ? "theirs shadow" : "theirs",
        [h("strong.clip", each.arrives ? "Unseen" : game.title(each.name)), h("span.soft.fine.clip", `${figure(each.hp)} HP`),
          each.arrives && h("span.faint.fine.clip", game.prose(each.arrives))],
        () => showFoe(game, each)),
      h("span.code", each.slots.join(" ")));
  const taken = new Set(present.flatMap((each) => each.slots));
  const arrivals = battle?.foes.filter((each) => each.arrives && each.slots.length && !taken.has(each.slots[0]) && taken.add(each.slots[0]));
  const enemy = battle && [
    slots.filter((slot) => !taken.has(`E${slot}`)).map((slot) => h(".slot", { style: areaOf([`E${slot}`]) })),
    [...present, ...arrivals].filter((each) => each.slots.length).map(foe),
  ];

  const lines = h("svg:svg.lines-of-attack", { "aria-hidden": true });
  const ranks = [["Rear", 1], ["Front", 2], ...(battle ? [["Enemy front", 4], ["Enemy rear", 5]] : [])];
  const element = h(".board", { class: !battle && "alone", role: "group", "aria-label": "Formation" },
    ranks.map(([title, column]) => h("h3", { style: { "grid-area": `1 / ${column}` } }, title)), slots.map(own), enemy, lines);

  function stress(name) {
    const shown = guesses.filter(({ unit, targets }) => unit === name || targets.includes(name));
    const pairs = shown.flatMap(({ unit, targets }) => targets.map((target) => [cards.get(unit), cards.get(target)]));
    lines.replaceChildren(...pairs.filter(([from, to]) => from && to).map(([from, to]) => arrow(element, from, to)));
  }
  new ResizeObserver(() => stress(editor?.selected)).observe(element);
  return element;
}

/** In an encounter these are whoever would really fight, which may be guests or a lent company. */
function ours(game, briefing) {
  const { company, encounter, route } = game.view;
  const recruit = (name, slot) => {
    const { profession, level } = company.roster.find((each) => each.name === name);
    const health = route && route.health[name] < 100 ? `${route.health[name]}%` : level;
    return { name, slot, detail: `${game.title(profession)} ${health}`, isRecruit: true };
  };
  if (!encounter?.fighters.length || !briefing?.battle) return Object.entries(company.formation).map(([slot, name]) => recruit(name, slot));
  return encounter.fighters.filter(({ side }) => side === briefing.battle.side).map(({ name, slot, max_hp }) =>
    !encounter.branch && company.formation[slot] === name ? recruit(name, slot) : { name, slot, detail: `${figure(max_hp)} HP` });
}

function moveButton(game, editor, slot, occupant) {
  const label = occupant
    ? `Swap ${game.title(editor.selected)} with ${game.title(occupant)}`
    : `Move ${game.title(editor.selected)} to ${slot}`;
  return game.act(occupant ? icon("swap") : "Move here", (event) => editor.move(editor.selected, slot, event.currentTarget),
    { class: occupant ? "swap" : "quiet vacant", "aria-label": label, title: label, "data-key": `move ${slot}` });
}

/** A recruit's card can be dragged and, on the board, moved with the arrow keys. */
export function movable(editor, name, slot, slots = []) {
  function onkeydown(event) {
    if (!slot || event.altKey || !(event.key in ARROWS)) return;
    event.preventDefault();
    const wanted = spotOf(slot).map((along, axis) => along + ARROWS[event.key][axis]).join();
    const next = slots.find((each) => spotOf(each).join() === wanted);
    if (next) editor.move(name, next, event.currentTarget);
  }
  return editor.move && { draggable: "true", ondragstart: (event) => event.dataTransfer.setData("text/x-recruit", name), onkeydown };
}

export const dropping = (editor, place) => ({
  ondragover: (event) => event.dataTransfer.types.includes("text/x-recruit") && event.preventDefault(),
  ondrop: (event) => editor.move(event.dataTransfer.getData("text/x-recruit"), place, event.currentTarget),
});

function arrow(within, from, to) {
  const [frame, start, end] = [within, from, to].map((each) => each.getBoundingClientRect());
  const way = Math.sign(end.left - start.left) || 1;
  const point = (box, facing) => [(facing > 0 ? box.right : box.left) - frame.left, box.top + box.height / 2 - frame.top + 9 * way];
  const [[x1, y1], [x2, y2]] = [point(start, way), point(end, -way)];
  const bend = (x2 - x1) * 0.55;
  const d = `M${x1} ${y1}C${x1 + bend} ${y1} ${x2 - bend} ${y2} ${x2} ${y2}m${-7 * way} -5l${7 * way} 5l${-7 * way} 5`;
  return h("svg:path", { d, class: way > 0 ? "ours" : "theirs" });
}

/** A predicted first attack in words, with the score of each candidate. */
export function reasons(game, { ability, targets, time_s, scores }) {
  const scored = scores.filter(({ value }) => typeof value === "number");
  return h("div",
    h("p", h("strong", game.title(ability)), " on ", h("strong", targets.map((each) => game.title(each)).join(" or ")),
      `, at about ${time_s}s`),
    scored.length > 1 && h("p.soft.fine", `Scores: ${scored.map(({ label, value }) => `${game.title(label)} ${figure(value)}`).join(" · ")}`));
}
