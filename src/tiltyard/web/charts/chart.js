// One Plotly figure in the studio's colours. A click on a point, or the picker, opens its fight.

import { attempt, button, notice, select } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { themed } from "./theme.js";
import { worded } from "./wording.js";

const OPTIONS = { displayModeBar: false, doubleClick: false, showTips: false };
let library;

/** It is megabytes long, so it is fetched only when a chart comes into view. */
const plotly = () =>
  (library ??= new Promise((resolve, reject) => {
    const onerror = () => {
      library = null;
      reject(new Error("The charts could not be loaded. Is the studio still running?"));
    };
    document.head.append(h("script", { src: "/plotly.js", onload: () => resolve(window.Plotly), onerror }));
  }));

/** The keyboard's way to a point: its series or row, if there are several, and then its label. */
function picker(title, groups, watch) {
  const offered = groups
    .map(({ name, points }) => ({ name, points: points.filter(([, , fight]) => fight != null) }))
    .filter(({ points }) => points.length > 0);
  if (offered.length === 0) return null;
  const points = h(".row");
  let chosen;
  const choose = (group) => {
    const options = offered[group].points.map(([label, figure, fight]) => [fight, `${worded(label)}: ${figure}`]);
    chosen = options[0][0];
    fill(points, options.length > 1 && select(options, chosen, (fight) => (chosen = fight), { "aria-label": `Point of ${title}` }));
  };
  choose(0);
  return h(".row.picker",
    offered.length > 1 && select(offered.map(({ name }, at) => [at, worded(name)]), 0, choose, { "aria-label": `Series of ${title}` }),
    points,
    button("▶ Watch", () => watch(chosen), { class: "small", "aria-label": `Watch the chosen point of ${title}` }));
}

export function drawChart(chart, { watch, signal }) {
  const [title, groups] = [worded(chart.title), chart.groups];
  const plot = h(".plot", { role: "img", "aria-label": title, style: { height: `${themed(chart).layout.height}px` } });
  const draw = () => window.Plotly.react(plot, { ...themed(chart), config: OPTIONS });

  function open({ points: [{ curveNumber, pointIndex }] }) {
    const [group, place] = Array.isArray(pointIndex) ? pointIndex : [curveNumber, pointIndex];
    const fight = groups[group]?.points[place]?.[2];
    if (fight != null) attempt(() => watch(fight));
  }

  const resized = new ResizeObserver(() => plot.clientWidth && window.Plotly.Plots.resize(plot));
  const seen = new IntersectionObserver(async (entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    seen.disconnect();
    const loaded = await plotly().catch((error) => void fill(plot, notice(error.message)));
    if (!loaded || signal.aborted) return;
    await draw();
    if (signal.aborted) return;
    plot.on("plotly_click", open);
    resized.observe(plot);
    addEventListener("preferences", draw, { signal });
  }, { scrollMargin: "600px" });
  seen.observe(plot);
  signal.addEventListener("abort", () => {
    seen.disconnect();
    resized.disconnect();
    window.Plotly?.purge(plot);
  });
  return h("figure.panel", h("figcaption.row", h("strong.clip.grow", title), picker(title, groups, watch)), plot);
}
