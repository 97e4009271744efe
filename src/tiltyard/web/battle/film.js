// Footage, as lab/film/frames.py lays it out, indexed so that any moment is a few bisections away.

export const CUE_S = 1.1; // how long a cue shows
const MOST_AUTOMATIC = 3;
const ENDING_S = 1.5;

/** The last index whose value is at most `wanted`, or -1. */
export function bisect(values, wanted) {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (values[middle] <= wanted) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** Rows in order of time. */
class Track {
  times = [];
  rows = [];

  add(time, row) {
    this.times.push(time);
    this.rows.push(row);
  }

  indexAt(time) {
    return bisect(this.times, time);
  }

  at(time) {
    return this.rows[this.indexAt(time)];
  }

  /** Those that began in the `span` up to `time`. */
  recent(time, span) {
    return this.rows.slice(this.indexAt(time - span) + 1, this.indexAt(time) + 1);
  }
}

const areaOf = (row) => row && { onUser: row[0], near: row[1], far: row[2], arc: row[3] };
const statusOf = ([name, stacks, tone, aura]) => ({ name, stacks, tone, aura: areaOf(aura) });
const patchOf = ([name, x, y, radius, sort, side, whole]) => ({ name, x, y, radius, sort, side, whole });
const missileOf = ([event, name, source, target, begins, ends, flies, area, spot]) =>
  ({ event, name, source, target, begins, ends, flies, area: areaOf(area), spot });
const castOf = ([event, name, target, begins, ends, channel, telegraph, covers, area, spot]) =>
  ({ event, name, target, begins, ends, channel, telegraph, covers, area: areaOf(area), spot });

// Places stay as arrays, [x, y, width, height, facing]: there may be a million.
const READERS = {
  vitals: ([state, hp, maxHp, barrier]) => ({ state, hp, maxHp, barrier }),
  places: (place) => place,
  forms: (form) => form,
  statuses: (rows) => rows.map(statusOf),
  casts: (row) => row && castOf(row),
  aims: ([event, target, hostile]) => ({ event, target, hostile }),
};

export class Film {
  /** Each has a `name`, a `side` and a Track for each of READERS. */
  actors = [];
  frames = new Track();
  /** By the event that launched each. */
  missiles = new Map();
  /** Lists of [event, x, y]. */
  flights = new Track();
  patches = new Track();
  turns = new Track();
  cues = new Track();
  captions = new Track();
  /** The least and greatest x and y of any place. */
  extent = [Infinity, Infinity, -Infinity, -Infinity];
  until = 0;
  over = false;
  winner = null;
  #eventCounts = [];
  #running = new Map();

  constructor(scene) {
    this.scene = scene;
  }

  get seen() {
    return this.frames.rows.length;
  }

  /** In seconds. A finished film runs on a little, for its last blows to be seen. */
  get length() {
    return this.until + (this.over ? ENDING_S : 0);
  }

  add({ first, frames, until, over, winner }) {
    if (first > this.seen) return; // it answers a question about an earlier fight
    for (const frame of frames.slice(this.seen - first)) this.#addFrame(frame);
    if (until >= this.until) Object.assign(this, { until, over, winner });
  }

  #addFrame(frame) {
    const { at, step, time_s, events } = frame;
    this.frames.add(at, { at, step, time_s, events });
    this.#eventCounts.push(events);
    for (const [name, side] of frame.actors ?? []) {
      const tracks = Object.keys(READERS).map((sort) => [sort, new Track()]);
      this.actors.push({ id: this.actors.length, name, side, ...Object.fromEntries(tracks) });
    }
    for (const sort in READERS) for (const id in frame[sort]) this.actors[id][sort].add(at, READERS[sort](frame[sort][id]));
    for (const id in frame.places) this.#cover(frame.places[id]);
    for (const row of frame.launches ?? []) this.missiles.set(row[0], missileOf(row));
    if (frame.flights) this.flights.add(at, frame.flights);
    if (frame.patches) this.patches.add(at, frame.patches.map(patchOf));
    if (frame.turn != null) this.turns.add(at, frame.turn);
    for (const [event, text] of frame.captions ?? []) this.captions.add(at, { at, event, text });
    for (const [event, kind, source, target, subject, amount, note, automatic, area] of frame.cues ?? []) {
      const folded = automatic && !this.#hasRoom(source, subject, at);
      this.cues.add(at, { at, event, kind, source, target, subject, amount, note, automatic, folded, area: areaOf(area) });
    }
  }

  #cover([x, y]) {
    const [west, south, east, north] = this.extent;
    if (x < west || y < south || x > east || y > north) {
      this.extent = [Math.min(west, x), Math.min(south, y), Math.max(east, x), Math.max(north, y)];
    }
  }

  /** Only a few of a fighter's automatic effects show in full at once. The rest fold into one number. */
  #hasRoom(source, subject, at) {
    if (!this.#running.has(source)) this.#running.set(source, new Map());
    const running = this.#running.get(source);
    for (const [name, began] of running) if (began + CUE_S <= at) running.delete(name);
    if (!running.has(subject) && running.size >= MOST_AUTOMATIC) return false;
    running.set(subject, at);
    return true;
  }

  /** When the frame that holds an event shows. */
  timeOfEvent(number) {
    return this.frames.times[bisect(this.#eventCounts, number) + 1] ?? this.until;
  }

  /** The step, with a fraction in a game of steps. */
  stepAt(time) {
    return this.scene.in_rounds ? (this.frames.at(time)?.step ?? 0) : time / this.scene.step_s;
  }

  /** The time of the next step, or with -1 the one before. In turns, only steps with an event count. */
  stepFrom(time, way) {
    const { times } = this.frames;
    const { in_rounds, step_s } = this.scene;
    const next = in_rounds
      ? (times[way > 0 ? bisect(times, time) + 1 : bisect(times, time - 1e-6)] ?? way * Infinity)
      : (way > 0 ? Math.floor(time / step_s + 1e-4) + 1 : Math.ceil(time / step_s - 1e-4) - 1) * step_s;
    return Math.max(0, Math.min(this.length, Number(next.toFixed(6))));
  }

  /** "12.5s" or "Round 3". */
  clockAt(time) {
    if (this.scene.in_rounds) return `Round ${Math.max(1, this.frames.at(time)?.time_s ?? 0)}`;
    return `${Math.min(time, this.until).toFixed(this.scene.step_s < 0.1 ? 2 : 1)}s`;
  }
}
