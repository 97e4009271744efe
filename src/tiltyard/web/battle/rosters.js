// On a map, fighters crowd together, so in a small fight each also has a card at the edge of the picture.

import { titled } from "../kit/words.js";
import { chips, nameAndHealth } from "./gauges.js";

export const ROSTER = 168;
const [CARD, GAP] = [54, 5];

/** Whether two sides' cards fit beside a map in this box. Summons come and go, and get a card only if there is room. */
export function haveRoom({ scene, actors }, { width, height }) {
  const most = Math.max(...scene.sides.map((_, own) => actors.filter(({ side, name }) => side === own && !name.includes("#")).length));
  return scene.sides.length === 2 && width >= 4.4 * ROSTER && most * (CARD + GAP) <= height;
}

function card(pen, moment, figure, left, top) {
  const { colours } = pen;
  const [x, lit] = [left + ROSTER / 2, moment.isMarked(figure) || figure.id === moment.turn];
  pen.box(left, top, ROSTER, CARD, 8, { fill: colours.panel, stroke: lit ? colours.accent : colours.line, tint: 0.94 });
  pen.offer({ kind: "unit", unit: figure.name }, { x: left + CARD / 2, y: top + CARD / 2, toX: left + ROSTER - CARD / 2, reach: CARD / 2 });
  if (!figure.standing) {
    const style = { fill: colours.faint, align: "left" };
    pen.text(pen.fitted(figure.title, ROSTER - 18, 12, 600), left + 9, top + 19, { ...style, weight: 600 });
    return pen.text(titled(figure.state), left + 9, top + 36, { ...style, size: 11 });
  }
  const seated = { ...figure, x };
  nameAndHealth(pen, seated, top + 5, ROSTER - 18);
  chips(pen, seated, top + 33, ROSTER - 14, left + 8);
}

export function drawRosters(pen, moment) {
  const { box } = moment.layout;
  [box.x - ROSTER - 10, box.x + box.width + 10].forEach((left, side) => {
    const own = moment.figures.filter((figure) => figure.side === side && (figure.standing || !figure.name.includes("#")));
    own.slice(0, Math.floor(box.height / (CARD + GAP))).forEach((figure, at) => card(pen, moment, figure, left, box.y + at * (CARD + GAP)));
  });
}
