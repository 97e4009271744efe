// A grid that works as a spreadsheet's does, and only ever has the rows in view.

import { attempt } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { VirtualList } from "../../kit/virtual.js";
import { cellsOf, textOf } from "./clipboard.js";

const ROW = 28;
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const range = (one, other) => Array.from({ length: Math.abs(one - other) + 1 }, (_, at) => Math.min(one, other) + at);
const within = (value, count) => Math.max(0, Math.min(value, count - 1));

export class Grid {
  /** The cursor, and the other corner of what is selected. Each is [row, column]. */
  cursor = [0, 0];
  corner = [0, 0];
  #columns = [];
  #header = h(".line.titles", { role: "row", "aria-rowindex": 1 });
  #typing;
  /** The column where a run of tabs began, which Enter goes back to. */
  #tabbedFrom;

  /**
   * `source` has `cell(row, column)`, giving its `text`, a `hint` for when that is empty, a `look` and a `fault`.
   * It is told to `put(row, column, rows)`, to `sort(column)` and to `retrace(way)`, and that the cursor has `moved()`.
   */
  constructor(source, signal) {
    this.source = source;
    this.list = new VirtualList(ROW, (row) => this.#line(row), {
      role: "grid", tabindex: 0, class: "grid", "aria-multiselectable": true, "aria-describedby": "grid-keys",
      onkeydown: (event) => event.target === this.element && this.#onkey(event),
      onmousedown: (event) => this.#onpress(event),
      onmousemove: (event) => this.#ondrag(event),
    });
    this.element = this.list.element;
    this.element.prepend(this.#header);
    // The list of problems takes its room from the grid.
    new ResizeObserver(() => this.element.matches(":focus-within") && this.#revealCursor()).observe(this.element);
    const clip = (action) => (event) => {
      if (document.activeElement !== this.element) return;
      event.preventDefault();
      attempt(() => action(event.clipboardData));
    };
    document.addEventListener("copy", clip((data) => this.#copy(data)), { signal });
    document.addEventListener("cut", clip((data) => this.#cut(data)), { signal });
    document.addEventListener("paste", clip((data) => this.#put(cellsOf(data.getData("text/plain")))), { signal });
  }

  get isTyping() {
    return Boolean(this.#typing);
  }

  get selected() {
    return [0, 1].map((axis) => range(this.cursor[axis], this.corner[axis]));
  }

  /** Each column has a `label`, a `width`, and perhaps a `meaning`, a `look` and the way that it is `sorted`. */
  show(columns, count) {
    this.#columns = columns;
    [this.cursor, this.corner] = [this.cursor, this.corner].map(([row, column]) => [within(row, count), within(column, columns.length)]);
    this.element.style.setProperty("--columns", columns.map(({ width }) => `${width}px`).join(" "));
    this.element.ariaRowCount = count + 1;
    fill(this.#header, columns.map(({ label, meaning, sorted, look }, at) =>
      h("div", { role: "columnheader", class: look, title: meaning || label, "aria-sort": sorted, onclick: () => this.source.sort(at) }, label)));
    this.list.count = count;
    this.element.setAttribute("aria-activedescendant", `cell-${this.cursor.join("-")}`);
    if (this.#typing) this.#typing.style.top = `${(this.cursor[0] + 1) * ROW}px`;
  }

  moveTo(row, column, extending = false) {
    const { element, list } = this;
    this.cursor = [row, column] = [within(row, list.count), within(column, this.#columns.length)];
    if (!extending) this.corner = this.cursor;
    this.#tabbedFrom = null;
    const [left, least] = [this.#leftOf(column), this.#leftOf(column + 1) - element.clientWidth];
    element.scrollLeft = Math.min(Math.max(element.scrollLeft, least), left - this.#leftOf(1));
    element.setAttribute("aria-activedescendant", `cell-${row}-${column}`);
    this.#revealCursor();
    this.source.moved();
  }

  #revealCursor() {
    const { element, cursor: [row] } = this;
    element.scrollTop = Math.max(element.scrollTop, (row + 2) * ROW - element.clientHeight); // the titles take up a row
    this.list.reveal(row);
  }

  #leftOf(column) {
    return this.#columns.slice(0, column).reduce((sum, { width }) => sum + width, 0);
  }

  #line(row) {
    const spans = (axis, at) => (at - this.cursor[axis]) * (at - this.corner[axis]) <= 0;
    const cells = this.#columns.map((each, column) => {
      const { text, hint, look, fault } = this.source.cell(row, column);
      const isCursor = row === this.cursor[0] && column === this.cursor[1];
      return h("div", {
        role: column ? "gridcell" : "rowheader", id: `cell-${row}-${column}`, title: fault,
        class: [each.look, look, !text && "hint", isCursor && "cursor"].filter(Boolean).join(" "),
        "aria-selected": spans(0, row) && spans(1, column), "aria-invalid": fault ? true : null,
      }, text || hint);
    });
    return h(".line", { role: "row", "aria-rowindex": row + 2 }, cells);
  }

  #cellUnder({ target }) {
    return /^cell-(\d+)-(\d+)$/.exec(target.id)?.slice(1).map(Number);
  }

  #onpress(event) {
    const cell = event.button === 0 && this.#cellUnder(event);
    if (!cell) return;
    event.preventDefault();
    this.commit();
    this.element.focus();
    this.moveTo(...cell, event.shiftKey);
    if (event.detail === 2) this.edit();
  }

  #ondrag(event) {
    const cell = event.buttons === 1 && !this.#typing && this.#cellUnder(event);
    if (cell && String(cell) !== String(this.cursor)) this.moveTo(...cell, true);
  }

  #onkey(event) {
    const { key, shiftKey, altKey } = event;
    const [[row, column], command] = [this.cursor, event.ctrlKey || event.metaKey];
    const page = Math.floor(this.element.clientHeight / ROW) - 2;
    const go = (down, right) => this.moveTo(row + down, column + right, shiftKey);
    const far = (step) => (command && step ? step * Infinity : step);
    const commands = {
      a: () => this.#selectAll(),
      d: () => this.#fillDown(),
      y: () => this.source.retrace("redo"),
      z: () => this.source.retrace(shiftKey ? "redo" : "undo"),
    };
    const keys = {
      Home: () => go(far(command ? -1 : 0), -Infinity), End: () => go(far(command ? 1 : 0), Infinity),
      PageUp: () => go(-page, 0), PageDown: () => go(page, 0),
      Tab: this.#columns[column + (shiftKey ? -1 : 1)] && (() => this.#tab(shiftKey)), // at an edge, it leaves the grid
      Enter: () => this.edit(), F2: () => this.edit(),
      Delete: () => this.#put([[""]]), Backspace: () => this.#put([[""]]),
    };
    const isText = event.isComposing || ["Process", "Dead"].includes(key) || [...key].length === 1;
    if (isText && (command ? altKey : !altKey || !/\d/.test(key))) {
      event.stopPropagation();
      return this.edit(""); // the key goes on to the box that this opens
    }
    const action = altKey ? (key === "ArrowDown" || key === "ArrowUp") && (() => this.source.sort(column))
      : STEPS[key] ? () => go(...STEPS[key].map(far)) : keys[key] ?? (command && commands[key.toLowerCase()]);
    if (!action) return;
    event.preventDefault();
    attempt(action);
  }

  #tab(backwards) {
    const from = this.#tabbedFrom ?? this.cursor[1];
    this.moveTo(this.cursor[0], this.cursor[1] + (backwards ? -1 : 1));
    this.#tabbedFrom = from;
  }

  #selectAll() {
    this.corner = [Math.max(0, this.list.count - 2), this.#columns.length - 1];
    this.moveTo(0, 0, true);
  }

  /** With `text`, it replaces what the cell holds, and an arrow ends the typing. */
  edit(text) {
    const [[row, column], tabbedFrom] = [this.cursor, this.#tabbedFrom];
    this.moveTo(row, column);
    this.#tabbedFrom = tabbedFrom;
    const onkeydown = (event) => {
      const { key, shiftKey, isComposing } = event;
      const step = { Enter: [shiftKey ? -1 : 1, 0], Tab: [0, shiftKey ? -1 : 1], Escape: [0, 0] }[key] ?? (text != null && STEPS[key]);
      if (!step || isComposing) return;
      event.preventDefault();
      if (key === "Escape") this.#close();
      else this.commit();
      if (key === "Tab") this.#tab(shiftKey);
      else this.moveTo(this.cursor[0] + step[0], (key === "Enter" ? tabbedFrom : null) ?? this.cursor[1] + step[1]);
    };
    const left = column ? this.#leftOf(column) : this.element.scrollLeft;
    const room = this.element.scrollLeft + this.element.clientWidth - left;
    this.#typing = h("textarea.typing", {
      value: text ?? this.source.cell(row, column).text, "aria-label": this.#columns[column].label, rows: 1, spellcheck: "false",
      style: { top: `${(row + 1) * ROW}px`, left: `${left}px`, "min-width": `${this.#columns[column].width}px`, "max-width": `${room}px` },
      onkeydown, onblur: () => document.hasFocus() && this.commit(),
    });
    this.element.append(this.#typing);
    this.#typing.focus();
    this.#typing.selectionStart = this.#typing.value.length;
  }

  commit() {
    if (this.#typing) this.source.put(...this.cursor, [[this.#close()]]);
  }

  #close() {
    const box = this.#typing;
    this.#typing = null;
    if (document.activeElement === box) this.element.focus();
    box.remove();
    return box.value;
  }

  #texts() {
    const [rows, columns] = this.selected;
    return rows.map((row) => columns.map((column) => this.source.cell(row, column).text));
  }

  #copy(data) {
    data.setData("text/plain", textOf(this.#texts()));
  }

  #cut(data) {
    this.#copy(data);
    return this.#put([[""]]);
  }

  #fillDown() {
    const [first, ...rest] = this.#texts();
    const [rows, columns] = this.selected;
    const from = columns[0] === 0 ? 1 : 0; // no two rows share a name
    return this.source.put(rows[0] + 1, columns[0] + from, rest.map(() => first.slice(from)));
  }

  /** One value fills all that is selected, but for names. */
  #put(cells) {
    const [rows, columns] = this.selected;
    const fills = cells.flat().length === 1 && rows.length * columns.length > 1;
    const filled = columns.filter((column) => column > 0);
    if (!fills) return this.source.put(rows[0], columns[0], cells);
    return filled.length && this.source.put(rows[0], filled[0], rows.map(() => filled.map(() => cells[0][0])));
  }
}
