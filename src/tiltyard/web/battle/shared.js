// The page that `tiltyard fight --html` writes. The fight is inside it, in gzip and base64.

import { segments } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { prefer, preferences } from "../kit/preferences.js";
import { figure } from "../kit/words.js";
import { Theatre } from "./theatre.js";

const packed = JSON.parse(document.getElementById("fight").textContent);

function unpacked(text) {
  const letters = atob(text), bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

async function why(event) {
  const { bundles, per_bundle, explained } = packed;
  if (event < explained) return (await unpacked(bundles[Math.floor(event / per_bundle)]))[event % per_bundle];
  const fix = `For this one, run tiltyard explain with --event ${event}.`;
  return { untold: `This file has the working of the first ${figure(explained)} events. ${fix}` };
}

const showing = await unpacked(packed.showing);
const theatre = new Theatre(showing, { why, diagnosis: () => unpacked(packed.diagnosis), hasOneDiagnosis: true });
fill(document.body,
  h("header.bar",
    h("h1.clip", `${showing.game}: ${showing.scenario}`),
    h("span.soft.grow.clip", `Fight ${showing.index} of seed ${showing.seed}`),
    h("span.faint", "Tiltyard"),
    segments("Theme", [["dark", "Dark"], ["light", "Light"]], preferences.theme, (theme) => prefer({ theme }))),
  theatre.element);
