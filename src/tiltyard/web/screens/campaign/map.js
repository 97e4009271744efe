// The route as a graph, as far as the company has seen it. The stops beyond are in fog.

import { withTip } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { icon } from "./icons.js";

export const kindOf = ({ index, kind, boss }) => (index === 0 ? "trailhead" : boss ? "boss" : kind);

export function routeMap(game) {
  const { nodes, trail, ahead, stops } = game.view.route;
  const layers = layersOf(nodes, trail[0]);
  const across = (depth) => (100 * (depth + 0.5)) / (stops + 1);
  const spots = new Map(layers.flatMap((layer, depth) =>
    layer.map(({ index }, at) => [index, [across(depth), 46 + (at - (layer.length - 1) / 2) * Math.min(29, 92 / layer.length)]])));
  const placed = ([x, y]) => ({ left: `${x}%`, top: `${y}%` });
  const isOpen = (index) => game.can("enter") && ahead.includes(index);
  const visited = game.view.event && nodes.find((node) => ahead.includes(node.index) && node.what?.name === game.view.event.name);
  const walked = visited ? [...trail, visited.index] : trail;

  function road(from, to) {
    const [[x1, y1], [x2, y2]] = [spots.get(from), spots.get(to)];
    const isWalked = walked.includes(from) && walked[walked.indexOf(from) + 1] === to;
    const state = isWalked ? "walked" : from === trail.at(-1) && isOpen(to) && "open";
    return h("svg:path", { class: state, d: `M${x1} ${y1}C${(x1 + x2) / 2} ${y1} ${(x1 + x2) / 2} ${y2} ${x2} ${y2}` });
  }

  function stop(node) {
    const { index, what, abandoned } = node;
    const title = game.title(what?.name ?? kindOf(node));
    const state = index === walked.at(-1) ? "here" : walked.includes(index) ? "walked" : isOpen(index) ? "open" : "passed";
    const mark = isOpen(index)
      ? withTip(game.act(icon(kindOf(node)), { do: "enter", node: index },
        { class: "mark", "aria-label": `Enter ${title}`, "data-key": `node ${index}` }), what?.about)
      : h("span.mark", icon(kindOf(node)));
    return h(".stop", { class: `${kindOf(node)} ${state}`, style: placed(spots.get(index)),
      "aria-current": state === "here" ? "location" : null },
      mark, h("span.name", abandoned ? h("s", title) : title));
  }

  const fog = (_, at) => h(".stop.fog", { style: placed([across(layers.length + at), 46]), "aria-hidden": true }, h("span.mark", "?"));
  return h(".map", { role: "group", "aria-label": "Route map" },
    h("svg:svg.roads", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
      nodes.flatMap(({ index, leads }) => leads.map((to) => road(index, to)))),
    layers.flat().map(stop),
    Array.from({ length: stops + 1 - layers.length }, fog));
}

function layersOf(nodes, first) {
  const layers = [];
  for (let next = [first]; next.length; next = layers.at(-1).flatMap(({ leads }) => leads)) {
    layers.push(nodes.filter(({ index }) => next.includes(index)));
  }
  return layers;
}
