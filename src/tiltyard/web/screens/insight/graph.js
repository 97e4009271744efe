// A graph in columns, so that every arrow points right.

import { h } from "../../kit/dom.js";

const NODE = { width: 150, height: 40 };
const GAP = { across: 40, down: 10 };
const MARGIN = 6;

/** Each node's column: one past the last of those that lead to it, then as late as it can be. */
function columnsOf(nodes, links) {
  const rank = new Map(nodes.map((node) => [node.id, 0]));
  for (let pass = 0, moved = true; moved && pass < nodes.length; pass++) {
    moved = false;
    for (const [from, to] of links) {
      if (rank.get(to) <= rank.get(from)) moved = rank.set(to, rank.get(from) + 1);
    }
  }
  for (const { id } of nodes.toSorted((a, b) => rank.get(b.id) - rank.get(a.id))) {
    const next = links.filter(([from]) => from === id).map(([, to]) => rank.get(to));
    if (next.length) rank.set(id, Math.min(...next) - 1);
  }
  const used = [...new Set(rank.values())].sort((a, b) => a - b);
  return used.map((column) => nodes.filter((node) => rank.get(node.id) === column));
}

/** Sorting each column by where its neighbours are takes out most crossings. */
function placesOf(columns, links) {
  const tallest = Math.max(...columns.map((column) => column.length));
  const places = new Map();
  const place = (column, across) =>
    column.forEach(({ id }, at) => places.set(id, {
      x: MARGIN + across * (NODE.width + GAP.across),
      y: MARGIN + (at + (tallest - column.length) / 2) * (NODE.height + GAP.down),
    }));
  const pull = ({ id }) => {
    const others = links.filter((link) => link.includes(id)).map(([from, to]) => places.get(from === id ? to : from).y);
    return others.length ? others.reduce((sum, y) => sum + y) / others.length : places.get(id).y;
  };
  columns.forEach(place);
  for (const across of [...columns.keys(), ...[...columns.keys()].reverse(), ...columns.keys()]) {
    const pulls = new Map(columns[across].map((node) => [node, pull(node)]));
    place(columns[across].sort((a, b) => pulls.get(a) - pulls.get(b)), across);
  }
  return { places, height: 2 * MARGIN + tallest * (NODE.height + GAP.down) - GAP.down };
}

/** Nodes are {id, title, note, href, current, kind}, and links are [from, to]. */
export function graph(nodes, links) {
  const columns = columnsOf(nodes, links);
  const { places, height } = placesOf(columns, links);
  const width = 2 * MARGIN + columns.length * (NODE.width + GAP.across) - GAP.across;

  const arrows = links.map(([from, to]) => {
    const [start, end] = [places.get(from), places.get(to)];
    const [x1, y1, x2, y2] = [start.x + NODE.width, start.y + NODE.height / 2, end.x - 1, end.y + NODE.height / 2];
    const bend = GAP.across * 0.6;
    return h("svg:path", { d: `M${x1} ${y1}C${x1 + bend} ${y1} ${x2 - bend} ${y2} ${x2} ${y2}m-6 -4l6 4l-6 4` });
  });
  const light = (id) => () => arrows.forEach((arrow, at) => arrow.classList.toggle("lit", links[at].includes(id)));
  const box = ({ id, title, note, href, current, kind }) => {
    const { x, y } = places.get(id);
    const style = { left: `${x}px`, top: `${y}px`, width: `${NODE.width}px`, height: `${NODE.height}px` };
    const events = { onpointerenter: light(id), onfocus: light(id), onpointerleave: light(), onblur: light() };
    return h("a.node", { href, title, style, class: kind, "aria-current": current || null, "data-key": id, ...events },
      h("span.clip", title), h("span.clip.faint", note));
  };
  return h(".graph", { style: { width: `${width}px`, height: `${height}px` } },
    h("svg:svg", { width, height, "aria-hidden": true }, arrows), columns.flat().map(box));
}

/** The ids that can be reached from one, along links or against them. */
export function relatives(id, links) {
  const reach = (pairs) => {
    const found = new Set([id]);
    for (const each of found) for (const [from, to] of pairs) if (from === each) found.add(to);
    return [...found];
  };
  return new Set([...reach(links), ...reach(links.map((link) => link.toReversed()))]);
}
