// One fight to watch and understand: `battle?scenario=&seed=&index=&changes=`, or `battle?kept=ID`.
// With a `time` it opens paused there, and with a `slot` it leads back to that campaign.

import { call, go, href, parsed, remember } from "../../api.js";
import { Theatre } from "../../battle/theatre.js";
import { attempt, badge, button, download, notice, select, withTip } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { capitalised, counted, figure, titled } from "../../kit/words.js";

const LARGEST_REPLAY = 64_000_000;
const IDENTITY = ["rules", "scenario", "seed", "index", "hash"];

/** The fight to come back to, after a visit to another screen. */
let latest;

function sourceOf(which) {
  const ask = (name, given) => call(`battles/${name}`, { which, ...given });
  return {
    ask,
    why: (event) => ask("why", { event }),
    diagnosis: (side) => ask("diagnosis", { side }),
    card: (unit, step) => ask("card", { unit, step }),
    stat: (unit, name, step) => ask("stat", { unit, name, step }),
    whyNot: (unit, name, step) => ask("why_not", { unit, name, step }),
  };
}

export async function mount(root, context) {
  const isBare = !Object.keys(context.query).length;
  const { kept, scenario, seed, index, changes } = isBare && latest?.opening === context.status.opening ? latest.query : context.query;
  const { time, slot } = context.query;
  const place = time && { time: Number(time) || 0, playing: false };
  let which = { kept, scenario, seed, index, changes: parsed(changes) || undefined };
  let opened, source, theatre, asked = 0;
  const bar = h("header.bar"), complaint = h(".complaint"), stage = h(".stage.grow", h("p.empty", "Playing the fight…"));
  const chooser = h("input", { type: "file", accept: ".json", hidden: true, onchange: () => attempt(openReplay) });

  async function openReplay() {
    const [file] = chooser.files;
    chooser.value = "";
    const refuse = (why) => fill(complaint, notice(`${file.name} was not opened. ${why}`));
    if (file.size > LARGEST_REPLAY) return refuse(`A replay has at most ${figure(LARGEST_REPLAY)} bytes.`);
    try {
      go("battle", { kept: await call("battles/open_replay", { name: file.name, text: await file.text() }) });
    } catch (error) {
      if (error.name !== "Refusal") throw error;
      refuse(capitalised(error.message));
    }
  }

  function choose(changed) {
    which = { ...which, ...changed };
    return load();
  }

  function pickers() {
    const names = context.status.scenarios.map(({ name }) => name);
    const whole = (label, key) => h("label.row.soft", label, h("input", {
      class: key, value: which[key] ?? "0", "data-key": key, ...(key === "index" ? { type: "number", min: 0 } : { inputmode: "numeric" }),
      onchange: ({ target }) => attempt(() => choose({ [key]: target.value.trim() })),
    }));
    const offered = [...new Set([...names, which.scenario ?? names[0]])].filter(Boolean);
    const changed = Object.entries(which.changes?.constructor === Object ? which.changes : {});
    const listed = changed.map(([path, value]) => `${path} = ${JSON.stringify(value)}`).join("\n");
    const drop = button(`${counted(changed.length, "change")} ✕`, () => choose({ changes: undefined }), { class: "small doubt" });
    return [
      select(offered.map((name) => [name, titled(name)]), which.scenario, (scenario) => choose({ scenario }),
        { "aria-label": "Scenario", "data-key": "scenario" }),
      whole("Seed", "seed"), whole("Fight", "index"),
      which.changes && withTip(drop, `${listed}\n\nPress to play without them.`),
    ];
  }

  function label() {
    const showing = opened?.showing;
    return [
      h("a.button", { href: slot ? href("campaign", { slot }) : href("battle") }, slot ? "← Campaign" : "← Scenarios"),
      showing && h("h2.clip", opened.replay ?? titled(showing.scenario)),
      showing && !slot && h("span.soft.clip", `Fight ${showing.index} of seed ${showing.seed}`),
      opened?.replay && withTip(badge("✓ Verified", "good"), `It plays as it was saved, with hash ${showing.hash}.`),
      opened && !opened.has_todays_rules &&
        withTip(badge("Its own rules"), "It keeps the rules that it was played by. The open game's differ."),
    ];
  }

  function actions() {
    const { game, scenario, seed, index } = opened.showing;
    const name = `${game} ${scenario} ${seed} ${index}`.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");
    return [
      button("Save replay", async () => download(`${name}.json`, await source.ask("replay"))),
      button("Save as HTML", async () => download(`${name}.html`, await source.ask("page", { side: theatre.side }), "text/html")),
      !which.kept && button("Play it yourself", () => go("play", { ...which, scenario }), { class: "primary" }),
    ];
  }

  const drawBar = () =>
    fill(bar, which.kept ? label() : pickers(), h(".grow"), button("Open replay…", () => chooser.click()), opened && actions());

  /** After an edit, the new fight opens where the last one stood. */
  async function load({ isAnEdit = false } = {}) {
    const turn = ++asked;
    stage.ariaBusy = "true";
    fill(complaint);
    remember("battle", which);
    if (!which.kept) latest = { opening: context.status.opening, query: { ...which, changes: JSON.stringify(which.changes) } };
    const answer = await call("battles/show", { which }).catch((error) => {
      if (error.name !== "Refusal") throw error;
      return { refused: error.message };
    });
    if (turn !== asked || context.signal.aborted) return;
    stage.ariaBusy = null;
    const isTheSame = opened && IDENTITY.every((key) => answer.showing?.[key] === opened.showing[key]);
    opened = answer.refused ? null : answer;
    drawBar();
    if (isTheSame && isAnEdit) return;
    const before = theatre?.close();
    source = opened && sourceOf({ ...which, rules: opened.showing.rules });
    theatre = opened && new Theatre(opened.showing, source, isAnEdit ? before : { ...before, place });
    fill(stage, theatre?.element ?? notice(capitalised(answer.refused)));
  }

  context.signal.addEventListener("abort", () => theatre?.close());
  context.onRevision(() => load({ isAnEdit: true }));
  fill(root, bar, complaint, stage, chooser);
  drawBar();
  await load();
}
