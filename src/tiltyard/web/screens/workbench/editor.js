// A code editor: a real textarea, for native undo, IME and screen readers, whose own text is clear.
// A layer under it paints only the lines in view.

import { fill, h } from "../../kit/dom.js";

export const LINE = 20;

export class Editor {
  #lines;
  #starts;
  #text;
  #marks = [];
  #frame;
  #layer = h(".layer");
  #numbers = h("div");

  /** `pieces(line, index)` cuts a line into [text, kind] pairs. */
  constructor({ text, label, pieces, onedit, onmove }) {
    this.pieces = pieces;
    const moved = () => {
      this.paint();
      onmove();
    };
    this.area = h("textarea", {
      value: text, "aria-label": label, "aria-describedby": "editor-keys",
      wrap: "off", spellcheck: "false", autocapitalize: "off", autocomplete: "off",
      oninput: (event) => {
        this.#take();
        onedit(event);
        moved();
      },
      onscroll: () => this.#draw(),
      onselectionchange: moved, onkeyup: moved, onclick: moved,
    });
    this.page = h(".page", h(".paint", { "aria-hidden": true }, this.#layer), this.area);
    this.element = h(".editor", h(".gutter", { "aria-hidden": true }, this.#numbers), this.page);
    this.area.setSelectionRange(0, 0);
    this.#take();
    new ResizeObserver(() => this.#draw()).observe(this.area);
  }

  get text() {
    return this.#text;
  }

  /** Text from elsewhere. The caret and the view stay where they were. */
  set text(text) {
    const { selectionStart, scrollTop } = this.area;
    const caret = shifter(this.#text, text)(selectionStart);
    this.area.value = text;
    this.area.setSelectionRange(caret, caret);
    this.area.scrollTop = scrollTop;
    this.#take();
    this.paint();
  }

  /** Each has `start`, `end` and `cause`. They move with the text until new ones come. */
  set marks(marks) {
    this.#marks = marks;
    this.paint();
  }

  /** `row` and `column` count from 0. */
  get caret() {
    const { selectionDirection, selectionStart, selectionEnd } = this.area;
    const at = selectionDirection === "backward" ? selectionStart : selectionEnd;
    const row = this.rowOf(at);
    return { at, row, column: at - this.#starts[row], line: this.#lines[row] };
  }

  get lines() {
    return this.#lines;
  }

  rowOf(at) {
    return this.#starts.findLastIndex((start) => start <= at);
  }

  startOf(row) {
    return this.#starts[Math.max(0, Math.min(row, this.#starts.length - 1))];
  }

  select(start, end = start) {
    const { area } = this;
    area.setSelectionRange(start, end);
    area.focus({ preventScroll: true });
    const { row, column } = this.caret;
    const inView = row * LINE >= area.scrollTop && (row + 2) * LINE <= area.scrollTop + area.clientHeight;
    if (!inView) area.scrollTop = (row - Math.floor(area.clientHeight / LINE / 3)) * LINE;
    area.scrollLeft = Math.max(0, this.widthOf(column + 8) - area.clientWidth);
    area.dispatchEvent(new Event("selectionchange"));
  }

  widthOf(characters) {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.font = getComputedStyle(this.area).font;
    return pen.measureText("0").width * characters;
  }

  /** As if typed, so that Ctrl+Z takes it back. No newer interface can do that. */
  replace(start, end, text) {
    if (start === end && !text) return;
    this.area.focus();
    this.area.setSelectionRange(start, end);
    document.execCommand(text ? "insertText" : "delete", false, text);
  }

  paint() {
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = null;
      this.#draw();
    });
  }

  #take() {
    const text = this.area.value;
    if (this.#marks.length) {
      const shifted = shifter(this.#text, text);
      this.#marks = this.#marks
        .map((mark) => ({ ...mark, start: shifted(mark.start), end: shifted(mark.start) + mark.end - mark.start }))
        .filter((mark) => text.slice(mark.start, mark.end) === mark.text);
    }
    let next = 0;
    this.#text = text;
    this.#lines = text.split("\n");
    this.#starts = this.#lines.map((line) => (next += line.length + 1) - line.length - 1);
    this.element.style.setProperty("--digits", Math.max(3, String(this.#lines.length).length));
  }

  #draw() {
    const { scrollTop, scrollLeft, clientHeight } = this.area;
    const first = Math.max(0, Math.floor(scrollTop / LINE) - 1);
    const here = this.caret.row;
    const rows = this.#lines.slice(first, first + Math.ceil(clientHeight / LINE) + 2).map((line, at) => {
      const [row, start] = [first + at, this.#starts[first + at]];
      const marks = this.#marks.filter((mark) => mark.start >= start && mark.start <= start + line.length);
      return { row, start, line, marks, class: `${row === here ? "here" : ""} ${marks.length ? "faulty" : ""}` };
    });
    this.#numbers.style.translate = `0 ${first * LINE - scrollTop}px`;
    this.#layer.style.translate = `${-scrollLeft}px ${first * LINE - scrollTop}px`;
    this.#layer.style.minWidth = `calc(100% + ${scrollLeft}px)`;
    fill(this.#numbers, rows.map((each) => h("div", { class: each.class }, each.row + 1)));
    fill(this.#layer, rows.map(({ row, start, line, marks, class: state }) =>
      h("div", { class: state },
        marks.map((mark) => h(".underline", line.slice(0, mark.start - start), h("u", mark.text.split("\n")[0] || " "))),
        this.pieces(line, row).map(([text, kind]) => (kind ? h("span", { class: `is-${kind}` }, text) : text)),
        marks.length > 0 && h("span.aside", marks[0].cause.replaceAll("`", "")))));
  }
}

/** Where an offset in one text lies in the next, given that one stretch of it changed. */
function shifter(before, after) {
  let same = 0;
  while (same < before.length && before[same] === after[same]) same += 1;
  return (at) => (at < same ? at : Math.max(same, at + after.length - before.length));
}
