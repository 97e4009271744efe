// A fight played by hand: `play?match=ID&back=SCREEN`, or `play?scenario=S` to begin one.

import { call, go, href, parsed, remember } from "../../api.js";
import { button, notice, select, toggle } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { titled } from "../../kit/words.js";
import { Cockpit, cockpitStyle } from "../../play/cockpit.js";
import { nameOf } from "../../play/frames.js";
import { showKeys } from "../../play/help.js";
import { paceControls } from "../../play/pace.js";
import { loadPanel } from "../../play/panel.js";
import { Session } from "../../play/session.js";
import { result } from "./result.js";

const begin = ({ scenario, player, seed, index, changes }) =>
  call("matches/begin", { scenario, player, seed, index: parsed(index), changes: parsed(changes) });

export async function mount(root, { query, signal }) {
  const back = /^[a-z]+$/.test(query.back ?? "") ? query.back : "battle";
  const backLink = h("a.button", { href: href(back) }, `← ${titled(back)}`);
  const fail = (error) => {
    if (error.name !== "Refusal") throw error;
    fill(root, h("header.bar", backLink, h("h1", "Fight")), h(".body", notice(titled(error.message))));
  };
  fill(root, h("p.empty", "Setting up the fight…"));
  try {
    const match = query.match ?? (await begin(query));
    const [opening] = await Promise.all([call("matches/opening", { match }), cockpitStyle()]);
    if (signal.aborted) return;
    remember("play", { match, back });
    play(root, { match, back, backLink, opening, signal }).catch(fail);
  } catch (error) {
    fail(error);
  }
}

async function play(root, { match, back, backLink, opening, signal }) {
  const { kit, players } = opening;
  const session = new Session("matches", { match });
  const pace = paceControls(session);
  const openLoadout = back === "loadout" && (() => go(back));
  const keys = button("Keys", () => {
    session.pace({ paused: true });
    showKeys(kit, { hasLoadout: Boolean(openLoadout) }).addEventListener("close", () => cockpit.focus());
  });
  const cockpit = new Cockpit(session, { signal, escape: () => keys, openLoadout });
  const again = async (player) => go("play", { match: await call("matches/again", { match, player }), back });
  const auto = toggle("Auto", false, (on) => session.order({ do: "auto", on }));
  const side = opening.panel && h("aside.side-panel");
  const choices = [...new Set([...players, kit.player])].map((name) => [name, nameOf(name)]);

  const bar = h("header.bar",
    backLink, h("h1", titled(opening.scenario)), h("span.soft.clip.grow", { title: opening.about }, opening.about),
    choices.length > 1 && select(choices, kit.player, again, { "aria-label": "Start again as", title: "Start again as" }),
    pace.element, auto, keys);
  fill(root, cockpit.keepFocusFrom(bar), h(".floor", cockpit.element, side));
  cockpit.open(opening.scene, kit);
  cockpit.focus();
  const showPanel = side && (await loadPanel(opening.panel, side, { command: session.command, player: kit.player, signal }));

  function announce(news) {
    const card = (...content) => () => h(".panel.row", { role: "status" }, content);
    if (news.outcome) cockpit.announce("over", () => result(news, match, again));
    else if (!news.begun) cockpit.announce("ready", card(h("strong", "Ready."), "Your first order starts the fight, and so does", h("kbd", "Space")));
    else if (news.paused) cockpit.announce("paused", card(h("strong", "Paused."), h("kbd", "Space"), "goes on"));
    else if (news.your_turn) cockpit.announce("turn", card(h("strong", "Your turn."), "Choose an ability, or pass with", h("kbd", "H")));
    else cockpit.announce(null);
  }

  let wasAuto, wasOver;
  await session.follow(() => ({ seen: cockpit.field.seen }), (update) => {
    const { news } = update;
    cockpit.show(update);
    pace.show(news);
    showPanel?.(update.panel);
    announce(news);
    if (news.readings.auto !== wasAuto) auto.control.checked = wasAuto = news.readings.auto;
    // The card takes the focus, not a button, or a key still being pressed would dismiss it.
    if (news.outcome && !wasOver && !document.querySelector("dialog")) root.querySelector(".result").focus();
    wasOver = news.outcome;
  }, signal);
}
