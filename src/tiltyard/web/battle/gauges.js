// What is written about a fighter, wherever it is shown: health, statuses and cast.

import { figure as written, titled } from "../kit/words.js";
import { clamp } from "./pen.js";

const TONES = { disabling: ["doubt", "■"], harmful: ["bad", "▼"], helpful: ["good", "▲"] };
const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const SMALL = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });
const WHOLE = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });

/** An amount in a few characters. */
export const brief = (amount) => (amount >= 100_000 ? COMPACT : amount < 10 ? SMALL : WHOLE).format(amount);

const shown = (statuses) => statuses.filter(({ stacks }) => stacks > 0);
const gravestFirst = (statuses) => Object.keys(TONES).flatMap((tone) => shown(statuses).filter((status) => status.tone === tone));
const statusText = ({ name, stacks }) => titled(name) + (stacks > 1 ? ` ×${stacks}` : "");

/** All about a fighter, a line to a fact. */
export function described({ title, state, standing, hp, maxHp, barrier, statuses, cast }) {
  const health = standing ? `${written(hp)} of ${written(maxHp)} HP${barrier ? `, barrier ${written(barrier)}` : ""}` : titled(state);
  return [title, health, cast && `Casting ${titled(cast.name)}`, ...shown(statuses).map(statusText)].filter(Boolean).join("\n");
}

/** What was lost a moment ago stays lit, and a barrier is a stripe over the top. */
export function healthBar(pen, { x, hp, hadHp, maxHp, barrier, side }, top, width, height) {
  const { colours } = pen;
  const [left, span] = [Math.round(x - width / 2), (amount) => width * clamp(amount / maxHp || 0, 0, 1)];
  pen.block(left - 1, top - 1, width + 2, height + 2, colours.sunken, 0.9);
  pen.block(left, top, width, height, colours.line);
  if (hadHp > hp) pen.block(left, top, span(hadHp), height, colours.ink, 0.55);
  pen.block(left, top, span(hp), height, pen.side(side));
  if (barrier) pen.block(left, top - 2, Math.max(2, span(barrier)), 2, colours.ink);
}

export function nameAndHealth(pen, figure, top, width) {
  const health = brief(figure.hp);
  const name = pen.fitted(figure.title, width - pen.measure(health, 11) - 6, 12, 600);
  pen.text(name, figure.x - width / 2, top + 7, { size: 12, weight: 600, align: "left", halo: true });
  pen.text(health, figure.x + width / 2, top + 7, { size: 11, align: "right", fill: pen.colours.soft, halo: true });
  healthBar(pen, figure, top + 17, width, 5);
}

const chipsOf = (statuses) =>
  gravestFirst(statuses).map((status) => ({ text: `${TONES[status.tone][1]} ${statusText(status)}`, tone: TONES[status.tone][0] }));
const rowWidth = (pen, row) => row.reduce((sum, { text }) => sum + pen.measure(text, 10, 600) + 13, -3);

export const chipsWidth = (pen, { statuses }) => rowWidth(pen, chipsOf(statuses));

/** By name, as many as fit. They are centred on the fighter unless they start from `left`. */
export function chips(pen, { x, statuses }, top, room, left) {
  const all = chipsOf(statuses);
  let listed = all;
  for (let kept = all.length - 1; kept >= 1 && rowWidth(pen, listed) > room; kept--) {
    listed = [...all.slice(0, kept), { text: `+${all.length - kept}`, tone: "soft" }];
  }
  if (rowWidth(pen, listed) > room) return pips(pen, { x, statuses }, top + 4, room);
  left ??= x - rowWidth(pen, listed) / 2;
  for (const { text, tone } of listed) {
    const width = pen.measure(text, 10, 600) + 10;
    pen.box(left, top, width, 15, 7, { fill: pen.colours.sunken, tint: 0.8 });
    pen.box(left, top, width, 15, 7, { fill: pen.colours[tone], tint: 0.16 });
    pen.text(text, left + width / 2, top + 8, { size: 10, weight: 600, fill: pen.colours[tone] });
    left += width + 3;
  }
}

/** Statuses with no room for their names: up for a help, down for a harm, square for one that disables. */
export function pips(pen, { x, statuses }, top, room) {
  const listed = gravestFirst(statuses).slice(0, Math.max(2, Math.floor(room / 8)));
  listed.forEach(({ tone }, at) => {
    const [left, fill] = [x + (at - listed.length / 2) * 8 + 1, pen.colours[TONES[tone][0]]];
    const [base, tip] = tone === "helpful" ? [top + 6, top] : [top, top + 6];
    if (tone === "disabling") pen.block(left, top, 6, 6, fill);
    else pen.path([[left, base], [left + 6, base], [left + 3, tip]], { fill });
  });
}

const castText = (pen, cast, room) => pen.fitted((cast.telegraph ? "! " : "") + titled(cast.name), room - 12, 10, 650);

export const castWidth = (pen, cast, room) => Math.max(56, pen.measure(castText(pen, cast, room), 10, 650) + 14);

export function castBar(pen, moment, { x, cast }, top, room) {
  const colour = cast.telegraph ? pen.colours.bad : pen.colours.link;
  const [text, width] = [castText(pen, cast, room), castWidth(pen, cast, room)];
  const done = cast.channel ? 1 - moment.progress(cast) : moment.progress(cast);
  pen.box(x - width / 2, top, width, 16, 4, { fill: pen.colours.sunken, stroke: colour, alpha: 0.95 });
  pen.block(x - width / 2 + 1, top + 1, (width - 2) * done, 14, colour, 0.35);
  pen.text(text, x, top + 8.5, { size: 10, weight: 650 });
  const pick = { kind: "cast", event: cast.event, text: titled(cast.name) };
  pen.offer(pick, { x: x - width / 2 + 8, y: top + 8, toX: x + width / 2 - 8, reach: 8 });
}
