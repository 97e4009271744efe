// The pack as tables: its sections, and a grid of one of them.

import { call, href, remember } from "../../api.js";
import { attempt, badge, button, dialog, toast } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { counted, figure, titled } from "../../kit/words.js";
import { Grid } from "./grid.js";
import { prose } from "./problems.js";
import { NAME, Rows } from "./rows.js";
import { Outbox } from "./work.js";

const NUMBER = /^-?[\d.]+(%|m?s)?$/;
const SAMPLE = 200;
const { compare } = new Intl.Collator("en", { numeric: true });

const titleOf = (section) => (section === "tables" ? "Lookup tables" : section.split(".").map(titled).join(" › "));

export class TablesView {
  side = h("nav.shelf", { "aria-label": "Tables" });
  #filter = h("input", { type: "search", placeholder: "Filter", "aria-label": "Filter rows", oninput: () => this.#refilter() });
  #name = h("strong.clip.grow");
  #about = h(".about", { role: "status" });
  #foot = h(".foot");
  #body = h(".sheet");
  outbox = new Outbox(() => Boolean(this.#waiting), () => this.#send());
  #sections = [];
  #tables = new Map();
  #rows;
  /** The rows in the grid, which has one more to type a new one in. */
  #shown = [];
  #hidden = new Set();
  #faults = new Map();
  #sorted;
  #trouble;

  /** `asText(entry)` goes to the same entry in the other view. */
  constructor(work, asText) {
    Object.assign(this, { work, asText });
    this.grid = new Grid(this, work.context.signal);
    const tool = (label, action, title) => button(label, action, { class: "quiet small", title });
    this.element = h(".view",
      h(".head", this.#name, this.#filter,
        h(".row.tools", tool("Add row", () => this.#addRow()), tool("Add column", () => this.#addColumn()),
          tool("Remove rows", () => this.#removeRows(), "Those that are selected"))),
      this.#about, this.#body, this.#foot);
  }

  get #waiting() {
    return [...this.#tables.values()].find((rows) => rows.isWaiting);
  }

  /** Edits that Python would not take, which are in no draft. */
  get refusals() {
    const drop = ({ row, title }) => () => {
      row.typed.delete(title);
      return this.#changed();
    };
    return [...this.#tables.values()].flatMap((rows) => rows.refusals()).map((each) => ({ ...each, drop: drop(each) }));
  }

  /** The section that some keys lead into. */
  sectionOf(keys) {
    return this.#sections.findLast((section) => keys.join(".").startsWith(`${section}.`));
  }

  /** Go to a `section`, and to a row's `name` and a column's `title`, or to wherever `keys` lead. */
  async show({ section, name, row, title, keys }) {
    this.#sections = await call("tables/sections");
    const known = (wanted) => this.#sections.find((each) => each === wanted);
    const wanted = (keys ? this.sectionOf(keys) : known(section)) ?? known(this.#rows?.section) ?? this.#sections[0];
    if (!this.#tables.has(wanted)) this.#tables.set(wanted, new Rows(wanted, this.work.opening));
    const rows = this.#tables.get(wanted);
    await this.#load(rows);
    const isOther = rows !== this.#rows;
    if (isOther) [this.#rows, this.#shown, this.#sorted] = [rows, [], null];
    const cell = (keys && rows.cellAt(keys)) ?? { name: row?.label ?? name, title };
    if (isOther || cell.name) [this.#filter.value, this.#hidden] = ["", new Set()];
    this.draw();
    const at = [this.#shown.findIndex((each) => each.label === cell.name), rows.columns.findIndex((each) => each.title === cell.title)];
    this.grid.moveTo(...(isOther || cell.name ? at : this.grid.cursor));
    if (cell.name) this.focus();
    this.#remember();
  }

  async #load(rows) {
    await this.outbox.flush();
    this.#trouble = await rows.load().catch((error) => (error.name === "Refusal" ? error.message : Promise.reject(error)));
  }

  async reload() {
    if (!this.#rows) return;
    this.#sections = await call("tables/sections");
    await this.#load(this.#rows);
    this.draw();
  }

  async #send() {
    await this.#waiting.send().finally(() => this.work.list());
  }

  #changed() {
    this.work.touch();
    this.draw();
    return attempt(() => this.outbox.flush()).then(() => this.work.checkSoon());
  }

  async mend(fault) {
    await this.show(fault);
    const { text } = this.cell(...this.grid.cursor);
    const word = new RegExp(`(?<!\\w)${fault.text.replace(/\W/g, "\\$&")}(?!\\w)`);
    if (!word.test(text)) return toast("That is not in this cell. Mend it as text.", "doubt");
    await this.put(...this.grid.cursor, [[text.replace(word, () => fault.meant)]]);
  }

  focus() {
    this.grid.element.focus();
  }

  // What the grid asks and tells.

  cell(at, column) {
    const row = this.#shown[at];
    if (!row) return { text: "", hint: column ? "" : "New row", look: "blank" };
    const { title } = this.#rows.columns[column];
    const typed = row.typed.get(title);
    const fault = typed ? typed.refusal : this.#faults.get(row.name)?.get(title);
    const said = fault && [fault.cause, fault.fix].filter(Boolean).join("; ");
    const [text, hint] = [this.#rows.text(row, column), row.inherited[column - 1] ?? ""];
    return { text, hint, look: typed && "typed", said, fault: said?.replaceAll("`", "") };
  }

  /** Several cells that start among the names go to the rows of those names, wherever they are. */
  async put(at, column, cells) {
    if (this.work.frozen) return toast("Wait for the copy to be made.", "doubt");
    const rows = this.#rows;
    const isByName = column === 0 && cells.flat().length > 1;
    let columns = (cells[0] ?? []).map((_, offset) => column + offset);
    if (isByName && /^(name|key)$/i.test(cells[0][0].trim())) {
      const titles = await call("tables/headings", { section: rows.section, titles: cells.shift().slice(1) });
      await this.#widen(titles);
      columns = [0, ...titles.map((title) => 1 + rows.titles.indexOf(title))];
    } else if (column + Math.max(0, ...cells.map((line) => line.length)) > rows.columns.length) {
      return toast("That is wider than the table. Add columns, or paste it among the names with its header.", "bad");
    }
    const named = new Map(rows.all.filter((row) => !row.isRemoved).map((row) => [row.label, row]));
    cells.forEach((line, offset) => {
      const found = isByName ? named.get(line[0].trim()) : this.#shown[at + offset];
      if (!found && !line.some((text) => text.trim())) return;
      if (!isByName && column === 0 && line[0].trim() && (named.get(line[0].trim()) ?? found) !== found) {
        return toast(`There is a ${line[0].trim()} already.`, "bad");
      }
      const row = found ?? rows.add();
      line.slice(0, columns.length).forEach((text, across) => rows.type(row, columns[across], text));
      if (row.label) named.set(row.label, row);
    });
    await this.#changed();
  }

  sort(column) {
    const sign = this.#sorted?.column === column ? -this.#sorted.sign : 1;
    const value = (row) => this.#rows.text(row, column) || (row.inherited[column - 1] ?? "");
    const amount = (text) => parseFloat(text) / (text.endsWith("ms") ? 1000 : text.endsWith("%") ? 100 : 1);
    const order = (a, b) => !a - !b || sign * (NUMBER.test(a) && NUMBER.test(b) ? amount(a) - amount(b) : compare(a, b));
    this.#sorted = { column, sign };
    this.#rows.all.sort((one, other) => order(value(one), value(other)));
    this.#shown = [];
    this.draw();
  }

  /** An edit that was refused is undone first. The table that changes is brought into view. */
  async retrace(way) {
    await this.outbox.flush();
    const refused = way === "undo" && this.refusals.findLast(({ section }) => section === this.#rows.section);
    if (refused) return refused.drop();
    await this.show({ section: await call("tables/retrace", { opening: this.work.opening, way }) });
    this.work.checkSoon(0);
  }

  moved() {
    const [at, column] = this.grid.cursor;
    const [row, { section, columns }] = [this.#shown[at], this.#rows];
    const { text, hint, said } = this.cell(at, column);
    const { title, meaning } = columns[column];
    const note = !row ? "Type a name to add a row, or paste rows here."
      : row.name == null ? "This row joins the game once it has a name and a value."
      : !text && hint ? `From \`like\`: ${hint}` : meaning;
    fill(this.#about, h("code.clip", title || "name"), h("span.clip.grow", { class: said ? "bad" : "soft" }, said && "✕ ", prose(said ?? note)));
    const name = row?.name != null && section !== "tables" && row.name;
    fill(this.#foot,
      name && [
        h("a.clip", { href: href("insight", { section, name }), "data-key": "used" }, "Where is ", h("code", name), " used?"),
        button("Show as text", () => this.asText({ section, name }), { class: "quiet small", "data-key": "as text" }),
      ],
      h(".grow"), h("span.keys", { id: "grid-keys" }, h("kbd", "Enter"), " edits, ", h("kbd", "Ctrl Z"), " undoes"));
  }

  #addRow() {
    this.grid.moveTo(Infinity, 0);
    this.grid.edit();
  }

  #removeRows() {
    for (const row of this.grid.selected[0].map((at) => this.#shown[at])) if (row) row.isRemoved = true;
    this.grid.moveTo(this.grid.selected[0][0], this.grid.cursor[1]);
    this.focus();
    return this.#changed();
  }

  async #widen(titles) {
    await this.outbox.flush();
    await this.#rows.load(titles);
    this.draw();
  }

  #addColumn() {
    const rows = this.#rows;
    const input = h("input.grow", { list: "column-titles", "aria-label": "Key or stat", placeholder: "A key or a stat", required: true });
    const add = async () => {
      const [title] = await call("tables/headings", { section: rows.section, titles: [input.value] });
      await this.#widen([title]);
      box.close();
      this.grid.moveTo(this.grid.cursor[0], 1 + rows.titles.indexOf(title));
      this.focus();
    };
    const onsubmit = (event) => {
      event.preventDefault();
      attempt(add);
    };
    const offers = rows.offers.filter((title) => !rows.titles.includes(title)).map((value) => h("option", { value }));
    const box = dialog("Add a column", h("form.row", { onsubmit }, input, h("button.primary", "Add")),
      h("datalist", { id: "column-titles" }, offers));
    input.focus();
  }

  /** Rows are hidden only now, so that none vanishes as it is edited. */
  #refilter() {
    const [rows, words] = [this.#rows, this.#filter.value.trim().toLowerCase()];
    const matches = (row) => rows.columns.some((_, column) => rows.text(row, column).toLowerCase().includes(words));
    [this.#hidden, this.#shown] = [new Set(rows.all.filter((row) => !matches(row))), []];
    this.draw();
    this.grid.moveTo(0, this.grid.cursor[1]);
  }

  draw() {
    this.#drawSections();
    const rows = this.#rows;
    if (!rows) return;
    const content = this.#trouble ? h("p.empty", prose(titled(this.#trouble.slice(0, 1)) + this.#trouble.slice(1))) : this.grid.element;
    if (this.#body.firstChild !== content) fill(this.#body, content);
    this.#faults = new Map();
    for (const fault of this.work.faults.toReversed()) {
      const cell = rows.cellAt(fault.keys);
      if (cell) this.#faults.set(cell.name, (this.#faults.get(cell.name) ?? new Map()).set(cell.title, fault));
    }
    const earlier = this.#shown;
    this.#shown = rows.all.filter((row) => !row.isRemoved && !this.#hidden.has(row));
    const follow = ([at, column]) => [this.#shown.includes(earlier[at]) ? this.#shown.indexOf(earlier[at]) : at, column];
    [this.grid.cursor, this.grid.corner] = [this.grid.cursor, this.grid.corner].map(follow);
    this.grid.element.ariaLabel = titleOf(rows.section);
    const count = counted(this.#shown.length + this.#hidden.size, "row");
    fill(this.#name, titleOf(rows.section), h("span.faint.count", this.#hidden.size ? `${figure(this.#shown.length)} of ${count}` : count));
    this.grid.show(rows.columns.map((_, at) => this.#column(at)), this.#shown.length + 1);
    this.moved();
  }

  #column(at) {
    const { section, columns, all } = this.#rows;
    const { title, meaning } = columns[at];
    const label = title === NAME ? (section === "tables" ? "key" : "name") : title;
    const texts = all.slice(0, SAMPLE).map((row) => this.#rows.text(row, at) || row.inherited[at - 1]).filter(Boolean);
    const letters = Math.max(label.length + 2, at ? 5 : 12, ...texts.map((text) => Math.min(text.length, at ? 40 : 26)));
    const isFigures = at > 0 && texts.filter((text) => NUMBER.test(text)).length * 2 > texts.length;
    const sorted = this.#sorted?.column === at ? (this.#sorted.sign > 0 ? "ascending" : "descending") : null;
    return { label, meaning, sorted, look: isFigures ? "figure" : "", width: Math.ceil(letters * 7.6) + 18 };
  }

  #drawSections() {
    const faulty = [...this.work.faults.map(({ keys }) => this.sectionOf(keys)), ...this.refusals.map(({ section }) => section)];
    const entry = (section) => {
      const faults = faulty.filter((each) => each === section).length;
      const label = titleOf(section).split(" › ").at(-1);
      return button([h("span.clip.grow", label), faults > 0 && badge(faults, "bad")], () => this.show({ section }),
        { "aria-current": section === this.#rows?.section || null, title: titleOf(section), "data-key": section });
    };
    const groups = Map.groupBy(this.#sections, (section) => section.split(".").slice(0, -1).join("."));
    fill(this.side, [...groups].map(([group, sections]) => [h("h3.clip", group ? titleOf(group) : "Tables"), sections.map(entry)]));
  }

  #remember() {
    if (this.element.isConnected && this.work.isOnScreen) remember("workbench", { view: "tables", section: this.#rows.section });
  }
}
