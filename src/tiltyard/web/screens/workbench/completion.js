// Offering the pack's names, and the keys that the format allows at the caret.

import { call } from "../../api.js";
import { attempt } from "../../kit/controls.js";
import { fill, h } from "../../kit/dom.js";
import { LINE } from "./editor.js";

const MOST_OFFERS = 8;
const WIDTH = 380;
const ENTRY = /^(\s*(?:- +)?)([^\s#:{[-][^:#]*):(?:\s|$)/;

/** The keys that lead to the caret, by indentation and by the braces open on its line. */
function pathTo(lines, row, before) {
  const path = [];
  let margin = before.match(/^\s*(- +)?/)[0].length;
  for (let above = row - 1; above >= 0 && margin > 0; above -= 1) {
    const [, lead, key] = ENTRY.exec(lines[above]) ?? [];
    if (key && lead.length < margin) {
      path.unshift(key);
      margin = lead.length;
    }
  }
  const open = [];
  for (const [text, key] of before.matchAll(/(?:([\w-]+): +)?[{[]|[}\]]/g)) {
    if ("}]".includes(text)) open.pop();
    else open.push({ key, isList: text.endsWith("[") });
  }
  const takesAKey = open.length ? !open.at(-1).isList && /[{,]\s*$/.test(before) : /^\s*(- +)?$/.test(before);
  return takesAKey ? [...path, ...open.map(({ key }) => key).filter(Boolean)] : null;
}

export function complete(editor, work) {
  const list = h(".offers", { role: "listbox", id: "offers", "aria-label": "Completions", hidden: true });
  let offers = [], chosen = 0, start, deliberate, turn = 0;

  function close() {
    turn += 1;
    list.hidden = true;
    editor.area.removeAttribute("aria-activedescendant");
  }

  function take({ text }) {
    editor.replace(start, editor.caret.at, text);
    close();
  }

  function draw() {
    const row = (offer, at) =>
      h(".row", { role: "option", id: `offer-${at}`, "aria-selected": at === chosen, onmousedown: (event) => {
        event.preventDefault();
        take(offer);
      } }, h("code", offer.text), h("span.faint.clip", offer.meaning.replaceAll("`", "")));
    fill(list, offers.map(row)).hidden = false;
    editor.area.setAttribute("aria-activedescendant", `offer-${chosen}`);
  }

  async function offer(asked) {
    close();
    const [mine, { at, row, column, line }] = [turn, editor.caret];
    const word = line.slice(Math.max(0, column - 80), column).match(/[\p{L}_][\p{L}\d_]*$/u)?.[0] ?? "";
    const before = line.slice(0, column - word.length);
    if (!asked && (word.length < 2 || /#|\d$|\b(about|name): /.test(before) || /\w/.test(line[column] ?? ""))) return;
    const path = pathTo(editor.lines, row, before);
    const keys = Object.entries(path ? await call("files/keys", { path }) : {});
    const starts = ([name]) => name.startsWith(word);
    const names = keys.length && !/- +$/.test(before) ? [] : [...work.names].filter(starts);
    if (mine !== turn || editor.caret.at !== at || (!asked && work.names.has(word))) return;
    offers = [...keys.filter(starts).map(([key, meaning]) => [`${key}: `, meaning]), ...names]
      .slice(0, MOST_OFFERS).map(([text, meaning]) => ({ text, meaning }));
    if (!offers.length) return;
    [start, chosen, deliberate] = [at - word.length, 0, asked];
    draw();
    const { scrollTop, scrollLeft, clientWidth, clientHeight } = editor.area;
    const below = (row + 1) * LINE - scrollTop + 8;
    list.style.left = `${Math.max(0, Math.min(editor.widthOf(before.length) - scrollLeft, clientWidth - WIDTH))}px`;
    list.style.top = `${below + list.offsetHeight < clientHeight ? below : below - LINE - list.offsetHeight}px`;
  }

  function onkeydown(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.ctrlKey && event.key === " " && !editor.area.readOnly) attempt(() => offer(true));
    else if (list.hidden || event.isComposing) return;
    else if (step) {
      [chosen, deliberate] = [(chosen + step + offers.length) % offers.length, true];
      draw();
    } else if (event.key === "Tab" || (event.key === "Enter" && deliberate)) take(offers[chosen]);
    else if (event.key === "Escape") close();
    else return close();
    event.preventDefault();
  }

  editor.page.append(list);
  editor.area.addEventListener("keydown", onkeydown);
  editor.area.addEventListener("input", (event) => (event.data?.length === 1 ? attempt(() => offer(false)) : close()));
  for (const type of ["blur", "click", "wheel"]) editor.area.addEventListener(type, close, { passive: true });
}
