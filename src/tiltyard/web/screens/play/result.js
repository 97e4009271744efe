// How the fight came out, and what to do next.

import { call, go } from "../../api.js";
import { button } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { figure, titled } from "../../kit/words.js";
import { moment } from "../../play/pace.js";

export function result({ outcome, time_s, in_turns }, match, again) {
  const { won, why, dealt, taken, commands } = outcome;
  const [title, tone] = won == null ? ["Draw", ""] : won ? ["Victory", "good"] : ["Defeat", "bad"];
  const fact = (name, value) => h("div", h("dt.label", name), h("dd", value));
  const saved = h(".stack.tight", { role: "status" });

  async function save() {
    const path = await call("matches/save", { match });
    fill(saved, h("span.soft", "Saved. To verify it, run:"), h("pre", `tiltyard replay ${path}`));
  }

  return h(".panel.stack.result", { role: "region", "aria-label": "Result", tabindex: -1 },
    h("div", h("h2", { class: tone }, title), h("p.soft", `${titled(why)}.`)),
    h("dl",
      fact("Time", moment(time_s, in_turns)), fact("Dealt", figure(dealt, 0)),
      fact("Taken", figure(taken, 0)), fact("Commands", figure(commands))),
    h(".row",
      button("Play again", () => again(), { class: "primary" }),
      button("Watch it again", async () => go("battle", { kept: await call("matches/shelve", { match }) })),
      button("Save the replay", save)),
    saved);
}
