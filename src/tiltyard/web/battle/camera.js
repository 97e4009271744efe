// Which part of a plane, or of a map of tiles, is in the picture.

import { clamp, mix } from "./pen.js";

const SMALL_MAP = 32; // metres: a live fight on a map this small shows all of it
const LEAST_SPAN = 9;
const NEAR = 12; // metres: whoever is this close to a player is kept in the picture
const SLACK = 3; // metres that they may move before it has to follow
const AROUND = [-2, -1, 0, 1, 2]; // seconds
const MOST_ZOOM = 12;

export class Camera {
  #zoom = 1;
  #offset = [0, 0];
  #shot;
  #crowds = [];
  #held;
  /** Whether the last shot had caught up with the one wanted. */
  settled = true;

  reset() {
    [this.#zoom, this.#offset] = [1, [0, 0]];
  }

  zoom(factor) {
    this.#zoom = clamp(this.#zoom * factor, 1 / MOST_ZOOM, MOST_ZOOM);
  }

  /** By this much of the ground. */
  pan(x, y) {
    this.#offset = [this.#offset[0] + x, this.#offset[1] + y];
  }

  /** `{x, y, scale}`, a `share` of the way from the last shot. Zoomed in, it keeps to the place `followed`. */
  shoot(film, box, { time, live, still, followed, marks, share }) {
    const [west, south, east, north] = padded(film.scene, this.#subject(film, time, live, still, marks), live);
    const [width, height] = film.scene.size;
    const fits = Math.min(box.width / (east - west), box.height / (north - south));
    const whole = Math.min(box.width / (width || 1), box.height / (height || 1));
    this.#zoom = Math.max(this.#zoom, Math.min(1, whole / fits));
    const pull = followed ? clamp(2 * (this.#zoom - 1), 0, 1) : 0;
    const middle = [mix((west + east) / 2, followed?.[0] ?? 0, pull), mix((south + north) / 2, followed?.[1] ?? 0, pull)];
    this.#offset = this.#offset.map((offset, axis) => clamp(offset, -middle[axis], film.scene.size[axis] - middle[axis]));
    const wanted = { x: middle[0] + this.#offset[0], y: middle[1] + this.#offset[1], scale: fits * this.#zoom };
    const last = this.#shot ?? wanted;
    const apart = Math.hypot(wanted.x - last.x, wanted.y - last.y) * wanted.scale + 500 * Math.abs(wanted.scale / last.scale - 1);
    this.settled = apart < 0.5 || share >= 1;
    const eased = (key) => mix(last[key], wanted[key], share);
    return (this.#shot = this.settled ? wanted : { x: eased("x"), y: eased("y"), scale: eased("scale") });
  }

  /** A player aims with the mouse, so a live picture holds steady. A finished one keeps close to the action. */
  #subject(film, time, live, still, marks) {
    const { scene, extent } = film;
    if (extent[0] > extent[2] || (live && Math.max(...scene.size) <= SMALL_MAP)) return [0, 0, ...scene.size];
    if (live) return this.#hold(surroundings(film, time, marks)) ?? extent;
    if (still) return extent;
    const crowd = (second) => (this.#crowds[second] ??= crowdAt(film, second));
    const near = (second) => union(AROUND.map((off) => crowd(Math.max(0, second + off))));
    // A mean of overlapping spans drifts rather than jumps, and each of them holds the present.
    const [second, share] = [Math.floor(time), time % 1];
    const spans = [-1, 0, 1, 2].map((off) => near(second + off));
    return spans[0].map((_, edge) => (spans[0][edge] * (1 - share) + spans[1][edge] + spans[2][edge] + spans[3][edge] * share) / 3);
  }

  /** The frame stays put for as long as it holds the ground wanted, and is not far too large for it. */
  #hold(wanted) {
    if (!wanted) return null;
    const slack = Math.max(SLACK, 0.2 * spanOf(wanted));
    const loose = wanted.map((edge, at) => edge + (at < 2 ? -slack : slack));
    const holds = this.#held?.every((edge, at) => (at < 2 ? edge <= wanted[at] : edge >= wanted[at]));
    if (!holds || spanOf(this.#held) > 1.8 * spanOf(loose)) this.#held = loose;
    return this.#held;
  }
}

const union = (boxes) => [Math.min, Math.min, Math.max, Math.max].map((pick, edge) => pick(...boxes.map((box) => box[edge])));

const spanOf = ([west, south, east, north]) => Math.max(east - west, north - south);

/** The ground that has the player, its target, whoever aims at it and whoever is near. Null unless a player stands. */
function surroundings({ actors }, time, { player, target }) {
  const standing = actors.filter(({ vitals, places }) => vitals.at(time)?.state === "standing" && places.at(time));
  const own = standing.find(({ name }) => name === player);
  if (!own) return null;
  const [ownX, ownY] = own.places.at(time);
  const matters = ({ name, aims }, [x, y]) => name === target || aims.at(time)?.target === own.id || Math.hypot(x - ownX, y - ownY) <= NEAR;
  const places = standing.filter((actor) => matters(actor, actor.places.at(time))).map((actor) => actor.places.at(time));
  return union(places.map(([x, y]) => [x, y, x, y]));
}

/** West, south, east and north of those who stand at a whole second. */
function crowdAt({ actors, extent }, second) {
  const standing = actors.filter(({ vitals }) => vitals.at(second)?.state === "standing").map(({ places }) => places.at(second));
  const points = standing.filter(Boolean).map(([x, y]) => [x, y, x, y]);
  return points.length ? union(points) : extent;
}

/** Some ground, with a margin that stops just past the edge of the map. */
function padded({ space, size }, [west, south, east, north], live) {
  const span = (low, high, length) => {
    const [least, most] = space === "tiles" ? [-0.7, length - 0.3] : [-1 - 0.04 * (high - low), length + 1 + 0.04 * (high - low)];
    const margin = Math.max((LEAST_SPAN - (high - low)) / 2, live ? 4 : 1.5, 0.12 * (high - low));
    return [Math.max(low - margin, least), Math.min(high + margin, most)];
  };
  const [across, up] = [span(west, east, size[0]), span(south, north, size[1])];
  return [across[0], up[0], across[1], up[1]];
}
