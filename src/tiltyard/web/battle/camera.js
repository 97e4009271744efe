// Which part of a plane, or of a map of tiles, is in the picture.

import { clamp, mix } from "./pen.js";

const SMALL_PLANE = 60; // metres: a live fight on one this small shows all of it
const LEAST_SPAN = 16;
const MOST_ZOOM = 12;

export class Camera {
  #zoom = 1;
  #offset = [0, 0];
  #shot;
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
  shoot(film, box, { live, followed, share }) {
    const [west, south, east, north] = framed(film, live);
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
}

/** West, south, east and north: wherever anyone has been, with a margin. */
function framed({ scene, extent }, live) {
  const [width, height] = scene.size;
  if (scene.space === "tiles") return [-0.6, -0.6, width - 0.4, height - 0.4];
  const whole = (live && Math.max(width, height) <= SMALL_PLANE) || extent[0] > extent[2];
  const [west, south, east, north] = whole ? [0, 0, width, height] : extent;
  const span = (low, high, size) => {
    const edge = 1 + 0.04 * (high - low);
    const margin = Math.max((LEAST_SPAN - (high - low)) / 2, live ? 10 : 2, 0.08 * (high - low));
    return [Math.max(low - margin, -edge), Math.min(high + margin, size + edge)];
  };
  const [across, up] = [span(west, east, width), span(south, north, height)];
  return [across[0], up[0], across[1], up[1]];
}
