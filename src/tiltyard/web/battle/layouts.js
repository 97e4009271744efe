// From places in each sort of space to pixels.
//
// A layout has `locate(place, side)`, giving [x, y]; `radius(place)`; and the `room` that a fighter has, as [width, height].
// One with distances also has `scale`, in pixels to a metre or tile, and `pointAt(x, y)`.

import { clamp, mix } from "./pen.js";

const WIDEST_CELL = 210;
const TALLEST_CELL = 170;
const PLATE = 62; // what a name, a bar and statuses take under a token

const tokenIn = ([width, height]) => clamp(Math.min(width * 0.28, height > 84 ? (height - PLATE) * 0.33 : height * 0.28), 3, 32);
/** A token sits above the middle of its cell, with its plate under it. */
const liftIn = ([, height]) => (height > 84 ? 14 : height * 0.08);

/** With no space, each side stands in ranks in a band of its own. */
function ranks(film, box) {
  const sides = film.scene.sides.length;
  const most = Math.max(1, film.extent[3]);
  const band = (box.width / sides) * (sides > 1 ? 0.86 : 1);
  const roomWith = (columns) =>
    [Math.min(band / columns, WIDEST_CELL), Math.min(box.height / Math.ceil(most / columns), TALLEST_CELL)];
  const worth = (columns) => Math.min(roomWith(columns)[0], roomWith(columns)[1] * 1.2, 150);
  let columns = 1;
  for (let tried = 2; tried <= most; tried++) if (worth(tried) > worth(columns)) columns = tried;
  const [room, rows] = [roomWith(columns), Math.ceil(most / columns)];
  const middleOf = (side) => box.x + (sides > 1 ? mix(band / 2, box.width - band / 2, side / (sides - 1)) : band / 2);
  return {
    room,
    bands: film.scene.sides.map((_, side) => ({ side, x: middleOf(side), width: Math.min(band, room[0] * columns + 40) })),
    radius: () => tokenIn(room),
    locate([order, count], side) {
      const used = Math.ceil(count / rows);
      const each = Math.ceil(count / used);
      const column = Math.floor(order / each);
      const inColumn = Math.min(each, count - column * each);
      const back = side < sides / 2 ? -1 : 1;
      const x = middleOf(side) + back * (column - (used - 1) / 2) * room[0];
      return [x, box.y + box.height / 2 + ((order % each) - (inColumn - 1) / 2) * room[1] - liftIn(room)];
    },
  };
}

/** Two queues whose heads meet in the middle. Further sides get further rows. */
function queues(film, box) {
  const rows = Math.ceil(film.scene.sides.length / 2);
  const gap = 24;
  const room = [Math.min((box.width / 2 - gap) / Math.max(1, film.extent[3]), 150), Math.min(box.height / rows, TALLEST_CELL)];
  return {
    room,
    lift: liftIn(room),
    radius: () => tokenIn(room),
    locate: ([order], side) => [
      box.x + box.width / 2 + (side % 2 ? 1 : -1) * (gap + (order + 0.5) * room[0]),
      box.y + (box.height * ((side >> 1) + 0.5)) / rows - liftIn(room),
    ],
  };
}

function lanes(film, box) {
  const [columns, rows] = film.scene.size;
  const room = [Math.min(box.width / (columns + 0.5), WIDEST_CELL), Math.min((box.height - 18) / rows, TALLEST_CELL)];
  const gap = Math.min(box.width - columns * room[0], room[0] * 0.8);
  const middleOf = ([rank, lane]) => [
    box.x + box.width / 2 + (rank - 1.5) * room[0] + (rank < 1.5 ? -gap : gap) / 2,
    box.y + 9 + box.height / 2 + (lane - (rows - 1) / 2) * room[1],
  ];
  return {
    room,
    middleOf,
    radius: ([, , , height]) => tokenIn(room) * (height > 1 ? 1.5 : 1),
    locate: (place) => [middleOf(place)[0], middleOf(place)[1] - liftIn(room)],
  };
}

/** North is up on a plane. On tiles, rows run down the page as they do in a map's text. */
function ground(film, box, { x, y, scale }) {
  const onTiles = film.scene.space === "tiles";
  const down = onTiles ? 1 : -1;
  const [middleX, middleY] = [box.x + box.width / 2, box.y + box.height / 2];
  const least = film.actors.length > 40 ? 4 : film.actors.length > 16 ? 9 : 13;
  return {
    scale,
    down,
    room: onTiles ? [scale, scale] : [0, 0],
    radius: ([, , across]) => (onTiles ? clamp(scale * 0.32, 2, 30) : Math.max(across * scale * 0.42, least)),
    locate: (place) => [middleX + (place[0] - x) * scale, middleY + down * (place[1] - y) * scale],
    pointAt: (pointX, pointY) => [x + (pointX - middleX) / scale, y + (down * (pointY - middleY)) / scale],
  };
}

const LAYOUTS = { none: ranks, line: queues, lanes, tiles: ground, plane: ground };

export const layoutOf = (film, box, shot) => ({ box, ...LAYOUTS[film.scene.space](film, box, shot) });
