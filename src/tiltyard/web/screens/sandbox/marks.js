// What the inspected pursuer believes, marked on the field. Each kind has its own shape, and says what it is.

import { fill, h } from "../../kit/dom.js";

const SHAPES = {
  // They often coincide, so each has its words on a side of its own.
  evidence: { d: "M-6-6 6 6M-6 6 6-6", words: { x: 11, y: -5 } },
  prediction: { d: "M0-7 7 0 0 7-7 0Z", words: { y: 20, "text-anchor": "middle" } },
  goal: { d: "M-5-5H5V5H-5Z", words: { x: 11, y: 8 } },
};

export class Marks {
  #layer = h("svg:svg.marks", { "aria-hidden": true });
  /** What to mark when the field is next drawn, if anything. */
  inspection;

  constructor(field) {
    this.field = field;
    field.element.append(this.#layer);
    field.overlays.push(() => this.#draw(this.inspection));
  }

  #draw(inspection) {
    const { label, evidence, predictions = [], permit } = inspection?.label ? inspection : {};
    const walking = permit?.valid && permit.goal;
    fill(this.#layer,
      evidence?.eye && this.#path("sight", evidence.eye, evidence.spot),
      evidence && !evidence.in_sight && this.#mark("evidence", evidence.spot, evidence.eye ? "last seen" : "reported", !evidence.fresh),
      predictions.map(({ spot, state }) => this.#mark("prediction", spot, state === "current" && "predicted", !["current", "open"].includes(state))),
      walking && [this.#path("route", label.position, permit.next_turn ?? permit.goal), this.#mark("goal", permit.goal, "goal")]);
  }

  #path(kind, ...points) {
    return h(`svg:polyline.${kind}`, { points: points.map((point) => this.field.placeOf(point)).join(" ") });
  }

  #mark(kind, point, text, spent = false) {
    return h(`svg:g.${kind}`, { class: spent && "spent", transform: `translate(${this.field.placeOf(point)})` },
      h("svg:path", { d: SHAPES[kind].d }), text && h("svg:text", SHAPES[kind].words, text));
  }
}
