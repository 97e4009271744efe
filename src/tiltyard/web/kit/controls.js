// The controls that screens are built from.

import { fill, h } from "./dom.js";

const TOAST_MS = { good: 3500, doubt: 6000, bad: 9000 };
let toasts, tip;

export function toast(text, tone = "good") {
  toasts ??= document.body.appendChild(h(".toasts", { popover: "manual", role: "status" }));
  const words = String(text).split("`").map((part, at) => (at % 2 ? h("code", part) : part));
  const note = h("div", { style: { "--tone": `var(--${tone})` } }, words);
  [...toasts.children].find((earlier) => earlier.isEqualNode(note))?.remove();
  toasts.append(note);
  toasts.hidePopover();
  toasts.showPopover(); // shown last, it lies over any dialog
  setTimeout(() => note.remove(), TOAST_MS[tone]);
}

/** Run something for the user. A refusal becomes a toast, and a fault of ours still throws. */
export async function attempt(action) {
  try {
    return await action();
  } catch (error) {
    if (error.name === "AbortError") return;
    toast(error.message, "bad");
    if (error.name !== "Refusal") throw error;
  }
}

/** It ignores clicks while its action runs. */
export function button(label, action, attributes = {}) {
  const onclick = async (event) => {
    if (element.ariaBusy === "true") return;
    element.ariaBusy = "true";
    await attempt(() => action(event)).finally(() => (element.ariaBusy = null));
  };
  const element = h("button", { type: "button", onclick, ...attributes }, label);
  return element;
}

const asPairs = (options) => options.map((option) => (Array.isArray(option) ? option : [option, option]));

/** `options` are values, or [value, label] pairs. */
export function select(options, value, onchange, attributes = {}) {
  const pairs = asPairs(options);
  const changed = (event) => attempt(() => onchange(pairs[event.target.selectedIndex][0]));
  const listed = pairs.map(([own, label]) => h("option", { value: String(own), selected: own === value }, label));
  return h("select", { onchange: changed, ...attributes }, listed);
}

/** A few choices side by side, of which one is on. */
export function segments(label, options, value, onchange) {
  const buttons = asPairs(options).map(([own, text]) => {
    const choose = (event) => {
      for (const each of buttons) each.ariaPressed = each === event.currentTarget;
      return onchange(own);
    };
    return button(text, choose, { "aria-pressed": own === value, "data-key": `${label} ${own}` });
  });
  return h(".segments", { role: "group", "aria-label": label }, buttons);
}

export const field = (label, control) => h("label.field", h("span", label), control);

export const toggle = (label, checked, onchange) =>
  h("label.row", h("input", { type: "checkbox", checked, onchange: (e) => attempt(() => onchange(e.target.checked)) }), label);

export const badge = (text, tone = "") => h("span.badge", { class: tone }, text);

export const notice = (text, tone = "bad") => h(".notice", { class: tone, role: tone === "bad" ? "alert" : "status" }, text);

export function meter(label, share, colour) {
  const now = 100 * Math.min(1, Math.max(0, share || 0));
  const attributes = { role: "meter", "aria-label": label, "aria-valuenow": Math.round(now) };
  return h(".meter", attributes, h("div", { style: { width: `${now}%`, "--fill": colour ?? "" } }));
}

/** The first `textColumns` are set left, and the figures after them right. */
export function table(headers, rows, textColumns = 1) {
  const line = (tag, cells) => h("tr", cells.map((cell, at) => h(tag, { class: at >= textColumns && "figure" }, cell)));
  return h("table.plain", headers.some(Boolean) && h("thead", line("th", headers)), h("tbody", rows.map((row) => line("td", row))));
}

/** A modal dialog, which Escape closes. It is removed once closed. */
export function dialog(title, ...content) {
  const close = button("✕", () => box.close(), { class: "quiet small", "aria-label": "Close" });
  const box = h("dialog", { "aria-label": title, onclose: () => box.remove() }, h(".stack", h(".row", h("h2.grow", title), close), content));
  document.body.append(box);
  box.showModal();
  return box;
}

export function confirmed(title, text, verb) {
  return new Promise((resolve) => {
    const yes = button(verb, () => box.close("yes"), { class: "primary" });
    const box = dialog(title, h("p.soft", text), h(".row", h(".grow"), button("Cancel", () => box.close()), yes));
    box.addEventListener("close", () => resolve(box.returnValue === "yes"));
  });
}

/** Show something beside or `above` an element while it is hovered or has focus. `content` may be async. */
export function withTip(element, content, { above = false } = {}) {
  const show = async () => {
    tip ??= document.body.appendChild(h(".tip", { popover: "manual", role: "tooltip" }));
    tip.owner = element;
    const made = await attempt(async () => (typeof content === "function" ? content() : content));
    if (tip.owner !== element || !element.isConnected || !made) return;
    fill(tip, made).togglePopover(true);
    const [by, own] = [element.getBoundingClientRect(), tip.getBoundingClientRect()];
    const beside = by.right + own.width + 16 < innerWidth ? by.right + 8 : by.left - own.width - 8;
    const left = above ? Math.min((by.left + by.right - own.width) / 2, innerWidth - own.width - 8) : beside;
    tip.style.left = `${Math.max(8, left)}px`;
    tip.style.top = `${Math.max(8, Math.min(above ? by.top - own.height - 8 : by.top, innerHeight - own.height - 8))}px`;
  };
  for (const event of ["pointerenter", "focus"]) element.addEventListener(event, show);
  for (const event of ["pointerleave", "blur", "click"]) element.addEventListener(event, hideTip);
  return element;
}

export function hideTip() {
  if (tip) tip.owner = null;
  tip?.togglePopover(false);
}

addEventListener("keydown", (event) => event.key === "Escape" && hideTip());

export function download(name, content, type = "application/json") {
  const link = h("a", { href: URL.createObjectURL(new Blob([content], { type })), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
