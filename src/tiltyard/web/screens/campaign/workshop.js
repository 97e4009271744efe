// Making, improving and breaking down equipment, one job at a time or as a list.

import { badge, button, confirmed, segments, toggle } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { counted } from "../../kit/words.js";
import { showComparison } from "./comparison.js";
import { homeActions } from "./hall.js";
import { price, scroller, wareLine, wareName } from "./parts.js";

export async function workshopPage(game) {
  const { purse, hall, rank } = game.view;
  const { band = rank, kind = "", jobs } = game.chosen;
  const catalogue = await game.ask("catalogue");
  const lacking = (service) => hall.facilities.find(({ built, unlocks }) => !built && unlocks.includes(service));
  const isShown = (ware) => !kind || ware.slots.includes(kind);

  /** `doubt` is what to ask first, about a job that cannot be undone. */
  function job(verb, ware, cost, command, doubt) {
    const label = `${verb} ${wareName(game, ware)}`;
    async function work({ currentTarget }) {
      if (jobs) await game.choose({ jobs: [...jobs, { label, command }] });
      else if (!doubt || (await confirmed(`${label}?`, doubt, verb))) await game.do(command, currentTarget);
    }
    return game.act([verb, price(cost)], work, { class: "small", "aria-label": label, "data-key": JSON.stringify(command) });
  }

  const tryOn = (ware) =>
    button("Try on", () => showComparison(game, ware), { class: "small quiet", "aria-label": `Try on ${wareName(game, ware)}` });
  const piece = (each) =>
    h("li", wareLine(game, each, each.wearer && badge(game.title(each.wearer), "good")), tryOn(each),
      h(".jobs",
        each.upgrade && !lacking("upgrade") && job("Upgrade", each, each.upgrade, { do: "upgrade", piece: each.id }),
        !each.wearer && job("Salvage", each, { thread: each.salvage }, { do: "salvage", piece: each.id },
          `It is broken down for ${each.salvage} Thread.`)));
  const pattern = (row) =>
    row.plain || row.found
      ? h("li", wareLine(game, row, !row.plain && badge("Found", "good")), tryOn(row),
        job("Craft", row, row.price, { do: "craft", item: row.name, band: row.band }))
      : h("li.unfound", wareLine(game, { ...row, about: "Not found yet." }));

  const needs = (service, doing) => lacking(service) &&
    h("p.why", `${doing} needs the ${game.title(lacking(service).name)}, built in the hall.`);
  const pieces = purse.pieces.filter(isShown).sort((a, b) => Boolean(a.wearer) - Boolean(b.wearer) || b.id - a.id);
  const known = (row) => (row.plain ? 2 : Number(row.found));
  const patterns = catalogue.filter((row) => row.band === band && isShown(row)).sort((a, b) => known(b) - known(a));
  const bands = [...new Set(catalogue.map((row) => row.band))].sort((a, b) => a - b);
  const kinds = [["", "All"], ...game.almanac.item_slots.map((slot) => [slot, game.title(slot)])];

  const body = h(".stack.grow",
    h(".row", segments("Slot", kinds, kind, (chosen) => game.choose({ kind: chosen })), h(".grow"),
      !lacking("batch") && toggle("Make a list of jobs, to do all at once", Boolean(jobs), (on) => game.choose({ jobs: on ? [] : null }))),
    jobs && jobList(game, jobs),
    h(".columns.grow",
      h("section.panel.stack.snug",
        h(".row.heading", h("h2.grow", "Your pieces"), h("span.faint", counted(pieces.length, "piece"))),
        needs("upgrade", "Upgrading"),
        pieces.length ? scroller("pieces", h("ul.wares", pieces.map(piece))) : h("p.empty", "Nothing yet. Win a battle, or craft something.")),
      h("section.panel.stack.snug",
        h(".row.heading", h("h2", "Catalogue"),
          h("span.faint.grow", `${catalogue.filter((row) => row.found).length} of ${catalogue.length} found`),
          h("span.soft", "Band"), segments("Band", bands, band, (chosen) => game.choose({ band: chosen }))),
        needs("craft", "Crafting") || needs("recreate", "Making an item with a behaviour"),
        scroller(`band ${band} ${kind}`, h("ul.wares", patterns.map(pattern))))));
  return { body, actions: homeActions(game) };
}

function jobList(game, jobs) {
  const chip = ({ label }, at) =>
    button(`${label} ✕`, () => game.choose({ jobs: jobs.toSpliced(at, 1) }), { class: "small", "aria-label": `Drop: ${label}` });
  async function work(event) {
    const commands = jobs.map(({ command }) => command);
    if (await game.do({ do: "batch", commands }, event.currentTarget)) await game.choose({ jobs: [] });
  }
  return h(".panel.row",
    h(".row.wrap.grow.scroll.listed", jobs.length ? jobs.map(chip) : h("span.soft", "Each job that you pick below is added here.")),
    game.act(`Do ${counted(jobs.length, "job")}`, work, { disabled: !jobs.length }));
}
