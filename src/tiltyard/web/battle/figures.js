// The fighters: a token each and, as far as there is room, health, name, statuses and cast.

import { brief, castBar, castWidth, chips, chipsWidth, healthBar, nameAndHealth, pips } from "./gauges.js";
import { clamp, TURN } from "./pen.js";

const FLASH_S = 0.18;

function initials(title) {
  const [first, ...rest] = title.split(" ");
  const last = rest.at(-1);
  return last ? first[0] + (/^\d+$/.test(last) ? last.slice(-2) : last[0].toUpperCase()) : first.slice(0, 2);
}

function token(pen, moment, figure, flash) {
  const { x, y, radius, side, alpha, standing } = figure;
  const { colours } = pen;
  const colour = pen.side(side);
  if (!standing) {
    const arm = radius * 0.3;
    if (radius > 7) pen.emblem(side, x, y, radius * 0.8, { stroke: colour, dash: [3, 4], alpha: 0.45 * alpha });
    const cross = { stroke: colour, width: radius > 7 ? 2 : 1, alpha: 0.5 * alpha };
    for (const way of [-1, 1]) pen.path([[x - arm, y - way * arm], [x + arm, y + way * arm]], cross);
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
  const size = Math.round(clamp(radius * 0.7, 9, 20));
  if (radius >= 9 && !moment.crowded) pen.text(initials(figure.title), x, y + 1, { size, weight: 700, fill: colours.sunken });
}

/** Brackets for the target or the selection, and a ring for the player or whoever has the turn. */
function marks(pen, { marks: { player, target, selected }, turn }, { id, name, x, y, radius }) {
  const reach = radius * 1.2 + 6;
  if (name === player || id === turn) pen.circle(x, y, reach, { stroke: pen.colours[id === turn ? "accent" : "ink"], width: 2 });
  if (name !== target && name !== selected) return;
  for (const [across, down] of [[-1, -1], [1, -1], [1, 1], [-1, 1]]) {
    const [cornerX, cornerY] = [x + across * reach, y + down * (reach - 3)];
    pen.path([[cornerX - across * 6, cornerY], [cornerX, cornerY], [cornerX, cornerY - down * 6]], { stroke: pen.colours.ink, width: 2 });
  }
}

/** In a cell of its own. */
function fullPlate(pen, moment, figure, room) {
  const { x, y, radius, standing, alpha } = figure;
  const [top, narrow] = [Math.round(y + radius * 1.2 + 8), room < 120];
  const width = Math.round(Math.min(room - 20, 150));
  if (standing && !narrow) nameAndHealth(pen, figure, top, width);
  else {
    const [size, fill] = [narrow ? 10 : 12, standing ? pen.colours.ink : pen.colours.faint];
    pen.text(pen.fitted(figure.title, room - 10, size, 600), x, top + 7, { size, weight: 600, fill, alpha });
  }
  if (!standing) return;
  if (narrow) {
    healthBar(pen, figure, top + 17, width, 5);
    pen.text(brief(figure.hp), x, top + 32, { size: 11, fill: pen.colours.soft });
  }
  chips(pen, figure, top + (narrow ? 41 : 26), room - 10);
  if (figure.cast) castBar(pen, moment, figure, y - radius * 1.2 - 14, room - 8);
}

/** Among others, who may stand close. Words are written only where they cover no token and no other words. */
function smallPlate(pen, moment, figure) {
  const { x, y, radius, cast } = figure;
  const [width, height] = [Math.round(clamp(radius * 2.2, 10, 60)), radius >= 9 ? 4 : 2];
  const [top, head] = [Math.round(y + radius * (moment.scene.space === "tiles" ? 1.1 : 1.2) + 3), y - radius * 1.2];
  if (!moment.crowded || figure.hp < figure.maxHp || figure.barrier) healthBar(pen, figure, top, width, height);
  const detailed = moment.isMarked(figure) || (!moment.crowded && radius >= 9);
  if (cast) {
    const long = (cast.ends - cast.begins) * moment.scene.step_s >= 0.45 || cast.telegraph;
    const swept = TURN * (moment.progress(cast) - 0.25);
    if (detailed && long && pen.claim(x, head - 18, castWidth(pen, cast, 150), 16)) castBar(pen, moment, figure, head - 26, 150);
    else pen.circle(x, y, radius * 1.2 + 1, { stroke: pen.colours.ink, width: 1.5, alpha: 0.8 }, -TURN / 4, swept);
  }
  const named = detailed && moment.marks.names && pen.claim(x, top + 13, pen.measure(figure.title, 11, 600) + 4, 12);
  if (named) pen.text(figure.title, x, top + 13, { size: 11, weight: 600, halo: true });
  if (moment.layout.rosters) return;
  if (named && figure.statuses.some(({ stacks }) => stacks > 0) && pen.claim(x, top + 28, Math.min(130, chipsWidth(pen, figure)), 15)) chips(pen, figure, top + 21, 130);
  else if (radius >= 6) pips(pen, { x, statuses: figure.statuses.filter(({ tone }) => detailed || tone !== "helpful") }, head - 8, width);
}

/** The camera keeps to a player, so whoever is out of the picture leaves a small mark at its edge. */
function beyondTheEdge(pen, { crowded }, { x, y, radius, side }) {
  const isOut = x < -radius || y < -radius || x > pen.width + radius || y > pen.height + radius;
  if (isOut && !crowded) pen.emblem(side, clamp(x, 9, pen.width - 9), clamp(y, 9, pen.height - 9), 4.5, { fill: pen.side(side), tint: 0.7 });
}

export function drawFigures(pen, moment) {
  const flashes = new Map();
  for (const { kind, at, target, automatic } of moment.still ? [] : moment.cues) {
    if (kind === "hit" && !automatic && moment.time - at < FLASH_S) flashes.set(target, 1 - (moment.time - at) / FLASH_S);
  }
  const [across, down] = moment.layout.room;
  const inCells = !moment.layout.scale && across >= 60 && down > 84;
  const standing = moment.figures.filter((figure) => figure.standing);
  for (const figure of [...moment.figures.filter((each) => !each.standing), ...standing]) {
    token(pen, moment, figure, flashes.get(figure.id));
    marks(pen, moment, figure);
    pen.offer({ kind: "unit", unit: figure.name }, { x: figure.x, y: figure.y, reach: Math.max(figure.radius * 1.2, 8) });
  }
  pen.vacate(); // a fighter matters more than the name of the ground under it
  // With its health bar, which on the ground hangs just under it.
  if (!moment.crowded) for (const { x, y, radius } of standing) pen.occupy(x, y + 4, 2.2 * radius, 2.2 * radius + 8);
  if (inCells) return moment.figures.forEach((figure) => fullPlate(pen, moment, figure, across));
  if (moment.marks.player) standing.forEach((figure) => beyondTheEdge(pen, moment, figure));
  for (const figure of standing.sort((a, b) => moment.isMarked(b) - moment.isMarked(a))) smallPlate(pen, moment, figure);
}
