// What lies under the fighters: auras, the areas of casts and missiles, and who is aiming at whom.

import { titled } from "../kit/words.js";
import { easeOut, TURN } from "./pen.js";

const BURST_S = 0.45;

/** Paint an area, out to a `share` of its depth. On tiles, distance makes squares. */
function paintArea(pen, { layout, scene }, area, user, aim, style, share = 1) {
  const centre = area.onUser ? user : aim;
  if (!centre || !layout.scale) return;
  const { context } = pen;
  const onTiles = scene.space === "tiles";
  const near = Math.max(0, area.near - (onTiles ? 0.5 : 0)) * layout.scale;
  const far = near + ((onTiles ? Math.floor(area.far) + 0.5 : area.far) * layout.scale - near) * share;
  if (far <= near) return;
  context.beginPath();
  if (onTiles && area.arc >= 360) {
    context.rect(centre.x - far, centre.y - far, 2 * far, 2 * far);
    if (near) context.rect(centre.x + near, centre.y - near, -2 * near, 2 * near);
  } else {
    const [ahead, half] = [(layout.down * centre.place[4] * TURN) / 360, (area.arc * TURN) / 720];
    context.arc(centre.x, centre.y, far, ahead - half, ahead + half);
    if (area.arc >= 360) context.moveTo(centre.x + near * Math.cos(ahead + half), centre.y + near * Math.sin(ahead + half));
    context.arc(centre.x, centre.y, near, ahead + half, ahead - half, true);
    context.closePath();
  }
  pen.paint(style);
}

/** An outline that fills as the blow comes nearer. */
function warn(pen, moment, coming, user, colour) {
  const aim = moment.landing(coming);
  paintArea(pen, moment, coming.area, user, aim, { fill: colour, tint: 0.08, stroke: colour, width: 1.5, dash: [7, 5], alpha: 0.85 });
  paintArea(pen, moment, coming.area, user, aim, { fill: colour, tint: 0.16 }, moment.progress(coming));
}

/** With no distances to draw, each that a cast would reach is ringed. */
function ringCovered(pen, moment, cast, colour) {
  const covered = cast.covers.length ? cast.covers.map((id) => moment.byId[id]) : [moment.landing(cast)];
  for (const { x, y, radius } of covered.filter(Boolean)) {
    const ring = (radius || 14) * 1.2 + 7;
    pen.circle(x, y, ring, { fill: colour, tint: 0.14, stroke: colour, dash: [4, 4], alpha: 0.8 });
    pen.circle(x, y, ring, { stroke: colour, width: 3 }, -TURN / 4, TURN * (moment.progress(cast) - 0.25));
  }
}

export function drawAreas(pen, moment) {
  for (const figure of moment.figures) {
    const { cast, side } = figure;
    for (const { aura, stacks } of figure.standing ? figure.statuses : []) {
      // A passive's aura is always up, and a field of them would hide what is happening.
      if (!aura || !(stacks || moment.isMarked(figure))) continue;
      const style = { fill: !moment.crowded && pen.side(side), tint: 0.15, stroke: pen.side(side), alpha: 0.4 };
      paintArea(pen, moment, aura, figure, figure, style);
    }
    const colour = cast?.telegraph ? pen.colours.bad : pen.side(side);
    if (cast?.area) warn(pen, moment, cast, figure, colour);
    else if (cast?.telegraph || cast?.covers.length) ringCovered(pen, moment, cast, colour);
  }
  for (const [event] of moment.film.flights.at(moment.time) ?? []) {
    const missile = moment.film.missiles.get(event);
    const user = moment.byId[missile.source];
    if (missile.area) warn(pen, moment, missile, user, pen.side(user?.side));
  }
  for (const { kind, at, area, source, target } of moment.cues) {
    const [age, user] = [(moment.time - at) / BURST_S, moment.byId[source]];
    if (kind !== "burst" || age >= 1 || !user) continue;
    const style = { fill: pen.side(user.side), tint: 0.3, stroke: pen.side(user.side), width: 2, alpha: 0.9 * (1 - age) };
    paintArea(pen, moment, area, user, moment.byId[target], style, moment.still ? 1 : 0.7 + 0.3 * easeOut(3 * age));
  }
}

/** The stretch between two tokens, set a little to one side so that a pair of them do not overlap. Null if they touch. */
export function stretch(from, to) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [start, end] = [from.radius * 1.2 + 3, length - to.radius * 1.2 - 4];
  if (end - start < 4) return null;
  const [alongX, alongY] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const at = (distance, aside = 0) =>
    [from.x + alongX * distance - alongY * (aside + 3), from.y + alongY * distance + alongX * (aside + 3)];
  return { start, end, at };
}

export function drawAims(pen, moment) {
  for (const figure of moment.figures) {
    const { cast, aim } = figure;
    const marked = moment.isMarked(figure);
    if (moment.crowded && !marked && !cast?.telegraph) continue;
    const aimed = cast && cast.target !== figure.id;
    const target = aimed ? moment.landing(cast) : moment.byId[aim?.target];
    const line = target && target.standing !== false && stretch(figure, target);
    if (!line) continue;
    const { start, end, at } = line;
    const event = aimed ? cast.event : aim.event;
    const strong = aimed || marked || event === moment.marks.event || event === moment.marks.hoveredEvent;
    const colour = aimed && cast.telegraph ? pen.colours.bad : pen.side(figure.side);
    const alpha = strong ? 0.85 : 0.26;
    const friendly = target.side === figure.side;
    pen.path([at(start), at(Math.max(start, end - 6))], { stroke: colour, width: strong ? 1.75 : 1.25, alpha, dash: friendly && [2, 5] });
    pen.path([at(end), at(end - 8, 4), at(end - 8, -4)], { fill: colour, alpha });
    const [[x, y], [toX, toY]] = [at(start), at(end)];
    const text = `${figure.title} ${aimed ? `aims ${titled(cast.name)} at` : "targets"} ${target.title ?? "the ground"}`;
    pen.offer({ kind: "aim", event, text }, { x, y, toX, toY, reach: 5 });
  }
}
