// Line drawings on a grid of 24. A name without one gets a plain lozenge.

import { h } from "../../kit/dom.js";

const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const CROWN = "M4 18h16M4 18 3 7l5 4 4-6 4 6 5-4-1 11";
const PATHS = {
  crowns: `${ring(12, 12, 9)}M8 15h8l1-6-3 2-2-3-2 3-3-2z`,
  thread: "M5 4h14M5 20h14M8 4v16M16 4v16M8 9l8-2M8 13l8-2M8 17l8-2",
  supplies: "M9 3h6l-1 4c4 2 6 6 6 9s-3 5-8 5-8-2-8-5 2-7 6-9zM9 7h6",
  trailhead: "M4 11l8-7 8 7M6 10v10h12V10M10 20v-6h4v6",
  conflict: "M4 4l15 15M20 4 5 19M14 19l5-5M5 14l5 5M4 4v3M4 4h3M20 4v3M20 4h-3",
  elite: `M12 3c-5 0-8 3-8 8 0 3 1 4 3 5v4h10v-4c2-1 3-2 3-5 0-5-3-8-8-8zM11 17v3M13.5 17v3${ring(9, 11, 1.3)}${ring(15, 11, 1.3)}`,
  boss: CROWN,
  hazard: "M12 4 2.5 20h19zM12 10v5M12 17.5v.1",
  opportunity: "M12 3l2.5 6.5L21 12l-6.5 2.5L12 21l-2.5-6.5L3 12l6.5-2.5z",
  story: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1zM12 6v14",
  camp: "M2 20h20M4 20 13 4M20 20 11 4M9 20l3-6 3 6",
  anchor: `${ring(12, 5, 2)}M12 7v14M8 10h8M4 14c0 4 4 7 8 7s8-3 8-7M4 14l2 1.5M20 14l-2 1.5`,
  focus: "M20 4v4L10 18l-4-4L16 4zM4 12l8 8M8 16l-4 4",
  garb: "M9 4 3 7l2 5 2-1v9h10v-9l2 1 2-5-6-3c-1 3-5 3-6 0z",
  relic: "M7 4h10l4 6-9 11-9-11zM3 10h18M9 10l3 11 3-11",
  tool: "M11 4l9 7-3 3-9-7zM12 11l-8 9",
  facility: "M3 9l9-5 9 5zM6 12v5M12 12v5M18 12v5M3 20h18",
  back: "M15 5l-7 7 7 7",
  settings: `M3 7h4M11 7h10M3 17h10M17 17h4${ring(9, 7, 2)}${ring(15, 17, 2)}`,
  swap: "M4 8h15l-4-4M20 16H5l4 4",
  done: "M5 13l5 5 9-11",
};

export const icon = (name) =>
  h("svg:svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true },
    h("svg:path", { d: Object.hasOwn(PATHS, name) ? PATHS[name] : "M12 4l7 8-7 8-7-8z" }));
