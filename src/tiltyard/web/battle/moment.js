// One instant of a film, in pixels: all that the painters need to know.

import { titled } from "../kit/words.js";
import { CUE_S } from "./film.js";
import { clamp, easeOut, mix } from "./pen.js";

const GLIDE_S = 0.3;
const DRAIN_S = 0.6;
const FADE_S = 0.6;
const CROWD = 40;
const MOST_PARTED = 24;

/** `red.wolf#2` as "Wolf 2": colour and shape tell its side. */
export const named = (name) => titled(name.replace(/^.*\./, "").replace("#", " "));

/** Where a track of places has got to: the two that it lies between, and how far. */
function between({ times, rows }, index, time, { space, step_s, in_rounds }, still) {
  if (space === "plane" && !in_rounds) {
    const share = 1 - ((times[index + 1] ?? Infinity) - time) / step_s;
    return share > 0 ? [rows[index], rows[index + 1], share] : [rows[index], rows[index], 1];
  }
  const begun = index > 0 && times[index] > 0;
  return [rows[begun ? index - 1 : index], rows[index], still ? 1 : easeOut((time - times[index]) / GLIDE_S)];
}

/** When it stopped standing. */
function fellAt({ times, rows }, index) {
  while (index > 0 && rows[index - 1].state !== "standing") index--;
  return times[index];
}

function figureOf(actor, { film, layout, time, still, stepping }) {
  const [index, placed] = [actor.vitals.indexAt(time), actor.places.indexAt(time)];
  const vitals = actor.vitals.rows[index];
  if (placed < 0 || !vitals || vitals.state === "gone" || vitals.state === "waiting") return null;
  const standing = vitals.state === "standing";
  const leaves = !standing && film.scene.space === "line";
  const alpha = leaves ? 1 - (time - fellAt(actor.vitals, index)) / FADE_S : 1;
  if (alpha <= 0) return null;
  const [from, place, share] = between(actor.places, placed, time, film.scene, still || stepping);
  const [[fromX, fromY], [toX, toY]] = [layout.locate(from, actor.side), layout.locate(place, actor.side)];
  const form = actor.forms.at(time);
  return {
    id: actor.id, name: actor.name, side: actor.side, title: form ? named(form) : (actor.title ??= named(actor.name)),
    ...vitals, standing, alpha, place,
    x: mix(fromX, toX, share), y: mix(fromY, toY, share), radius: layout.radius(place),
    hadHp: (actor.vitals.at(time - DRAIN_S) ?? vitals).hp,
    statuses: actor.statuses.at(time) ?? [],
    cast: standing ? actor.casts.at(time) : null,
    aim: standing ? actor.aims.at(time) : null,
  };
}

/** Tokens are often larger than the bodies that they stand for. Nudge them apart, so that none hides another. */
function part(figures) {
  for (let round = 0; round < 8; round++) {
    for (const [at, one] of figures.entries()) {
      for (const other of figures.slice(at + 1)) {
        // Two on the very same spot still need a way to part.
        const [x, y] = [other.x - one.x + 0.01 * Math.cos(other.id), other.y - one.y + 0.01 * Math.sin(other.id)];
        const push = ((one.radius + other.radius) * 1.15 + 3) / Math.hypot(x, y) - 1;
        if (push <= 0) continue;
        [one.x, one.y] = [one.x - (x * push) / 2, one.y - (y * push) / 2];
        [other.x, other.y] = [other.x + (x * push) / 2, other.y + (y * push) / 2];
      }
    }
  }
}

/** A lasting status that everyone has tells no fighter from another. Take those off the figures, and return their names. */
function liftUniversal(figures, lasting) {
  const standing = figures.filter((figure) => figure.standing);
  const has = ({ statuses }, wanted) => statuses.some(({ name, stacks, aura }) => name === wanted && stacks === 1 && !aura);
  const universal = standing.length > 1 ? lasting.filter((name) => standing.every((figure) => has(figure, name))) : [];
  if (universal.length) for (const figure of figures) figure.statuses = figure.statuses.filter(({ name }) => !universal.includes(name));
  return universal;
}

export class Moment {
  /** `still` is reduced motion. While `stepping`, moves are shown finished. `marks` names the `player`, `target` and `selected`. */
  constructor(film, layout, time, { still, stepping, marks }) {
    Object.assign(this, { film, scene: film.scene, layout, time, still, stepping, marks, step: film.stepAt(time) });
    /** By actor, with null for whoever is not in the picture. */
    this.byId = film.actors.map((actor) => figureOf(actor, this));
    this.figures = this.byId.filter(Boolean);
    this.universal = liftUniversal(this.figures, film.scene.lasting);
    this.crowded = this.figures.length > CROWD;
    if (film.scene.space === "plane" && this.figures.length <= MOST_PARTED) part(this.figures.filter(({ standing }) => standing));
    this.cues = film.cues.recent(time, CUE_S);
    this.turn = time < film.until || !film.over ? film.turns.at(time) : undefined;
  }

  /** How far a cast or a missile has got, from 0 to 1. */
  progress({ begins, ends }) {
    return clamp((this.step - begins) / (ends - begins || 1), 0, 1);
  }

  /** Whether the user has singled it out. */
  isMarked(figure) {
    const { player, target, selected, hovered } = this.marks;
    return figure != null && (figure.name === player || figure.name === target || figure.name === selected || figure.name === hovered);
  }

  /** What a cast or missile will land on: a spot of ground, or its target. */
  landing({ spot, target }) {
    if (!spot) return this.byId[target];
    const [x, y] = this.layout.locate(spot);
    return { x, y, radius: 0, place: spot };
  }
}
