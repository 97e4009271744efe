// The player's profile. It is the same for every campaign, and no outcome depends on it.

import { notice, segments, select, toggle } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { prefer } from "../../kit/preferences.js";
import { sheetOf } from "./parts.js";

export const SPEEDS = [1, 2, 4].map((speed) => [speed, `${speed}x`]);
const ACTIONS = {
  proceed: "Go on", confirm: "Begin the battle", watch: "Pause or play", advance: "Skip to the result", retreat: "Retreat or withdraw",
  preview: "Preview", diagnosis: "Diagnosis", look: "Hall or route", roster: "Company", inventory: "Workshop", log: "Look back, or records",
  help: "These settings", quit: "All campaigns",
};

export const changeSettings = async (game, changes) => game.adopt(await game.call("change_settings", { changes }));

export function showSettings(game) {
  const form = h(".stack");
  async function change(changes) {
    try {
      await changeSettings(game, changes);
      if ("reduced_motion" in changes) prefer({ reducedMotion: changes.reduced_motion }); // the field goes by the studio's own
      draw();
    } catch (error) {
      if (error.name !== "Refusal") throw error;
      draw(game.prose(error.message));
    }
  }

  function draw(refusal) {
    const { profile, languages, knows_holds } = game;
    const switched = (name, label, about, isLocked = false) => {
      const made = toggle(h("span", label, h("p.soft.fine", about)), profile[name], (on) => change({ [name]: on }));
      Object.assign(made.firstChild, { disabled: isLocked }).dataset.key = name;
      return made;
    };
    const key = ([action, bound]) =>
      h("label.row", h("span.grow", ACTIONS[action]), h("input.key", {
        value: bound, maxlength: 1, "data-key": action, onfocus: ({ target }) => target.select(),
        oninput: ({ target }) => target.value && change({ [`keys.${action}`]: target.value }),
      }));
    const isLocked = profile.decision_hold && !knows_holds;
    const hold = isLocked
      ? "It can be turned off once you have given a directive."
      : "Slows to 1x for a major action that you have not mastered.";
    fill(form,
      h(".columns.apart",
        h(".stack",
          h("h3", "Play"),
          h(".row", h("span.grow", "Battle speed"), segments("Battle speed", SPEEDS, profile.speed, (speed) => change({ speed }))),
          h("label.row", h("span.grow", "Language"),
            select(languages, profile.language, (language) => change({ language }), { "data-key": "language" })),
          switched("decision_hold", "Decision Hold", hold, isLocked),
          h("h3", "Access"),
          switched("colour", "Colour", "Nothing is told by colour alone."),
          switched("reduced_motion", "Reduced motion", "A battle waits to be started, and nothing slides or pulses."),
          switched("screen_reader", "Screen reader", "Announces each telegraph as it begins.")),
        h(".stack.tight", h("h3", "Keys"), Object.entries(profile.keys).map(key))),
      refusal && notice(refusal));
  }
  draw();
  sheetOf("Game settings", 700, form);
}
