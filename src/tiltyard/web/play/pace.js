// The clock, pause and speed, for a screen's bar.

import { button, segments } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { put } from "./keybar.js";

export const moment = (time, inTurns) => (inTurns ? `Round ${Math.max(time, 1)}` : `${time.toFixed(1)} s`);

export function paceControls(session) {
  const clock = h("span.clock", { role: "timer", "aria-label": "Time" });
  const pause = button("Start", () => session.pace({ paused: !session.news.paused }), { style: { width: "76px" } });
  const speeds = h("div");
  let shown;
  return {
    element: h(".row", clock, pause, speeds),
    show({ time_s, begun, in_turns, paused, speed, outcome }) {
      put(clock, moment(time_s, in_turns));
      put(pause, paused ? (begun ? "Go on" : "Start") : "Pause");
      pause.disabled = Boolean(outcome);
      const choose = (chosen) => session.pace({ speed: chosen });
      if (speed !== shown) fill(speeds, segments("Speed", [1, 2, 4].map((each) => [each, `${each}x`]), speed, choose));
      shown = speed;
    },
  };
}
