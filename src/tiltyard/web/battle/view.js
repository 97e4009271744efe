// The one canvas that every fight is drawn on. It needs no style sheet but the kit's, and asks nothing of a server.
//
//   const view = new BattleView({ signal, onPick, onUnit, onPoint });   // put view.element in a flex box, or give it a height
//
// A finished fight, from `film_of(fight)` in lab/film/reel.py:
//   view.load(film);                        // then `new Transport(view, { signal })`, from transport.js, plays it
//   view.seek(seconds);  view.showEvent(number);  view.select(name);
// A live one, from `Reel(fight)`:
//   view.open(reel.scene, player);          // `player` is a fighter's name, and may be left out
//   view.show(reel.since(view.seen), { speed, target });   // as often as there is news; the picture catches up smoothly
//
// onPick({ kind, event, unit })  a click on anything. `kind` is unit, aim, cast, use, missile, hit, heal, barrier, word, refusal
//                                or caption. `event` is a journal number: for a unit, that of its latest choice, if it has one.
// onUnit(name), onPoint([x, y])  a click on a fighter, or on the ground of a plane or of tiles.
// "time" is dispatched on the view when the picture moves on. Then `view.time` is in seconds of film, and `view.events`
// counts the events that have happened.
//
// On a plane or tiles: `pointer` is the ground under the mouse, or null; `placeOf([x, y])` gives pixels in `element`;
// `pan([right, up])` and `zoom(1 or -1)` move the camera, as a drag and the wheel do, and `recentre()` puts it back.
// Each of `overlays` is called as (pen, moment) over the fighters. See pen.js; `pen.placeOf` and `pen.scale` map the ground.
// Options: `scoreboard: false` leaves out the strip at the top, and `names: false` the names of fighters on the ground.

import { h } from "../kit/dom.js";
import { preferences } from "../kit/preferences.js";
import { titled } from "../kit/words.js";
import { drawBlows, drawMissiles } from "./blows.js";
import { Camera } from "./camera.js";
import { drawFigures } from "./figures.js";
import { Film } from "./film.js";
import { described } from "./gauges.js";
import { drawGround } from "./ground.js";
import { layoutOf } from "./layouts.js";
import { Moment } from "./moment.js";
import { watchMouse } from "./mouse.js";
import { drawNumbers } from "./numbers.js";
import { clamp, Pen } from "./pen.js";
import { drawRosters, haveRoom, ROSTER } from "./rosters.js";
import { drawAims, drawAreas } from "./threats.js";
import { captionAt, CAPTIONS, captionText, drawCaption, drawScoreboard, drawTip, drawUniversal, SCOREBOARD } from "./titles.js";

const LAYERS = [drawGround, drawAreas, drawAims, drawBlows, drawFigures, drawMissiles];
const MARGIN = 14;
const PAN_PIXELS = 60;
const ZOOM_STEP = 1.25;
const LIVE_LAG_S = 0.12; // how far a live picture trails the news, so that it has something to move towards
const FURTHEST_BEHIND_S = 4;

export class BattleView extends EventTarget {
  film;
  time = 0;
  overlays = [];
  /** What was last drawn. */
  moment;
  #canvas = h("canvas", { role: "img", style: { position: "absolute", inset: 0, width: "100%", height: "100%" } });
  #spoken = h("span.unseen", { "aria-live": "polite" });
  #pen = new Pen(this.#canvas);
  #camera;
  #options;
  #marks;
  #live = null;
  #stepping = false;
  #mouse = null;
  #asked = 0;
  #drawnAt = null;

  constructor({ signal, scoreboard = true, names = true, ...handlers } = {}) {
    super();
    this.#options = { scoreboard, names, ...handlers };
    const style = { position: "relative", flex: 1, "min-width": 0, "min-height": "160px", overflow: "hidden" };
    this.element = h(".battle-view", { style }, this.#canvas, this.#spoken);
    this.#pen.readTheme();
    this.#pen.placeOf = (position) => this.placeOf(position);
    addEventListener("preferences", () => (this.#pen.readTheme(), this.redraw()), { signal });
    const sizes = new ResizeObserver(() => this.#draw(1));
    sizes.observe(this.element);
    signal?.addEventListener("abort", () => (sizes.disconnect(), cancelAnimationFrame(this.#asked), (this.film = null)));
    watchMouse(this.#canvas, {
      hover: (point) => ((this.#mouse = point), this.redraw()),
      click: (point) => this.#click(point),
      drag: (right, down) => this.#shift(-right, down),
      wheel: (way) => this.zoom(way),
    });
  }

  open(scene, player) {
    this.film = new Film(scene);
    this.#camera = new Camera();
    this.#marks = { player, names: this.#options.names };
    [this.time, this.#live, this.moment] = [0, null, undefined];
    this.#canvas.ariaLabel = `The fight: ${scene.sides.map(titled).join(" against ")}`;
    this.redraw();
  }

  load({ scene, footage }) {
    this.open(scene);
    this.film.add(footage);
    this.dispatchEvent(new Event("load"));
    this.seek(0);
  }

  show(footage, { speed = 1, target } = {}) {
    this.film.add(footage);
    if (!this.#live) this.time = this.film.until;
    this.#live = { speed };
    this.#marks.target = target;
    if (this.moment) this.redraw();
    else this.#draw(1); // so that `placeOf` has an answer at once
  }

  get seen() {
    return this.film?.seen;
  }

  get events() {
    return this.film.frames.at(this.time)?.events ?? 0;
  }

  /** Unless it is `playing`, a move that begins at this time is shown finished. */
  seek(time, { playing = false } = {}) {
    this.time = clamp(time, 0, this.film.length);
    this.#stepping = !playing;
    if (playing) this.#draw(0.25);
    else this.redraw();
    this.dispatchEvent(new Event("time"));
  }

  /** Go to an event, and pick it out. */
  showEvent(number) {
    this.#marks.event = number;
    this.seek(this.film.timeOfEvent(number));
  }

  /** Pick out a fighter, or with null no one. */
  select(name) {
    this.#marks.selected = name;
    this.redraw();
  }

  get pointer() {
    return this.#mouse && this.#groundAt(this.#mouse);
  }

  /** All that can be clicked now, as `{pick, x, y}`. */
  get targets() {
    return this.#pen.targets;
  }

  placeOf(position) {
    return this.moment?.layout.locate(position) ?? [0, 0];
  }

  pan([right, up]) {
    this.#shift(right * PAN_PIXELS, up * PAN_PIXELS);
  }

  /** Returns whether there is anything to zoom. */
  zoom(way) {
    this.#camera?.zoom(ZOOM_STEP ** way);
    this.redraw();
    return Boolean(this.moment?.layout.scale);
  }

  recentre() {
    this.#camera.reset();
    this.redraw();
  }

  /** Draw again before the next paint. Nothing is drawn while nothing changes. */
  redraw() {
    this.#asked ||= requestAnimationFrame((now) => {
      const passed = Math.min(now - (this.#drawnAt ?? now - 16), 250) / 1000;
      this.#asked = 0;
      if (!this.film) return;
      const behind = this.#live && this.#catchUp(passed);
      this.#draw(1 - Math.exp(-12 * passed));
      if (behind) this.redraw();
      this.#drawnAt = this.#asked ? now : null;
    });
  }

  /** Returns whether there is further to go. */
  #catchUp(passed) {
    const { film, time } = this;
    const { speed } = this.#live;
    const behind = film.length - time;
    if (behind <= 0) return false;
    // Turns come in bursts, and play at their own pace. Steps come steadily, and the pace bends to keep the lag even.
    const haste = film.scene.in_rounds || film.over ? Math.max(1, behind / 2) : clamp(behind / (LIVE_LAG_S * speed), 0.5, 8);
    this.time = clamp(time + passed * speed * haste, film.length - FURTHEST_BEHIND_S * speed, film.length);
    this.dispatchEvent(new Event("time"));
    return true;
  }

  /** The camera goes a `share` of the way to where it should be. */
  #draw(share) {
    const [pen, { film }, { clientWidth: width, clientHeight: height }] = [this.#pen, this, this.element];
    if (!film?.seen || width < 4 * MARGIN || height < 120) return;
    const hovered = this.#mouse && pen.pickAt(...this.#mouse);
    Object.assign(this.#marks, { hovered: hovered?.unit, hoveredEvent: hovered?.event });
    const moment = (this.moment = this.#momentIn(width, height, preferences.reducedMotion ? 1 : share));
    pen.begin(width, height);
    pen.scale = moment.layout.scale;
    for (const draw of [...LAYERS, ...this.overlays, drawNumbers, drawUniversal]) draw(pen, moment);
    if (moment.layout.rosters) drawRosters(pen, moment);
    if (this.#options.scoreboard) drawScoreboard(pen, moment);
    if (preferences.captions) drawCaption(pen, moment);
    this.#tell(hovered);
    if (!this.#camera.settled) this.redraw();
  }

  #momentIn(width, height, share) {
    const { film, time } = this;
    const top = this.#options.scoreboard ? SCOREBOARD + 4 : MARGIN;
    const box = { x: MARGIN, y: top, width: width - 2 * MARGIN, height: height - top - (preferences.captions ? CAPTIONS + 2 : MARGIN) };
    const followed = film.actors.find(({ name }) => name === (this.#marks.player ?? this.#marks.selected))?.places.at(time);
    const onGround = film.scene.space === "plane" || film.scene.space === "tiles";
    const [live, still] = [Boolean(this.#live), preferences.reducedMotion];
    const rosters = onGround && !live && haveRoom(film, box);
    if (rosters) Object.assign(box, { x: box.x + ROSTER + 10, width: box.width - 2 * (ROSTER + 10) });
    const shot = onGround && this.#camera.shoot(film, box, { time, live, still, followed, marks: this.#marks, share });
    return new Moment(film, { ...layoutOf(film, box, shot), rosters }, time, { still, stepping: this.#stepping, marks: this.#marks });
  }

  /** The tip for whatever is under the mouse, and the caption for a screen reader. */
  #tell(hovered) {
    const { onPick, onUnit } = this.#options;
    const figure = hovered?.unit && this.moment.figures.find(({ name }) => name === hovered.unit);
    const tip = figure ? described(figure) : hovered?.text;
    if (tip && (figure || !this.#live)) drawTip(this.#pen, tip, this.#mouse);
    this.#canvas.style.cursor = (figure && onUnit) || (onPick && hovered && hovered.kind !== "terrain") ? "pointer" : "";
    const caption = preferences.captions && captionAt(this.moment);
    if (caption && this.#spoken.textContent !== captionText(caption)) this.#spoken.textContent = captionText(caption);
  }

  #click(point) {
    const { onPick, onUnit, onPoint } = this.#options;
    const pick = this.#pen.pickAt(...point, onPick ? undefined : "unit");
    if (pick?.unit) {
      const { cast, aim } = this.moment.figures.find(({ name }) => name === pick.unit);
      onUnit?.(pick.unit);
      onPick?.({ ...pick, event: (cast ?? aim)?.event });
    } else if (pick?.event != null) {
      this.#marks.event = pick.event;
      onPick({ kind: pick.kind, event: pick.event });
    } else if (this.#groundAt(point)) onPoint?.(this.#groundAt(point));
    this.redraw();
  }

  /** The nearest point that is on the map. On tiles, it is a whole tile. */
  #groundAt([x, y]) {
    const point = this.moment?.layout.pointAt?.(x, y);
    if (!point) return null;
    const { space, size } = this.film.scene;
    const onTiles = space === "tiles";
    return point.map((value, axis) => Number(clamp(value, 0, size[axis] - (onTiles ? 1 : 0)).toFixed(onTiles ? 0 : 2)));
  }

  #shift(right, up) {
    const { scale, down } = this.moment?.layout ?? {};
    if (scale) this.#camera.pan(right / scale, (-down * up) / scale);
    this.redraw();
  }
}
