// The loadout window: slots, ability pools and what they come to.

import { call, remember } from "../../api.js";
import { brief } from "../../gear/words.js";
import { button, dialog, hideTip, notice, segments } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { sentence, spoken } from "../../kit/words.js";
import { openCodes } from "./codes.js";
import { openFight } from "./fight.js";
import { poolsOf } from "./pools.js";
import { refusalOf, request } from "./refusal.js";
import { slotsOf } from "./slots.js";
import { openExamples, openTemplates, openWearer } from "./templates.js";
import { classesOf, totalsOf } from "./totals.js";

const MOST_SEGMENTS = 6;

export async function mount(root, { query, onRevision }) {
  const [bar, notes] = [h("header.bar"), h(".notes")];
  const columns = ["slots", "pools", "sums"].map((name) => h(`.scroll.${name}`));

  /** What every part of the screen is given. */
  const bench = {
    catalogue: null,
    build: null,

    async reload() {
      bench.build = await call("loadouts/window");
      draw();
    },

    /** Make a change. If it is refused, say why in `place`, or else in a dialog. `done` follows success. */
    async change(name, given, { place, done } = {}) {
      const verdict = await request(name, given);
      if (verdict.reasons.length === 0) {
        await bench.reload();
        return done?.();
      }
      const box = place ? null : dialog("That does not fit", (place = h("div")));
      box?.addEventListener("close", draw); // a control may show the choice that was refused
      const finish = () => (box?.close(), done?.());
      const makeRoom = () => bench.change(name, { ...given, make_room: true }, { place, done: finish });
      fill(place, refusalOf(verdict, makeRoom));
    },
  };

  function allAtOnce() {
    const [name, bounds] = Object.entries(bench.catalogue.properties)[0] ?? [];
    if (!name || bounds.max - bounds.min >= MOST_SEGMENTS) return null;
    const graded = Object.values(bench.build.groups).flat().filter(({ view }) => view.item && bench.catalogue.free[view.slot].includes(name));
    const present = new Set(graded.map(({ view }) => view.properties[name]));
    const values = Array.from({ length: bounds.max - bounds.min + 1 }, (_, at) => bounds.min + at);
    const options = values.map((value) => [value, brief(name, value)]);
    const setAll = (value) => bench.change("set_all", { name, value });
    return segments(`Every item's ${spoken(name)}`, options, present.size === 1 ? [...present][0] : null, setAll);
  }

  function draw() {
    const { build } = bench;
    const opener = (label, open, attributes) => button(label, () => open(bench), { "data-key": label, ...attributes });
    hideTip();
    fill(bar,
      h("h1", "Loadout"),
      opener("Start from…", openExamples),
      allAtOnce(),
      button("Undo", () => bench.change("undo"), { class: "quiet", disabled: !build.can_undo, "data-key": "undo" }),
      h(".grow"),
      Object.keys(build.wearer).length > 0 && opener("Wearer", openWearer),
      opener("Templates", openTemplates),
      opener("Build code", openCodes),
      opener("Fight", openFight, { class: "primary" }));
    fill(notes, build.notes.length > 0 && notice(build.notes.map(sentence).join("\n"), "doubt"));
    fill(columns[0], slotsOf(bench));
    fill(columns[1], poolsOf(bench));
    fill(columns[2], classesOf(bench), totalsOf(bench));
  }

  async function load() {
    bench.catalogue = await call("loadouts/catalogue");
    await bench.reload();
  }

  await load();
  fill(root, bar, notes, h(".columns.grow", columns));
  onRevision(load);
  if (query.code) {
    remember("loadout");
    await openCodes(bench, query.code);
  }
}
