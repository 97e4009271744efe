// What the fighters stand on: bands, slots, tiles with their terrain, or a plane with its walls.

import { titled } from "../kit/words.js";

const LABEL = { size: 10, weight: 650 };

function bands(pen, { layout: { bands, box } }) {
  for (const { side, x, width } of bands) {
    pen.box(x - width / 2, box.y, width, box.height, 14, { fill: pen.colours.ground, stroke: pen.colours.line, alpha: 0.8 });
    pen.box(x - width / 2, box.y, width, box.height, 14, { fill: pen.side(side), tint: 0.035 });
  }
}

function queues(pen, { layout, scene, film }) {
  const [width, height] = layout.room;
  scene.sides.forEach((_, side) => {
    for (let order = 0; order < film.extent[3]; order++) {
      const [x, y] = layout.locate([order], side);
      slot(pen, x, y + layout.lift, width, height, side);
      const title = order ? `${order + 1}` : "FRONT";
      if (width > 40) pen.text(title, x, y + layout.lift - 8 - height / 2, { ...LABEL, fill: pen.colours.faint });
    }
  });
}

function slot(pen, x, y, width, height, side) {
  const shape = [x - width / 2 + 3, y - height / 2 + 3, width - 6, height - 6, 10];
  pen.box(...shape, { fill: pen.colours.ground, stroke: pen.colours.line, alpha: 0.8 });
  pen.box(...shape, { fill: pen.side(side), tint: 0.035 });
}

function lanes(pen, { layout, scene, figures }) {
  const [width, height] = layout.room;
  const style = { ...LABEL, fill: pen.colours.faint };
  ["REAR", "FRONT", "FRONT", "REAR"].forEach((title, rank) => {
    const [x, top] = layout.middleOf([rank, -0.5]);
    pen.text(title, x, top - 7, style);
    for (let lane = 0; lane < scene.size[1]; lane++) slot(pen, ...layout.middleOf([rank, lane]), width, height, rank >> 1);
  });
  for (const { place, side, standing } of figures) {
    if (standing && place[2] * place[3] > 1) {
      const [x, y] = layout.middleOf(place);
      const [across, down] = [width * place[2], height * place[3]];
      pen.block(x - across / 2, y - down / 2, across, down, pen.colours.sunken);
      slot(pen, x, y, across, down, side);
    }
  }
}

/** [left, top, width, height] of a rectangle of ground. */
function onScreen(layout, [west, south, east, north]) {
  const [[left, one], [right, other]] = [layout.locate([west, south]), layout.locate([east, north])];
  return [left, Math.min(one, other), right - left, Math.abs(other - one)];
}

/** The floor, ruled every `pitch` pixels. */
function floor(pen, [left, top, width, height], pitch) {
  pen.block(left, top, width, height, pen.colours.ground);
  const first = (start) => start + pitch * Math.max(1, Math.ceil(-start / pitch));
  const rule = (...shape) => pen.block(...shape, pen.colours.line, 0.45);
  for (let x = first(left); x < Math.min(left + width - 1, pen.width); x += pitch) rule(Math.round(x), top, 1, height);
  for (let y = first(top); y < Math.min(top + height - 1, pen.height); y += pitch) rule(left, Math.round(y), width, 1);
  pen.box(left, top, width, height, 2, { stroke: pen.colours.line, width: 2 });
}

function tiles(pen, { layout, scene: { size: [columns, rows] }, film, time }) {
  floor(pen, onScreen(layout, [-0.5, -0.5, columns - 0.5, rows - 0.5]), layout.scale * Math.ceil(6 / layout.scale));
  for (const patch of film.patches.at(time) ?? []) {
    const reach = patch.radius + 0.5;
    const [west, south] = [Math.max(patch.x - reach, -0.5), Math.max(patch.y - reach, -0.5)];
    terrain(pen, patch, onScreen(layout, [west, south, Math.min(patch.x + reach, columns - 0.5), Math.min(patch.y + reach, rows - 0.5)]));
  }
}

function terrain(pen, { name, sort, side, whole }, [left, top, width, height]) {
  const { colours } = pen;
  const shape = [left + 2, top + 2, width - 3, height - 3, Math.min(5, width / 6)];
  if (sort === "obstacle") {
    pen.box(...shape, { fill: colours.line, stroke: side == null ? colours.faint : pen.side(side), alpha: 0.35 + 0.55 * whole });
  } else if (sort === "cover") {
    pen.box(...shape, { fill: colours.faint, tint: 0.2, stroke: side == null ? colours.faint : pen.side(side), dash: [2, 4], alpha: 0.8 });
  } else {
    const colour = side == null ? colours.doubt : pen.side(side);
    pen.box(...shape, { fill: colour, tint: 0.14, stroke: colour, dash: [6, 4], alpha: 0.6 });
  }
  const label = titled(name);
  const [x, y, across] = [left + width / 2, top + Math.min(height / 2, 12), pen.measure(label, 10)];
  if (across < width - 8 && pen.claim(x, y, across, 11)) pen.text(label, x, y, { size: 10, fill: colours.soft });
  pen.offer({ kind: "terrain", text: label }, { x, y: top + height / 2, reach: Math.min(width, height) / 2 });
}

function plane(pen, { layout, scene }) {
  const { colours } = pen;
  const power = 10 ** Math.floor(Math.log10(40 / layout.scale));
  const metres = [1, 2, 5, 10].map((each) => each * power).find((each) => each * layout.scale >= 40);
  const [left, top, width, height] = onScreen(layout, [0, 0, ...scene.size]);
  floor(pen, [left, top, width, height], metres * layout.scale);
  for (const gap of scene.gaps) pen.box(...onScreen(layout, gap), 2, { fill: colours.sunken, stroke: colours.faint, dash: [3, 4] });
  for (const wall of scene.walls) pen.box(...onScreen(layout, wall), 2, { fill: colours.line, stroke: colours.faint });
  const [x, y, length] = [pen.width - 16, pen.height - 14, metres * layout.scale];
  pen.path([[x - length, y - 4], [x - length, y], [x, y], [x, y - 4]], { stroke: colours.faint });
  pen.text(`${Number(metres.toPrecision(1))} m`, x - length / 2, y - 9, { ...LABEL, fill: colours.faint });
}

const GROUNDS = { none: bands, line: queues, lanes, tiles, plane };

export function drawGround(pen, moment) {
  pen.block(0, 0, pen.width, pen.height, pen.colours.sunken);
  GROUNDS[moment.scene.space](pen, moment);
}
