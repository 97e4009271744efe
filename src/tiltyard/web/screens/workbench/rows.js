// One section's rows: as Python last gave them, and what has been typed over that since.

import { call } from "../../api.js";

/** The title of the column of names, which no other column can have. */
export const NAME = "";
const LOOKUPS = "tables";

class Row {
  /** Null until the pack has it, which takes a name and a value. */
  name = null;
  cells = [];
  inherited = [];
  /** By title: `text`, the text that it `was`, and its `refusal` if Python would not take it. */
  typed = new Map();
  isRemoved = false;

  get label() {
    return this.typed.get(NAME)?.text ?? this.name ?? "";
  }

  get isWaiting() {
    if (this.isRemoved) return this.name != null;
    const fresh = [...this.typed].filter(([, { refusal }]) => !refusal).map(([title]) => title);
    return this.name == null ? fresh.includes(NAME) && fresh.length > 1 : fresh.length > 0;
  }
}

export class Rows {
  columns = [{ title: NAME, keys: [], meaning: "" }];
  all = [];
  offers = [];
  #turn = 0;

  constructor(section, opening) {
    Object.assign(this, { section, opening });
  }

  get titles() {
    return this.columns.slice(1).map(({ title }) => title);
  }

  get isWaiting() {
    return this.all.some((row) => row.isWaiting);
  }

  text(row, column) {
    return row.typed.get(this.columns[column].title)?.text ?? this.#held(row, column);
  }

  #held(row, column) {
    return (column ? row.cells[column - 1] : row.name) ?? "";
  }

  add() {
    this.all.push(new Row());
    return this.all.at(-1);
  }

  type(row, column, written) {
    const [{ title }, text] = [this.columns[column], written.trim().toWellFormed()];
    const earlier = row.typed.get(title);
    if (!text && !column && row.name != null) return;
    // One that may be on its way to Python has to be typed over, even with what the cell held.
    const isSettled = !earlier || earlier.refusal || row.name == null;
    if (isSettled && text === this.#held(row, column)) row.typed.delete(title);
    else row.typed.set(title, { text, was: isSettled ? this.#held(row, column) : earlier.was });
    if (row.name == null) for (const each of row.typed.values()) each.refusal = null;
  }

  /** Columns and rows keep their places, so that nothing moves from under the cursor. */
  async load(moreTitles = [], settle = () => {}) {
    const turn = (this.#turn += 1);
    const titles = [...new Set([...this.titles, ...moreTitles])];
    const { columns, rows, inherited, offers } = await call("tables/read", { section: this.section, titles }).finally(settle);
    if (turn !== this.#turn) return;
    Object.assign(this, { columns: [this.columns[0], ...columns], offers });
    const known = new Map(this.all.filter((row) => row.name == null && row.typed.size === 1).map((row) => [row.label, row]));
    for (const row of this.all) if (row.name != null) known.set(row.name, row);
    const [filled, present, following] = [new Map(inherited), new Set(), new Map([[null, []]])];
    let last = null;
    for (const [name, cells] of rows) {
      const row = known.get(name) ?? new Row();
      if (row.name == null) row.typed.clear();
      present.add(Object.assign(row, { name, cells, inherited: filled.get(name) ?? [] }));
      if (known.has(name)) following.set((last = row), []);
      else following.get(last).push(row);
    }
    const stays = (row) => present.has(row) || (!row.isRemoved && (row.name == null || row.typed.size > 0 || row.wasEdited));
    const kept = this.all.filter(stays);
    for (const row of kept.filter((each) => !present.has(each) && each.name != null)) {
      row.typed.set(NAME, { text: row.label });
      Object.assign(row, { name: null, cells: [], inherited: [] });
    }
    for (const row of kept) row.wasEdited = false;
    this.all = [...following.get(null), ...kept.flatMap((row) => [row, ...(following.get(row) ?? [])])];
  }

  /** Hand Python one new name, or else all the cells that wait. */
  async send() {
    const waiting = this.all.filter((row) => row.isWaiting);
    const isRenamed = (row) => row.name != null && !row.isRemoved && row.typed.has(NAME) && !row.typed.get(NAME).refusal;
    const renamed = this.section !== LOOKUPS && waiting.find(isRenamed);
    const sent = (renamed ? [renamed] : waiting).map((row) => {
      const fresh = [...row.typed].filter(([title, { refusal }]) => !refusal && (!renamed || title === NAME));
      const typed = new Map(row.isRemoved ? [] : fresh);
      return { row, typed, name: typed.get(NAME)?.text ?? row.name, isRemoved: row.isRemoved };
    });
    try {
      const unread = await (renamed ? this.#rename(sent[0]) : this.#edit(sent));
      await this.load([], () => sent.forEach((each) => this.#settle(each, unread)));
    } catch (error) {
      if (error.name !== "Refusal" || error.kind === "Stopped") throw error;
      for (const { row, typed } of sent) {
        row.isRemoved = false;
        for (const each of typed.values()) each.refusal = { cause: error.message, fix: "" };
      }
      await this.load(); // it may have been refused for being out of date
      if (sent.some(({ isRemoved }) => isRemoved)) throw error;
    }
  }

  async #rename({ row, name }) {
    await call("tables/rename", { opening: this.opening, section: this.section, name: row.name, wanted: name });
    return [];
  }

  #edit(sent) {
    const { opening, section, titles } = this;
    const cells = ({ row, typed }, when) => titles.map((title, at) => typed.get(title)?.[when] ?? row.cells[at] ?? "");
    const before = sent.filter(({ row }) => row.name != null).map((each) => [each.row.name, cells(each, "was")]);
    const after = sent.filter(({ isRemoved }) => !isRemoved).map((each) => [each.name, cells(each, "text")]);
    return call("tables/edit", { opening, section, titles, before: Object.fromEntries(before), after: Object.fromEntries(after) });
  }

  #settle({ row, typed, name, isRemoved }, unread) {
    if (isRemoved) return;
    Object.assign(row, { name, wasEdited: true });
    for (const [title, each] of typed) {
      each.refusal = unread.find((cell) => cell.row === name && cell.column === title);
      const now = row.typed.get(title);
      if (each.refusal) continue;
      if (now === each) row.typed.delete(title);
      else if (now) now.was = each.text;
    }
  }

  /** What Python would not take, as faults that can be dropped. */
  refusals() {
    return this.all.flatMap((row) =>
      [...row.typed].filter(([, { refusal }]) => refusal && !row.isRemoved).map(([title, { refusal: { cause, fix } }]) => ({
        cause, fix, row, title, section: this.section, where: `${row.label} › ${title || "name"}`,
      })));
  }

  /** The `name` of the row and the `title` of the column that some keys lead to, if they are in this section. */
  cellAt(keys) {
    const depth = this.section.split(".").length;
    if (keys.length <= depth || keys.slice(0, depth).join(".") !== this.section) return null;
    const inner = keys.slice(depth);
    const [name, ...path] = this.section === LOOKUPS ? [inner[2], inner[0], inner[1], ...inner.slice(3)] : inner;
    const leading = this.columns.slice(1).filter((column) => column.keys.every((key, at) => key === path[at]));
    const column = leading.sort((one, other) => other.keys.length - one.keys.length)[0];
    return { name, title: column?.title ?? NAME };
  }
}
