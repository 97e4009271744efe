// Where a name is used, what it uses, and how a fighter's stats feed one another.

import { call, href, remember } from "../../api.js";
import { attempt, notice } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { VirtualList } from "../../kit/virtual.js";
import { entryPage, overview } from "./pages.js";
import { sectionTitle } from "./sections.js";

const ROW = 26;

export async function mount(root, context) {
  let { query } = context;
  let names = [], rows = [], asked = 0;
  const page = h(".page.grow");
  const search = h("input", { type: "search", placeholder: "Find a name", "aria-label": "Find a name", oninput: filter, onkeydown: openFirst });
  const list = new VirtualList(ROW, (at) => row(rows[at]), { "aria-label": "Names", role: "navigation" });

  const link = (wanted) => href("insight", { scenario: query.scenario, fighter: query.fighter, ...wanted });

  function row({ heading, section, name, uses }) {
    if (heading) return h("h3.line", sectionTitle(heading));
    const current = name === query.name && section === (query.section ?? section);
    return h("a.line.row", { href: link({ section, name }), "aria-current": current || null, "data-key": `${section} ${name}` },
      h("span.grow.clip", name), h("span.faint", { title: "Uses" }, uses || "–"));
  }

  function filter() {
    const wanted = search.value.trim().toLowerCase().replaceAll(" ", "_");
    const found = Map.groupBy(names.filter(({ name }) => name.toLowerCase().replaceAll(" ", "_").includes(wanted)), (each) => each.section);
    rows = [...found].flatMap(([heading, entries]) => [{ heading }, ...entries]);
    list.count = rows.length;
  }

  function openFirst(event) {
    if (event.key === "Enter" && rows[1]) visit({ ...query, section: rows[1].section, name: rows[1].name });
  }

  function visit(wanted, keep = (screen, to) => history.pushState(null, "", href(screen, to))) {
    keep("insight", (query = wanted));
    return attempt(show);
  }

  async function show() {
    const turn = ++asked;
    const choose = (changes) => visit({ ...query, ...changes }, remember);
    const view = { query, link, choose, names, scenarios: context.status.scenarios };
    const made = await (query.name ? entryPage(view) : overview(view)).catch((error) => {
      if (error.name !== "Refusal") throw error;
      return h(".body", notice(error.message, "doubt"));
    });
    if (turn !== asked) return;
    fill(page, made);
    list.draw();
  }

  async function load() {
    names = await call("insight/names");
    filter();
    await show();
  }

  // Links within the screen keep the search and the list where they are.
  root.addEventListener("click", (event) => {
    const to = event.target.closest('a[href^="#/insight"]');
    if (!to || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    visit(Object.fromEntries(new URLSearchParams(to.hash.split("?")[1])));
  });

  fill(root, h("aside.stack", h("a.button", { href: link({}) }, "Stat graph"), search, list.element), page);
  context.onRevision(load);
  await load();
  list.reveal(Math.max(0, rows.findIndex((each) => each.name && each.name === query.name)));
}
