// The numbers and words that float beside a fighter. Each can be clicked for the event behind it.

import { figure as written, titled } from "../kit/words.js";
import { CUE_S } from "./film.js";
import { brief } from "./gauges.js";
import { named } from "./moment.js";
import { clamp, easeOut } from "./pen.js";

const MOST_EACH = 4;
const MOST_IN_A_CELL = 2; // on one side of a token, or they would climb into the cell above
const MOST_IN_A_CROWD = 24;
const LIFTS = Array.from({ length: 24 }, (_, at) => 3 * at); // how far one may rise to clear a token or another number
const fading = (age) => clamp(4 * (1 - age), 0, 1);
const spoken = (code) => titled(code.toLowerCase());

// A refusal shows by whoever was refused, so a reason that lies with the target has to say so.
const OF_THE_TARGET = {
  DOWNED: "Target down", ABSENT: "Target absent", NOT_DOWN: "Target not down", NOT_WAITING: "Target already here",
  IMMUNE: "Target immune", RESISTED: "Target resisted", UNTARGETABLE: "Target hidden", FILTERED: "Target unsuited",
  ANCHORED: "Target anchored", CONTROL_LIMIT: "Target at its control limit", REVIVES_SPENT: "Target out of revives",
  NOT_INTERRUPTIBLE: "Target not interruptible",
};

function reasonOf({ at, note, source, target }, { actors }) {
  const isOwn = source == null || source === target || (note === "DOWNED" && actors[source].vitals.at(at)?.state !== "standing");
  return (!isOwn && OF_THE_TARGET[note]) || spoken(note);
}

const LOOKS = {
  hit: ({ amount, note }) => ({ text: amount ? `−${brief(amount)}` : "0", aside: note.replaceAll("_", " "), colour: "ink", size: 17 }),
  heal: ({ amount, note }) => ({ text: `+${brief(amount)}`, aside: note.replaceAll("_", " "), colour: "good", size: 16 }),
  barrier: ({ amount }) => ({ text: `+${brief(amount)}`, aside: "barrier", colour: "link", size: 14 }),
  word: ({ note }) => ({ text: spoken(note), colour: "soft", size: 13 }),
  refusal: (cue, film) => ({ text: `✕ ${reasonOf(cue, film)}`, colour: "doubt", size: 11 }),
};

/** A refusal shows by whoever was refused, and all else by its target. */
const bearerOf = ({ kind, source, target }) => (kind === "refusal" ? (source ?? target) : target);

/** By fighter, newest first. Folded amounts of one kind are added up, and folded words are dropped. */
function gathered(moment) {
  const lists = new Map();
  for (const cue of moment.cues.toReversed()) {
    if (!LOOKS[cue.kind] || (cue.folded && !cue.amount)) continue;
    const bearer = bearerOf(cue);
    const lostInTheCrowd = moment.crowded && !moment.isMarked(moment.byId[bearer]) && cue.event !== moment.marks.event;
    if (lostInTheCrowd && !cue.amount) continue;
    const list = lists.get(bearer) ?? lists.set(bearer, []).get(bearer);
    const sum = cue.folded && list.find(({ folded, kind }) => folded && kind === cue.kind);
    if (sum) Object.assign(sum, { amount: sum.amount + cue.amount, count: sum.count + 1 });
    else if (cue.folded) list.push({ ...cue, note: "", count: 1 });
    else if (cue.amount || !list.some(({ kind, note }) => kind === cue.kind && note === cue.note)) list.push(cue);
  }
  return lists;
}

function told(film, cue) {
  const { kind, source, subject, amount, note, count } = cue;
  if (count > 1) return `${written(amount)} from ${count} automatic effects`;
  const what = [source != null && named(film.actors[source].name), titled(subject)].filter(Boolean).join(": ");
  if (kind === "refusal") return `${what}\n${reasonOf(cue, film)}`;
  return `${what}\n${kind === "word" ? spoken(note) : `${titled(kind)} of ${written(amount)}`}`;
}

/** 1 for the right of a fighter and -1 for the left: away from the edge, from whoever stands close and from other words. */
function openSide(pen, { figures, layout, crowded }, { x, y, radius }) {
  const { box } = layout;
  if (x + radius > box.x + box.width - 60) return -1;
  if (!layout.scale || crowded || x - radius < box.x + 60) return 1;
  const close = figures.filter((other) => other.standing && Math.abs(other.x - x) < radius + 70 && Math.abs(other.y - y) < radius + 30);
  const away = close.reduce((sum, other) => sum + other.x - x, 0) > 0 ? -1 : 1;
  const isClear = (way) => pen.isFree(x + way * (radius * 1.2 + 55), y - 6, 96, 30);
  return isClear(away) || !isClear(-away) ? away : -away;
}

function column(pen, moment, figure, cues, way) {
  const [x, align] = [figure.x + way * (figure.radius * 1.2 + 7), way > 0 ? "left" : "right"];
  const isUnderACast = figure.cast && !moment.layout.scale; // a cell has no room over the label
  let floor = Infinity;
  for (const cue of cues) {
    const look = LOOKS[cue.kind](cue, moment.film);
    const size = cue.folded || moment.crowded ? 11 : figure.radius < 16 ? Math.min(look.size, 14) : look.size;
    const age = (moment.time - cue.at) / CUE_S;
    const style = { align, halo: true, alpha: fading(age) };
    const width = pen.measure(look.text, size, 700);
    const room = (way > 0 ? pen.width - x : x) - width - 8;
    const aside = !moment.crowded && look.aside && room > 30 && pen.fitted(look.aside, room, 10, 600);
    const whole = width + (aside ? pen.measure(aside, 10, 600) + 4 : 0);
    const rise = isUnderACast ? -6 : moment.still ? 0 : 18 * easeOut(age);
    const wanted = Math.min(figure.y + figure.radius * 0.3 - rise, floor - size / 2);
    const lifts = moment.crowded ? LIFTS.slice(0, 1) : LIFTS;
    const lift = lifts.find((by) => pen.claim(x + (way * whole) / 2, wanted - by, whole, size - 1));
    if (lift === undefined && cue.event !== moment.marks.event) continue;
    const y = wanted - (lift ?? 0);
    floor = y - size / 2 - 1;
    if (cue.event === moment.marks.event) {
      const frame = { fill: pen.colours.sunken, stroke: pen.colours.accent, width: 1.5 };
      pen.box(Math.min(x, x + way * whole) - 4, y - size / 2 - 2, whole + 8, size + 2, 5, frame);
    }
    pen.text(look.text, x, y, { ...style, size, weight: 700, fill: pen.colours[cue.folded && cue.kind === "hit" ? "soft" : look.colour] });
    if (aside) pen.text(aside, x + way * (width + 4), y + 1, { ...style, size: 10, weight: 600, fill: pen.colours.accent });
    const pick = { kind: cue.kind, event: cue.event, get text() { return told(moment.film, cue); } };
    pen.offer(pick, { x: x + way * 4, y, toX: x + way * (whole - 4), reach: size / 2 + 1 });
  }
}

/** What a fighter has just used, over its head. */
function deeds(pen, moment) {
  const latest = new Map(moment.cues.filter(({ kind }) => kind === "use").map((cue) => [cue.source, cue]));
  for (const [source, { at, event, subject }] of latest) {
    const figure = moment.byId[source];
    if (!figure?.standing || figure.cast || (moment.layout.scale && !moment.isMarked(figure) && source !== moment.turn)) continue;
    const [text, y] = [titled(subject), figure.y - figure.radius * 1.2 - (moment.layout.scale ? 16 : 8)];
    const half = pen.measure(text, 11, 600) / 2;
    if (moment.layout.scale && !pen.claim(figure.x, y, 2 * half, 12)) continue;
    pen.text(text, figure.x, y, { size: 11, weight: 600, fill: pen.colours.soft, halo: true, alpha: fading((moment.time - at) / CUE_S) });
    pen.offer({ kind: "use", event, text: `${figure.title} uses ${text}` }, { x: figure.x - half, y, toX: figure.x + half, reach: 6 });
  }
}

export function drawNumbers(pen, moment) {
  if (!moment.crowded) deeds(pen, moment);
  let left = MOST_IN_A_CROWD;
  for (const [id, cues] of gathered(moment)) {
    const figure = moment.byId[id];
    if (!figure) continue;
    const chosen = cues.filter(({ event }) => event === moment.marks.event);
    const most = !moment.crowded || moment.isMarked(figure) ? MOST_EACH : Number(left-- > 0);
    const kept = new Set([...cues.filter(({ folded }) => !folded).slice(0, most), ...chosen]);
    const [listed, way] = [cues.filter((cue) => kept.has(cue) || (cue.folded && most > 1)), openSide(pen, moment, figure)];
    const first = moment.layout.scale ? listed.length : MOST_IN_A_CELL;
    column(pen, moment, figure, listed.slice(0, first), way);
    column(pen, moment, figure, listed.slice(first), -way);
  }
}
