// The frame round every screen: the rail, the address, and news of the open game.
//
// A screen is `screens/NAME/index.js`, with its `style.css`. It exports `mount(root, context)`:
//   query       what follows `?` in the address, as text
//   status      the latest answer of `shell/status`
//   signal      aborted when the screen is left; give it to listeners and timers
//   onRevision  registers what to do when the game's files change; without it, nothing happens
//   refresh     asks for the status now, as after a save

import { call, go, href, pause } from "./api.js";
import { attempt, badge, button, dialog, hideTip, notice, segments, table, toast, toggle } from "./kit/controls.js";
import { fill, h, isTyping } from "./kit/dom.js";
import { prefer, preferences } from "./kit/preferences.js";
import { counted } from "./kit/words.js";

const DESIGN = { workbench: "Workbench", battle: "Battle", lab: "Lab", insight: "Connections" };
const PLAY = { campaign: "Campaign", loadout: "Loadout", crafting: "Crafting", talents: "Talents", fitting: "Fitting", sandbox: "Sandbox" };
const UNLISTED = { home: "Games", play: "Fight" };
const TITLES = { ...DESIGN, ...PLAY, ...UNLISTED };
const NEEDS_NO_RULES = ["home", "workbench"];
const POLL_MS = 1000;

const part = (id) => document.getElementById(id);
const styles = new Map();
let status, leaving, listeners = [];

function address() {
  const [name, search] = location.hash.replace(/^#\/?/, "").split("?");
  const wanted = Object.hasOwn(TITLES, name) ? name : "workbench";
  const possible = status.loaded || NEEDS_NO_RULES.includes(wanted) ? wanted : "workbench";
  const query = Object.fromEntries(new URLSearchParams(search));
  return { name: status.game ? possible : "home", query, isBarred: possible !== wanted };
}

const listed = () => (status.game ? [...Object.keys(DESIGN), ...status.screens] : []);

function drawRail() {
  const link = (name) =>
    h("a", { href: href(name), "aria-current": name === address().name ? "page" : null, "data-key": name },
      h("span.grow", TITLES[name]), h("kbd", { "aria-hidden": true }, listed().indexOf(name) + 1));
  const problems = status.problems > 0 && badge(counted(status.problems, "problem"), "bad");
  fill(part("game"), status.game &&
    h("a.card", { href: href("home"), title: status.game, "aria-label": `${status.title}: change game` },
      h("strong.clip", status.title), h(".row", problems || h("span.faint", status.built_in ? "Built in" : "Your game"))));
  fill(part("nav"),
    status.game && [h("h3", "Design"), Object.keys(DESIGN).map(link)],
    status.screens.length > 0 && [h("h3", "Play"), status.screens.map(link)]);
  document.title = [TITLES[address().name], status.title, "Tiltyard"].filter(Boolean).join(" · ");
}

function styleOf(name) {
  const load = (onload) => document.head.append(h("link", { rel: "stylesheet", href: `/web/screens/${name}/style.css`, onload, onerror: onload }));
  if (!styles.has(name)) styles.set(name, new Promise(load));
  return styles.get(name);
}

async function show() {
  leaving?.abort();
  hideTip();
  for (const box of document.querySelectorAll("dialog")) box.close();
  const { signal } = (leaving = new AbortController());
  const { name, query } = address();
  listeners = [];
  drawRail();
  const [screen] = await Promise.all([import(`./screens/${name}/index.js`), styleOf(name)]);
  if (signal.aborted) return;
  const root = h(`section.screen.${name}`, { "aria-label": TITLES[name] });
  fill(part("screen"), root);
  const onRevision = (listener) => signal.aborted || listeners.push(listener);
  try {
    await screen.mount(root, { query, signal, onRevision, refresh, get status() { return status; } });
  } catch (error) {
    fill(root, h(".body", notice(error.message)));
    if (error.name !== "Refusal") throw error;
  }
}

async function refresh() {
  const before = status;
  const now = await call("shell/status");
  if (JSON.stringify(now) === JSON.stringify(status)) return;
  status = now;
  if (before?.opening !== now.opening || before.opened_at !== now.opened_at) return show();
  drawRail();
  for (const listener of listeners) attempt(() => listener(now));
}

function showSettings() {
  const key = (...keys) => h("span", keys.map((each) => [h("kbd", each), " "]));
  dialog("Settings",
    h(".row", h("span.grow", "Theme"), segments("Theme", [["dark", "Dark"], ["light", "Light"]], preferences.theme, (theme) => prefer({ theme }))),
    toggle("Captions under a fight", preferences.captions, (captions) => prefer({ captions })),
    toggle("Reduced motion", preferences.reducedMotion, (reducedMotion) => prefer({ reducedMotion })),
    h("h3", "Keys"),
    table(["", ""], [[key("Alt", "1…9"), "Go to a screen"], [key("Tab"), "Move between controls"], [key("Esc"), "Close a dialog"], [key("?"), "Open this"]], 2));
}

addEventListener("keydown", (event) => {
  const screen = event.altKey && !event.ctrlKey && !isTyping(event) && status && listed()[event.code.replace("Digit", "") - 1];
  if (screen) {
    event.preventDefault();
    go(screen);
    part("screen").focus();
  } else if (event.key === "?" && !isTyping(event) && !document.querySelector("dialog")) {
    showSettings();
  }
});
addEventListener("hashchange", () => {
  if (!status) return;
  if (status.game && address().isBarred) toast("Mend the game's problems and save it first.", "doubt");
  show();
});

const stopped = h("div", { hidden: true }, notice("The studio has stopped.", "doubt"));
fill(part("foot"), stopped, button("Settings", showSettings, { class: "quiet" }));

for (;;) {
  try {
    if (!document.hidden || !status) await refresh();
    stopped.hidden = true;
  } catch (error) {
    stopped.hidden = error.kind !== "Stopped";
    if (error.name !== "Refusal") reportError(error);
  }
  await pause(POLL_MS);
}
