// Walking toward the pointer for as long as the right button is held.

const ARRIVED = 0.6; // metres or tiles
const SECTORS = 32; // a finer turn is not worth a command
const RIGHT_BUTTON = 2;

export class Steering {
  #held = false;
  #sector = null;
  #here;

  /** `head` is given each new way, on the ground, and [0, 0] to stop. */
  constructor(view, head, signal) {
    Object.assign(this, { view, head });
    const note = ({ buttons }) => {
      this.#held = Boolean(buttons & RIGHT_BUTTON);
      this.#steer();
    };
    view.element.addEventListener("contextmenu", (event) => event.preventDefault());
    for (const kind of ["pointerdown", "pointermove"]) view.element.addEventListener(kind, note);
    for (const kind of ["pointerup", "blur"]) addEventListener(kind, note, { signal });
  }

  /** Where the player has got to. */
  from(position) {
    this.#here = position;
    this.#steer();
  }

  #steer() {
    const there = this.#held && this.#here && this.view.pointer;
    const way = there ? there.map((at, axis) => at - this.#here[axis]) : [0, 0];
    const sector = Math.hypot(...way) < ARRIVED ? null : Math.round((SECTORS * Math.atan2(way[1], way[0])) / (2 * Math.PI));
    if (sector !== this.#sector) this.head(sector == null ? [0, 0] : way);
    this.#sector = sector;
  }
}
