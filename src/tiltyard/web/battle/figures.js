// The fighters: a token each and, as far as there is room, health, name, statuses and cast.

import { figure as written, titled } from "../kit/words.js";
import { clamp, TURN } from "./pen.js";

const FLASH_S = 0.18;
const TONES = { helpful: ["good", "▲"], harmful: ["bad", "▼"], disabling: ["doubt", "■"] };
const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const PLAIN = [0, 1].map((digits) => new Intl.NumberFormat("en", { maximumFractionDigits: digits }));

/** An amount in a few characters. */
export const brief = (amount) => (amount >= 100_000 ? COMPACT : PLAIN[amount < 10 ? 1 : 0]).format(amount);

function initials(title) {
  const [first, ...rest] = title.split(" ");
  const last = rest.at(-1);
  return last ? first[0] + (/^\d+$/.test(last) ? last.slice(-2) : last[0].toUpperCase()) : first.slice(0, 2);
}

const shown = (statuses) => statuses.filter(({ stacks }) => stacks > 0);
const statusText = ({ name, stacks }) => titled(name) + (stacks > 1 ? ` ×${stacks}` : "");

/** All about a fighter, a line to a fact. */
export function described({ title, state, standing, hp, maxHp, barrier, statuses, cast }) {
  const health = standing ? `${written(hp)} of ${written(maxHp)} HP${barrier ? `, barrier ${written(barrier)}` : ""}` : titled(state);
  return [title, health, cast && `Casting ${titled(cast.name)}`, ...shown(statuses).map(statusText)].filter(Boolean).join("\n");
}

function token(pen, moment, figure, flash) {
  const { x, y, radius, side, alpha, standing } = figure;
  const { colours } = pen;
  const colour = pen.side(side);
  if (!standing) {
    const arm = radius * 0.3;
    if (radius > 7) pen.emblem(side, x, y, radius * 0.8, { stroke: colour, dash: [3, 4], alpha: 0.45 * alpha });
    for (const way of [-1, 1]) pen.path([[x - arm, y - way * arm], [x + arm, y + way * arm]], { stroke: colour, width: radius > 7 ? 2 : 1, alpha: 0.5 * alpha });
    return;
  }
  if (moment.scene.space === "plane" && !moment.crowded) {
    const ahead = (-figure.place[4] * TURN) / 360;
    pen.circle(x, y, radius * 1.2 + 3, { stroke: colour, width: 2, alpha: 0.8 }, ahead - 0.4, ahead + 0.4);
  }
  if (radius >= 20) pen.emblem(side, x, y, radius + 4, { fill: colour, tint: 0.16 });
  pen.emblem(side, x, y, radius, { fill: colour, stroke: radius > 6 && colours.sunken, width: 1.5 });
  if (flash) pen.emblem(side, x, y, radius, { fill: "#fff", tint: 0.6 * flash });
  if (figure.barrier) pen.emblem(side, x, y, radius + 2.5, { stroke: colours.ink, width: 1.5, alpha: 0.85 });
  const size = Math.round(clamp(radius * 0.75, 9, 22));
  if (radius >= 9) pen.text(initials(figure.title), x, y + 1, { size, weight: 700, fill: colours.sunken });
}

/** Brackets for the target or the selection, and a ring for the player or whoever has the turn. */
function marks(pen, { marks: { player, target, selected }, turn }, { id, name, x, y, radius }) {
  const reach = radius * 1.2 + 6;
  if (name === player || id === turn) pen.circle(x, y, reach, { stroke: id === turn ? pen.colours.accent : pen.colours.ink, width: 2, alpha: 0.9 });
  if (name !== target && name !== selected) return;
  for (const [across, down] of [[-1, -1], [1, -1], [1, 1], [-1, 1]]) {
    const [cornerX, cornerY] = [x + across * reach, y + down * (reach - 3)];
    pen.path([[cornerX - across * 6, cornerY], [cornerX, cornerY], [cornerX, cornerY - down * 6]], { stroke: pen.colours.ink, width: 2 });
  }
}

/** What was lost a moment ago stays lit, and a barrier is a stripe over the top. */
function healthBar(pen, { x, hp, hadHp, maxHp, barrier, side }, top, width, height) {
  const { colours } = pen;
  const [left, span] = [Math.round(x - width / 2), (amount) => width * clamp(amount / maxHp || 0, 0, 1)];
  pen.block(left - 1, top - 1, width + 2, height + 2, colours.sunken, 0.9);
  pen.block(left, top, width, height, colours.line);
  if (hadHp > hp) pen.block(left, top, span(hadHp), height, colours.ink, 0.55);
  pen.block(left, top, span(hp), height, pen.side(side));
  if (barrier) pen.block(left, top - 2, Math.max(2, span(barrier)), 2, colours.ink);
}

function chips(pen, { x, statuses }, top, room) {
  const all = shown(statuses).map((status) => ({ text: `${TONES[status.tone][1]} ${statusText(status)}`, tone: TONES[status.tone][0] }));
  const widthOf = (list) => list.reduce((sum, { text }) => sum + pen.measure(text, 10, 600) + 13, -3);
  let listed = all;
  for (let kept = all.length - 1; kept >= 1 && widthOf(listed) > room; kept--) {
    listed = [...all.slice(0, kept), { text: `+${all.length - kept}`, tone: "soft" }];
  }
  if (widthOf(listed) > room) return pips(pen, { x, statuses }, top + 4, room);
  let left = x - widthOf(listed) / 2;
  for (const { text, tone } of listed) {
    const width = pen.measure(text, 10, 600) + 10;
    pen.box(left, top, width, 15, 7, { fill: pen.colours.sunken, tint: 0.8 });
    pen.box(left, top, width, 15, 7, { fill: pen.colours[tone], tint: 0.16 });
    pen.text(text, left + width / 2, top + 8, { size: 10, weight: 600, fill: pen.colours[tone] });
    left += width + 3;
  }
}

/** Statuses with no room for their names: up for a help, down for a harm, square for one that disables. */
function pips(pen, { x, statuses }, top, room) {
  const listed = shown(statuses).slice(0, Math.max(2, Math.floor(room / 8)));
  listed.forEach(({ tone }, at) => {
    const [left, fill] = [x + (at - listed.length / 2) * 8 + 1, pen.colours[TONES[tone][0]]];
    const [base, tip] = tone === "helpful" ? [top + 6, top] : [top, top + 6];
    if (tone === "disabling") pen.block(left, top, 6, 6, fill);
    else pen.path([[left, base], [left + 6, base], [left + 3, tip]], { fill });
  });
}

function castBar(pen, moment, { x, cast }, top, room) {
  const colour = cast.telegraph ? pen.colours.bad : pen.colours.link;
  const text = pen.fitted((cast.telegraph ? "! " : "") + titled(cast.name), room - 12, 10, 650);
  const width = Math.max(56, pen.measure(text, 10, 650) + 14);
  const done = cast.channel ? 1 - moment.progress(cast) : moment.progress(cast);
  pen.box(x - width / 2, top, width, 16, 4, { fill: pen.colours.sunken, stroke: colour, alpha: 0.95 });
  pen.block(x - width / 2 + 1, top + 1, (width - 2) * done, 14, colour, 0.35);
  pen.text(text, x, top + 8.5, { size: 10, weight: 650 });
  pen.offer({ kind: "cast", event: cast.event, text: titled(cast.name) }, { x: x - width / 2 + 8, y: top + 8, toX: x + width / 2 - 8, reach: 8 });
}

/** In a cell of its own. */
function fullPlate(pen, moment, figure, room) {
  const { x, y, radius, standing, alpha } = figure;
  const [top, width] = [Math.round(y + radius * 1.2 + 6), Math.round(Math.min(room - 22, 140))];
  const health = standing && width > 84 ? brief(figure.hp) : "";
  const name = pen.fitted(figure.title, width - (health ? pen.measure(health, 11) + 6 : 0), 12, 600);
  const style = { size: 12, weight: 600, fill: standing ? pen.colours.ink : pen.colours.faint, alpha };
  if (health) pen.text(health, x + width / 2, top + 7, { size: 11, align: "right", fill: pen.colours.soft });
  pen.text(name, health ? x - width / 2 : x, top + 7, { ...style, align: health ? "left" : "center" });
  if (!standing) return;
  healthBar(pen, figure, top + 17, width, 5);
  chips(pen, figure, top + 26, room - 10);
  if (figure.cast) castBar(pen, moment, figure, y - radius * 1.2 - 12, room - 8);
}

/** Among others, who may stand close. A name is written only where it covers no other. */
function smallPlate(pen, moment, figure, taken) {
  const { x, y, radius, cast } = figure;
  const marked = moment.isMarked(figure);
  const [width, height] = [Math.round(clamp(radius * 2.4, 10, 60)), radius >= 9 ? 4 : 2];
  const top = Math.round(y + radius * (moment.scene.space === "tiles" ? 1.1 : 1.2) + 3);
  if (!moment.crowded || figure.hp < figure.maxHp || figure.barrier) healthBar(pen, figure, top, width, height);
  const claim = (middle, across) => {
    const free = !taken.some(([otherX, otherY, other]) => Math.abs(otherX - x) < (other + across) / 2 && Math.abs(otherY - middle) < 14);
    return free && taken.push([x, middle, across]);
  };
  const detailed = marked || (!moment.crowded && radius >= 9);
  if (cast) {
    const long = (cast.ends - cast.begins) * moment.scene.step_s >= 0.45 || cast.telegraph;
    if (detailed && long && claim(y - radius * 1.2 - 14, 80)) castBar(pen, moment, figure, y - radius * 1.2 - 22, 150);
    else pen.circle(x, y, radius * 1.2 + 1, { stroke: pen.colours.ink, width: 1.5, alpha: 0.8 }, -TURN / 4, TURN * (moment.progress(cast) - 0.25));
  }
  const named = detailed && moment.marks.names && claim(top + 13, pen.measure(figure.title, 11, 600) + 4);
  if (named) pen.text(figure.title, x, top + 13, { size: 11, weight: 600, halo: true });
  if (named && figure.statuses.length && claim(top + 28, 130)) chips(pen, figure, top + 21, 130);
  else if (radius >= 6) pips(pen, figure, y - radius * 1.2 - 8, width);
}

export function drawFigures(pen, moment) {
  const flashes = new Map();
  for (const { kind, at, target, folded } of moment.still ? [] : moment.cues) {
    if (kind === "hit" && !folded && moment.time - at < FLASH_S) flashes.set(target, 1 - (moment.time - at) / FLASH_S);
  }
  const [across, down] = moment.layout.room;
  const inCells = !moment.layout.scale && across >= 60 && down > 84;
  const standing = moment.figures.filter((figure) => figure.standing);
  for (const figure of [...moment.figures.filter((each) => !each.standing), ...standing]) {
    token(pen, moment, figure, flashes.get(figure.id));
    marks(pen, moment, figure);
    pen.offer({ kind: "unit", unit: figure.name }, { x: figure.x, y: figure.y, reach: Math.max(figure.radius * 1.2, 8) });
  }
  if (inCells) return moment.figures.forEach((figure) => fullPlate(pen, moment, figure, across));
  const taken = moment.crowded ? [] : standing.map(({ x, y, radius }) => [x, y, 2 * radius]);
  for (const figure of standing.sort((a, b) => moment.isMarked(b) - moment.isMarked(a))) smallPlate(pen, moment, figure, taken);
}
