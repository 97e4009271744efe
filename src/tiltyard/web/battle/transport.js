// The controls for a finished film: play, pause, speed, step and scrub.
//
//   const transport = new Transport(view, { signal });   // put transport.element under the view
//   transport.play();  transport.pause();  transport.playing
//
// Keys, anywhere on the page but in a field: Space or K plays and pauses; comma and full stop step; J and L jump;
// 1, 2 and 4 set the speed; + and - zoom, and 0 puts the camera back. On the scrubber, the arrows step too.

import { h, isTyping } from "../kit/dom.js";

const SPEEDS = [1, 2, 4];
const JUMP_S = 5;
const ICONS = {
  play: "M4 2l10 6-10 6z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  back: "M3 3h2v10H3zM13 3v10L6 8z",
  forward: "M11 3h2v10h-2zM3 3v10l7-5z",
};

const icon = (name) =>
  h("svg:svg", { viewBox: "0 0 16 16", width: 14, height: 14, "aria-hidden": true },
    h("svg:path", { d: ICONS[name], fill: "currentColor" }));

export class Transport {
  playing = false;
  speed = 1;
  #view;
  #asked = 0;
  #toggle = h("button.primary", { type: "button", onclick: () => this.toggle(), style: { width: "44px" } });
  #clock = h("span.figure.soft", { style: { "white-space": "nowrap" } });
  #speeds = SPEEDS.map((speed) => h("button", { type: "button", title: `Key ${speed}`, onclick: () => this.setSpeed(speed) }, `${speed}x`));
  #scrubber = h("input.grow", {
    type: "range", min: 0, step: "any", "aria-label": "Time",
    oninput: () => this.#goTo(Number(this.#scrubber.value)),
    onkeydown: (event) => this.#press(event, { ArrowLeft: () => this.step(-1), ArrowRight: () => this.step(1) }),
  });

  constructor(view, { signal } = {}) {
    this.#view = view;
    const stepper = (name, label, key, way) =>
      h("button.quiet", { type: "button", "aria-label": label, title: `${label} (${key})`, onclick: () => this.step(way) }, icon(name));
    this.element = h(
      ".row.transport",
      { role: "group", "aria-label": "Playback", style: { padding: "8px 12px", flex: "none" } },
      stepper("back", "Step back", ",", -1), this.#toggle, stepper("forward", "Step forward", ".", 1),
      this.#scrubber, this.#clock, h(".segments", { role: "group", "aria-label": "Speed" }, this.#speeds),
    );
    view.addEventListener("time", () => this.#showTime(), { signal });
    view.addEventListener("load", () => this.pause(), { signal });
    addEventListener("keydown", (event) => this.#pressAnywhere(event), { signal });
    signal?.addEventListener("abort", () => this.pause());
    this.setSpeed(1);
    this.pause();
    if (view.film) this.#showTime();
  }

  /** From the start, if it is at the end. */
  play() {
    const view = this.#view;
    if (this.playing || !view.film) return;
    if (view.time >= view.film.length) view.seek(0);
    this.#setPlaying(true);
    let last;
    const turn = (now) => {
      this.#asked = requestAnimationFrame(turn);
      view.seek(view.time + (Math.min(now - (last ?? now), 250) / 1000) * this.speed, { playing: true });
      last = now;
      if (view.time >= view.film.length) this.pause();
    };
    this.#asked = requestAnimationFrame(turn);
  }

  pause() {
    cancelAnimationFrame(this.#asked);
    this.#setPlaying(false);
  }

  toggle() {
    if (this.playing) this.pause();
    else this.play();
  }

  step(way) {
    if (this.#view.film) this.#goTo(this.#view.film.stepFrom(this.#view.time, way));
  }

  setSpeed(speed) {
    this.speed = speed;
    this.#speeds.forEach((button, at) => (button.ariaPressed = SPEEDS[at] === speed));
  }

  #goTo(time) {
    this.pause();
    if (this.#view.film) this.#view.seek(time);
  }

  #setPlaying(playing) {
    if (playing === this.playing && this.#toggle.firstChild) return;
    this.playing = playing;
    this.#toggle.replaceChildren(icon(playing ? "pause" : "play"));
    this.#toggle.ariaLabel = playing ? "Pause" : "Play";
    this.#toggle.title = `${this.#toggle.ariaLabel} (Space)`;
  }

  #showTime() {
    const { film, time } = this.#view;
    const [now, end] = [film.clockAt(time), film.clockAt(film.length).replace("Round ", "")];
    Object.assign(this.#scrubber, { max: film.length, value: time, ariaValueText: now });
    this.#clock.textContent = `${now} / ${end}`;
    this.#clock.style.minWidth = `${film.clockAt(film.length).length + end.length + 2}ch`;
  }

  #pressAnywhere(event) {
    if (isTyping(event) || !this.#view.film || !this.element.isConnected || document.querySelector("dialog[open]")) return;
    const view = this.#view;
    this.#press(event, {
      // Space belongs to a button that has the focus.
      " ": !event.target.closest?.("button, a, summary, [type=checkbox]") && (() => this.toggle()),
      k: () => this.toggle(),
      ",": () => this.step(-1),
      ".": () => this.step(1),
      j: () => view.seek(view.time - JUMP_S),
      l: () => view.seek(view.time + JUMP_S),
      "+": () => view.zoom(1),
      "=": () => view.zoom(1),
      "-": () => view.zoom(-1),
      0: () => view.recentre(),
      ...Object.fromEntries(SPEEDS.map((speed) => [speed, () => this.setSpeed(speed)])),
    });
  }

  #press(event, actions) {
    if (!actions[event.key] || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    actions[event.key]();
  }
}
