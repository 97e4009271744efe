// The two pages of this screen: the whole stat graph, and one name.

import { call, href } from "../../api.js";
import { badge, select } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { counted, figure } from "../../kit/words.js";
import { working } from "../../kit/working.js";
import { graph, relatives } from "./graph.js";
import { kindOf, sectionTitle } from "./sections.js";

const MOST_NEIGHBOURS = 7;
const MOST_UNUSED = 60;
// These are what a pack is for, or are read by the engine itself.
const NEED_NO_USE = /^(scenarios|gates|sheets|metrics|damage|heal|items|lots|stations|reactions|talents|timeline|formations|.*\..*)$/;

const statGraph = ({ query }, stat) => call("insight/stat_graph", { scenario: query.scenario, fighter: query.fighter, stat });

function fighterPicker(stats, { scenarios, choose }) {
  return stats && [
    h("span.soft", "As it opens for"),
    select(stats.fighters, stats.fighter, (fighter) => choose({ fighter }), { "aria-label": "Fighter", "data-key": "fighter" }),
    h("span.soft", "in"),
    select(scenarios.map(({ name }) => name), stats.scenario, (scenario) => choose({ scenario }), { "aria-label": "Scenario", "data-key": "scenario" }),
  ];
}

const valueOf = ({ values, percentages }, stat) =>
  (percentages.includes(stat) ? `${figure(100 * values[stat])}%` : figure(values[stat], 4));

/** One graph for the fighter's own stats, and one for each part that it wears. */
function graphsOf(stats, view) {
  const bySlot = Map.groupBy(stats.links, ([, reader]) => (reader.includes(".") ? reader.split(".")[0] : ""));
  return [...bySlot].sort(([a], [b]) => a.localeCompare(b)).map(([slot, links]) =>
    panel(slot ? `The part in ${slot}` : "Each arrow leads to a stat that reads it",
      h(".scroll", graph(statNodes(stats, new Set(links.flat()), view), links))));
}

function statNodes(stats, ids, { link, query }) {
  const node = (id) => ({ id, title: id, note: valueOf(stats, id), href: link({ section: "stats", name: id }), current: id === query.name });
  return [...ids].map(node);
}

const panel = (title, ...content) => h("section.panel.stack", h("h3", title), content);
const chips = (links) => h(".row.wrap", links);

export async function overview(view) {
  const stats = await statGraph(view);
  const linked = new Set(stats?.links.flat());
  const alone = Object.keys(stats?.values ?? {}).filter((name) => !linked.has(name));
  const unused = view.names.filter(({ section, name, uses }) => !uses && !NEED_NO_USE.test(section) && name !== "max_hp");
  const chip = (section, name, note) => h("a.chip", { href: view.link({ section, name }) }, name, h("span.faint", note));
  return [
    h("header.bar", h("h1.grow", "Stat graph"), fighterPicker(stats, view)),
    h(".body.stack",
      linked.size ? graphsOf(stats, view)
        : h("p.panel.soft", stats ? "None of this fighter's stats reads another." : "Add a scenario to see a fighter's stats."),
      alone.length > 0 && panel("Stats that stand alone", chips(alone.map((name) => chip("stats", name, valueOf(stats, name))))),
      unused.length > 0 && panel(`Named nowhere else: ${unused.length}`,
        chips(unused.slice(0, MOST_UNUSED).map(({ section, name }) => chip(section, name, kindOf(section)))))),
  ];
}

export async function entryPage(view) {
  const { name, section } = view.query;
  // A worn part's stat, such as `reactor.output`, is a fighter's and has no entry in the pack.
  const found = name.includes(".") ? { name, section: "stats", namesakes: [], used_by: [], uses: [] } : await call("insight/find", { name, section });
  const stats = found.section === "stats" ? await statGraph(view, name) : null;
  const namesake = (other) => h("a", { href: view.link({ section: other, name }) }, `also a ${kindOf(other)}`);
  return [
    h("header.bar", h("h1.clip", name), badge(kindOf(found.section)), found.file && source(found), found.namesakes.map(namesake), h(".grow"), fighterPicker(stats, view)),
    h(".body.stack",
      h("section.panel.scroll", neighbourhood(found, stats, view)),
      stats?.working && panel("Working", working(stats.working.lines ?? [stats.working], { isOpen: () => true })),
      found.file && mentions("Used by", found.used_by, view, found.more),
      found.uses.length > 0 && mentions("Uses", found.uses, view)),
  ];
}

function neighbourhood(found, stats, view) {
  const own = found.name;
  const ofStats = stats && own in stats.values;
  const family = ofStats ? relatives(own, stats.links) : new Set();
  const nodes = ofStats ? statNodes(stats, family, view) : [{ id: own, title: own, note: kindOf(found.section), current: true }];
  const links = ofStats ? stats.links.filter((link) => link.every((id) => family.has(id))) : [];
  for (const [side, listed] of [["uses", found.uses], ["used_by", found.used_by]]) {
    const others = [...Map.groupBy(listed, ({ section, name }) => `${side} ${section} ${name}`)]
      .filter(([, [{ section, name }]]) => !(section === "stats" && family.has(name)));
    const shown = others.length > MOST_NEIGHBOURS ? others.slice(0, MOST_NEIGHBOURS - 1) : others;
    const added = shown.map(([id, [{ section, name }]]) =>
      ({ id, kind: "other", title: name || section, note: name ? kindOf(section) : "setting", href: entryLink({ section, name }, view) }));
    if (shown !== others) added.push({ id: `more ${side}`, kind: "other", title: `${others.length - shown.length} more`, note: "listed below" });
    nodes.push(...added);
    links.push(...added.map(({ id }) => (side === "uses" ? [id, own] : [own, id])));
  }
  return graph(nodes, links);
}

const entryLink = ({ section, name }, view) => (name && section !== "data" ? view.link({ section, name }) : null);

function source({ file, line }) {
  const label = `${file.split(/[\\/]/).at(-1)}:${line}`;
  return line ? h("a.mono", { href: href("workbench", { file, line }), title: "Edit it" }, label) : h("span.faint", file);
}

function mentions(title, listed, view, more = 0) {
  const line = (use) => h("tr",
    h("td", h("a", { href: entryLink(use, view) }, use.name || use.section)),
    h("td.faint.clip", use.path), h("td.clip.mono", { title: use.text }, use.text), h("td.figure.clip", source(use)));
  const group = ([section, uses]) => h("tbody", h("tr", h("th", { colspan: 4 }, sectionTitle(section))), uses.map(line));
  return panel(listed.length ? `${title}: ${counted(listed.length + more, "place")}` : title,
    listed.length ? h("table.plain", [...Map.groupBy(listed, (use) => use.section)].map(group)) : h("p.soft", "Nothing else in the pack names it."),
    more > 0 && h("p.faint", `The last ${figure(more)} are not listed.`));
}
