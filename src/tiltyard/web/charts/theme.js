// A report's figure, in the colours and words of the page that it is on.

import { worded } from "./wording.js";

const LINE_HEIGHT = 320;
const TITLE_HEIGHT = 44; // spared, since the caption has the title
const MORE_FOR_A_GRID = 56;
const TALLEST_GRID = 500; // both of its axes fit on a laptop's screen
const MOST_CELLS_WRITTEN = 12;
const MOST_CELLS_PARTED = 40;
const NO_SIDE = 7;
const HINT = "<br><i>Click to watch a fight</i><extra></extra>";

const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

/** Halfway to the panel's colour, so that the page's ink can be read on it. */
function tint(name) {
  const [own, ground] = [name, "raised"].map((each) => colour(each).match(/\w\w/g).map((pair) => parseInt(pair, 16)));
  return `rgb(${own.map((level, at) => Math.round((level + ground[at]) / 2))})`;
}

function themeGrid(trace, groups) {
  const [low, middle, high] = [tint("side-1"), colour("raised"), tint("side-0")];
  trace.colorscale = trace.zmid == null ? [[0, middle], [1, high]] : [[0, low], [0.5, middle], [1, high]];
  trace.textfont = { color: colour("ink") };
  const size = Math.max(trace.x.length, trace.y.length);
  trace.xgap = trace.ygap = size > MOST_CELLS_PARTED ? 0 : 2;
  trace.text = groups.map(({ points }) => points.map(([, told, fight]) => (fight == null ? "" : told)));
  trace.texttemplate = size > MOST_CELLS_WRITTEN ? "" : "%{text}";
  trace.hovertemplate = `%{y}, %{x}: <b>%{text}</b>${HINT}`;
  Object.assign(trace.colorbar, { thickness: 10, outlinewidth: 0 });
}

function themeSeries(trace, { points }, sides) {
  const isBar = trace.type === "bar";
  const errors = trace.error_x ?? trace.error_y;
  errors.color = colour(isBar ? "ink" : "faint");
  trace.name = worded(trace.name);
  trace.customdata = points.map(([, told]) => told);
  trace.hovertemplate = `%{${isBar ? "y" : "x"}}: <b>%{customdata}</b>${HINT}`;
  if (!isBar) trace.marker = { size: 8 };
  const sideOf = (label) => (Object.hasOwn(sides, label) ? sides[label] % 8 : NO_SIDE);
  if (Object.keys(sides).length > 0) trace.marker = { color: points.map(([label]) => colour(`side-${sideOf(label)}`)) };
}

function themeAxis(axis, labels) {
  if (axis.title?.text) axis.title.text = worded(axis.title.text);
  const isOfNames = axis.type === "category";
  if (isOfNames) axis.labelalias = Object.fromEntries(labels.map((label) => [label, worded(label)]));
  const lines = { gridcolor: colour("line"), zerolinecolor: colour("faint"), showgrid: !isOfNames, ticks: "" };
  Object.assign(axis, lines, { fixedrange: true, automargin: true, ticklabelstandoff: 6 });
}

function heightOf(type, inAReport) {
  if (type === "scatter") return LINE_HEIGHT;
  return type === "heatmap" ? Math.min(inAReport + MORE_FOR_A_GRID, TALLEST_GRID) : inAReport - TITLE_HEIGHT;
}

export function themed({ figure, groups, sides }) {
  const { data, layout } = structuredClone(figure);
  const { type } = data[0];
  if (type === "heatmap") themeGrid(data[0], groups);
  else groups.forEach((group, place) => themeSeries(data[place], group, sides));
  for (const way of "xy") themeAxis(layout[`${way}axis`], data.flatMap((trace) => trace[way]));
  Object.assign(layout, {
    height: heightOf(type, layout.height),
    margin: { t: 8, b: 30, l: 40, r: layout.margin.r ?? 16 },
    colorway: Array.from({ length: 8 }, (_, side) => colour(`side-${side}`)),
    paper_bgcolor: "transparent",
    plot_bgcolor: "transparent",
    font: { color: colour("soft"), family: getComputedStyle(document.body).fontFamily, size: 12 },
    hoverlabel: { bgcolor: colour("raised"), bordercolor: colour("line"), font: { color: colour("ink") } },
    hoverdistance: 60,
    barcornerradius: 3,
    bargap: 0.3,
  });
  return { data, layout };
}
