// The words about the picture: each side's standing, the clock, captions and the tip by the pointer.

import { capitalised, titled } from "../kit/words.js";
import { clamp } from "./pen.js";

export const SCOREBOARD = 46;
export const CAPTIONS = 34;
const CAPTION_S = 3;

export const captionText = ({ text }) =>
  capitalised(text.replace(/ \([A-Z_]+\)/g, "").replace(/[_#]|(?<=\w)\.(?=[a-z])/gi, " "));

function standing(pen, { figures, scene }, side, left, width, mirrored) {
  const own = figures.filter((figure) => figure.side === side);
  const total = (key) => own.reduce((sum, figure) => sum + figure[key], 0);
  const from = (distance) => (mirrored ? left + width - distance : left + distance);
  const [near, far] = mirrored ? ["right", "left"] : ["left", "right"];
  const count = `${own.filter((figure) => figure.standing).length} standing`;
  const counted = width > 170;
  pen.emblem(side, from(6), 17, 5, { fill: pen.side(side) });
  const name = pen.fitted(titled(scene.sides[side]), width - (counted ? 95 : 20), 13, 650);
  pen.text(name, from(18), 17.5, { size: 13, weight: 650, align: near });
  if (counted) pen.text(count, from(width), 18, { size: 11, align: far, fill: pen.colours.faint });
  const filled = width * clamp(total("hp") / total("maxHp") || 0, 0, 1);
  pen.box(left, 29, width, 5, 2.5, { fill: pen.colours.line });
  pen.box(mirrored ? left + width - filled : left, 29, filled, 5, 2.5, { fill: pen.side(side) });
}

export function drawScoreboard(pen, moment) {
  const { film, time, scene } = moment;
  const [middle, clock, each] = [pen.width / 2, 62, Math.ceil(scene.sides.length / 2)];
  const width = Math.min(300, (middle - clock) / each - 16);
  pen.block(0, 0, pen.width, SCOREBOARD - 2, pen.colours.sunken);
  scene.sides.forEach((_, side) => {
    const mirrored = side >= each;
    const left = mirrored ? middle + clock + (side - each) * (width + 16) : middle - clock - width - (each - 1 - side) * (width + 16);
    standing(pen, moment, side, left, width, mirrored);
  });
  const ended = film.over && time >= film.until;
  pen.text(film.clockAt(time), middle, ended ? 15 : 24, { size: ended ? 13 : 16, weight: 650 });
  if (!ended) return;
  const verdict = pen.fitted(film.winner ? `Won by ${titled(film.winner)}` : "No winner", 2 * clock - 8, 11, 650);
  pen.text(verdict, middle, 31, { size: 11, weight: 650, fill: pen.colours.accent });
}

export function drawUniversal(pen, { universal }) {
  if (!universal.length) return;
  const text = pen.fitted(`Everyone: ${universal.map(titled).join(", ")}`, pen.width / 4, 11);
  pen.text(text, 12, pen.height - CAPTIONS / 2 - 2, { size: 11, align: "left", fill: pen.colours.faint, halo: true });
}

/** The latest caption, if it is still fresh. */
export const captionAt = ({ film, time }) => film.captions.recent(time, CAPTION_S).at(-1);

export function drawCaption(pen, moment) {
  const caption = captionAt(moment);
  if (!caption) return;
  const text = pen.fitted(captionText(caption), pen.width - 200, 13, 550);
  const [half, x, y] = [pen.measure(text, 13, 550) / 2, pen.width / 2, pen.height - CAPTIONS / 2 - 2];
  pen.box(x - half - 12, y - 12, 2 * half + 24, 24, 12, { fill: pen.colours.raised, stroke: pen.colours.line, alpha: 0.96 });
  pen.text(text, x, y + 0.5, { size: 13, weight: 550 });
  pen.offer({ kind: "caption", event: caption.event }, { x: x - half, y, toX: x + half, reach: 12 });
}

export function drawTip(pen, text, [x, y]) {
  const lines = text.split("\n").slice(0, 16);
  const [width, height] = [Math.max(...lines.map((line) => pen.measure(line, 12, 650))) + 20, lines.length * 17 + 12];
  const [left, top] = [x + width + 20 < pen.width ? x + 14 : x - width - 10, clamp(y + 14, 4, pen.height - height - 4)];
  pen.box(left, top, width, height, 6, { fill: pen.colours.raised, stroke: pen.colours.line });
  lines.forEach((line, at) => {
    pen.text(line, left + 10, top + 15 + 17 * at, { align: "left", weight: at ? 500 : 650, fill: at ? pen.colours.soft : pen.colours.ink });
  });
}
