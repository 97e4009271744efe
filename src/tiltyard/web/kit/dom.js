// Making elements. Text only ever becomes a text node, so nothing from a pack can be markup.

const PROPERTIES = new Set(["value", "checked", "selected", "disabled", "hidden"]);

/** h("button.primary", {onclick, "aria-label": "Save"}, "Save"). Attributes may be left out. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = tag.startsWith("svg:")
    ? document.createElementNS("http://www.w3.org/2000/svg", tag.slice(4))
    : document.createElement(tag || "div");
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  element.classList.add(...classes.filter(Boolean));
  // Children go first, or a select would have no option to take its value from.
  fill(element, ...rest);
  for (const [name, value] of Object.entries(attributes)) set(element, name, value);
  return element;
}

function set(element, name, value) {
  if (value == null) return;
  if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
  else if (PROPERTIES.has(name)) element[name] = value;
  else if (name === "class") element.classList.add(...(value || "").split(" ").filter(Boolean));
  else if (name === "style") for (const pair of Object.entries(value)) element.style.setProperty(...pair);
  else if (name.startsWith("aria-")) element.setAttribute(name, value);
  else if (value !== false) element.setAttribute(name, value === true ? "" : value);
}

/** Replace an element's children. Focus passes to the new element with the same `data-key`. */
export function fill(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement.dataset.key;
  element.replaceChildren(...children.flat(Infinity).filter((child) => child != null && child !== false));
  if (key) element.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
  return element;
}

/** Whether a key was pressed in something that takes typing. */
export const isTyping = (event) =>
  event.target.matches?.("textarea, select, input:not([type=range], [type=checkbox], [type=radio])");
