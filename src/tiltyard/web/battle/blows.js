// What passes between the fighters: strikes, missiles, and the rings of a fall or an arrival.

import { titled } from "../kit/words.js";
import { clamp, easeOut, mix } from "./pen.js";
import { stretch } from "./threats.js";

const STRIKE_S = 0.35;
const RING_S = 0.6;
const SHORTEST_LOB_S = 0.2;
const MOST_STRIKES = 80;
const STRIKES = new Set(["hit", "heal", "barrier", "word"]);

function strike(pen, moment, cue, age) {
  const [from, to] = [moment.byId[cue.source], moment.byId[cue.target]];
  if (!to) return;
  const colour = cue.kind === "heal" ? pen.colours.good : pen.side(from?.side);
  const line = from && !cue.automatic && stretch(from, to);
  if (line) {
    const tail = mix(line.start, line.end, moment.still ? 0 : age * age);
    const half = moment.crowded ? 1 : 2.5;
    pen.path([line.at(tail), line.at(line.end, half), line.at(line.end, -half)], { fill: colour, alpha: 1 - age * 0.7 });
  }
  const spread = moment.still ? 5 : 3 + 9 * easeOut(age);
  if (moment.crowded || cue.kind === "word") return;
  pen.emblem(to.side, to.x, to.y, to.radius + spread, { stroke: colour, width: 2, alpha: 0.8 * (1 - age) });
}

function ring(pen, moment, cue, age) {
  const figure = moment.byId[cue.target];
  if (!figure) return;
  const spread = moment.still ? 0.4 : easeOut(cue.kind === "fall" ? age : 1 - age);
  pen.circle(figure.x, figure.y, figure.radius * (1.2 + spread), { stroke: pen.side(figure.side), width: 2.5, alpha: 1 - age });
}

/** The head and tail of a missile with a speed, which is a `share` of the way from one place to the next. */
function flown({ layout }, aim, place, next, share) {
  const [from, to] = [layout.locate(place), layout.locate(next)];
  const [x, y] = [mix(from[0], to[0], share), mix(from[1], to[1], share)];
  const back = 14 / (Math.hypot(aim.x - x, aim.y - y) || 1);
  return [[x, y], [x - (aim.x - x) * back, y - (aim.y - y) * back]];
}

/** The same for one that only has a delay. */
function lobbed(moment, aim, missile) {
  const user = moment.byId[missile.source];
  if (!user || user === aim || (missile.ends - missile.begins) * moment.scene.step_s < SHORTEST_LOB_S) return null;
  const rise = Math.hypot(aim.x - user.x, aim.y - user.y) * 0.5;
  const at = (share) => [mix(user.x, aim.x, share), mix(user.y, aim.y, share) - rise * share * (1 - share)];
  return [at(moment.progress(missile)), at(Math.max(0, moment.progress(missile) - 0.06))];
}

export function drawMissiles(pen, moment) {
  const { film: { flights, missiles, actors }, time, scene } = moment;
  const index = flights.indexAt(time);
  const later = new Map(flights.rows[index + 1]?.map(([event, ...place]) => [event, place]));
  const share = clamp(1 - ((flights.times[index + 1] ?? Infinity) - time) / scene.step_s, 0, 1);
  for (const [event, ...place] of flights.rows[index] ?? []) {
    const missile = missiles.get(event);
    const aim = moment.landing(missile);
    const points = aim && (missile.flies ? flown(moment, aim, place, later.get(event) ?? place, share) : lobbed(moment, aim, missile));
    if (!points || Math.hypot(points[0][0] - aim.x, points[0][1] - aim.y) < aim.radius) continue;
    const [[x, y], colour] = [points[0], pen.side(actors[missile.source]?.side)];
    pen.path(points, { stroke: colour, width: moment.crowded ? 1.5 : 3, alpha: 0.7 });
    if (!moment.crowded) pen.circle(x, y, 3.5, { fill: pen.colours.ink, stroke: colour, width: 1.5 });
    pen.offer({ kind: "missile", event, text: titled(missile.name) }, { x, y, reach: 7 });
  }
}

export function drawBlows(pen, moment) {
  const striking = moment.cues.filter(({ kind, at, folded }) => STRIKES.has(kind) && !folded && moment.time - at < STRIKE_S);
  for (const cue of striking.slice(-MOST_STRIKES)) strike(pen, moment, cue, (moment.time - cue.at) / STRIKE_S);
  for (const cue of moment.cues) {
    const age = (moment.time - cue.at) / RING_S;
    if ((cue.kind === "fall" || cue.kind === "rise") && age < 1) ring(pen, moment, cue, age);
  }
}
