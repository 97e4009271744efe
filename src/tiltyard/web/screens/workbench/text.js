// The pack as text: its files, and an editor on one of them.

import { call, href, remember } from "../../api.js";
import { attempt, badge, button } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { counted } from "../../kit/words.js";
import { csvPieces, yamlPieces } from "./colours.js";
import { complete } from "./completion.js";
import { Editor } from "./editor.js";
import { indentWithKeys } from "./indenting.js";
import { keepsOwnText } from "./review.js";
import { Outbox } from "./work.js";

const WORD = /[\p{L}\d_]+(?:-[\p{L}\d_]+)*/gu;

export class TextView {
  side = h("nav.shelf", { "aria-label": "Files" });
  #head = h(".head");
  #foot = h(".foot");
  #body = h(".sheet");
  element = h(".view", this.#head, this.#body, this.#foot);
  outbox = new Outbox(() => Boolean(this.#open) && this.#open.sent !== this.#open.editor.text, () => this.#send());
  /** The file in the editor: its `name`, and the `digest` of the text that was last `sent` or read. */
  #open;
  #turn = 0;

  /** `review(name)` shows a draft beside its file. */
  constructor(work, review) {
    Object.assign(this, { work, review });
  }

  async show({ file, line, start, end }) {
    const { files } = this.work.listing;
    const { name } = files.find((each) => [each.name, each.place].includes(file)) ?? this.work.file(this.#open?.name) ?? files[0];
    if (name === this.#open?.name) await this.reload();
    else if (!(await this.#load(name))) return;
    this.draw();
    const { editor } = this.#open;
    if (start != null) editor.select(start, end);
    else if (line > 0) editor.select(editor.startOf(line - 1) + Math.max(0, editor.lines[line - 1]?.search(/\S/) ?? 0));
    this.side.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    this.#remember();
  }

  async #load(name) {
    const turn = (this.#turn += 1);
    const { text, digest, locked } = await call("files/read", { name });
    await this.outbox.flush();
    if (turn !== this.#turn) return false;
    const isCsv = /\.[ct]sv$/i.test(name);
    const editor = new Editor({
      text, label: `Text of ${name}`,
      pieces: (line, index) => (isCsv ? csvPieces : yamlPieces)(line, this.work.names, index),
      onedit: () => {
        this.work.touch();
        attempt(() => this.outbox.flush()).then(() => this.work.checkSoon());
      },
      onmove: () => this.#drawFoot(),
    });
    editor.area.addEventListener("blur", () => this.#remember());
    if (!isCsv) {
      complete(editor, this.work);
      indentWithKeys(editor);
    }
    this.#open = { name, digest, locked, editor, isCsv, sent: editor.text };
    fill(this.#body, editor.element);
    return true;
  }

  /** Follow the file or its draft, unless something has been typed meanwhile. */
  async reload() {
    const open = this.#open;
    if (!open || !this.work.file(open.name)) return;
    await this.outbox.flush();
    const { sent } = open;
    const { text, digest, locked } = await call("files/read", { name: open.name });
    if (open.editor.text !== sent || this.outbox.isBusy) return;
    if (text !== sent) open.editor.text = text;
    Object.assign(open, { digest, locked, sent: open.editor.text });
  }

  async #send() {
    const open = this.#open;
    const { name, digest: seen, editor: { text } } = open;
    try {
      const { digest, drafted } = await call("files/edit", { opening: this.work.opening, name, text: text.toWellFormed(), seen });
      Object.assign(open, { digest, sent: text });
      if (this.work.file(name)?.drafted === drafted) return;
      Object.assign(this.work.file(name) ?? {}, { drafted });
      this.work.onchange();
    } catch (error) {
      if (error.kind !== "OvertakenError") throw error;
      const ours = await keepsOwnText(name);
      const theirs = await call("files/read", { name });
      if (!ours) open.editor.text = theirs.text;
      Object.assign(open, { digest: theirs.digest, sent: theirs.text });
    }
  }

  /** Of the file that is open. */
  mend(fault) {
    const { editor } = this.#open;
    if (editor.text.slice(fault.start, fault.end) === fault.text) editor.replace(fault.start, fault.end, fault.meant);
  }

  focus() {
    this.#open?.editor.area.focus();
  }

  draw() {
    this.#drawFiles();
    if (!this.#open) return;
    const { name, locked, editor } = this.#open;
    const { work } = this;
    editor.area.readOnly = Boolean(locked || work.frozen);
    if (work.checked) editor.marks = work.faults.filter((fault) => fault.file === name && fault.line);
    fill(this.#head, h("strong.clip", { title: name }, name),
      locked ? [badge("Read-only"), h("span.faint.clip", `because ${locked}`)] : h(".grow"),
      work.file(name)?.drafted && button("Review changes", () => this.review(name), { class: "quiet small", "data-key": "review" }));
    this.#drawFoot();
  }

  #drawFiles() {
    const folderOf = ({ name, own, locked }) =>
      !own ? "Extended game" : locked.includes("outside") ? "Elsewhere" : name.split("/").slice(0, -1).join("/");
    const folders = Map.groupBy(this.work.listing.files, folderOf);
    const entry = ({ name, drafted, clashes, locked }) => {
      const faults = this.work.faults.filter((fault) => fault.file === name).length;
      const notes = [clashes && "changed outside", drafted && "unsaved", faults && counted(faults, "problem"), locked && "read-only"];
      const label = [name, ...notes.filter(Boolean)].join(", ");
      return button([
        h("span.clip.grow", name.split(/[\\/]/).at(-1)),
        faults > 0 && badge(faults, "bad"),
        drafted && h("span.dot", clashes ? "⚠" : "●"),
      ], () => this.show({ file: name }), { "aria-current": name === this.#open?.name || null, "aria-label": label, title: label, "data-key": name });
    };
    fill(this.side, [...folders].map(([folder, files]) => [h("h3.clip", folder || "Files"), files.map(entry)]));
  }

  #drawFoot() {
    const { editor, isCsv } = this.#open;
    const { row, column, line } = editor.caret;
    const word = [...line.matchAll(WORD)].find(({ 0: text, index }) => index <= column && column <= index + text.length)?.[0];
    const section = this.work.names.get(word);
    fill(this.#foot,
      h("span.figure", `Line ${row + 1}, column ${column + 1}`),
      section && h("a.clip", { href: href("insight", { name: word }), "data-key": "used" }, "Where is ", h("code", word), " used?"),
      h(".grow"),
      !isCsv && h("span.keys", { id: "editor-keys" }, h("kbd", "Esc"), " then ", h("kbd", "Tab"), " leaves the editor"));
  }

  #remember() {
    const { name, editor } = this.#open;
    const line = editor.caret.row ? editor.caret.row + 1 : null;
    if (this.element.isConnected && this.work.isOnScreen) remember("workbench", { file: name, line });
  }
}
