// Calling the studio's Python.

/** What Python would not do, and why. `problems` have `file`, `line`, `column`, `cause` and `fix`. */
export class Refusal extends Error {
  name = "Refusal";

  constructor({ error, kind, problems = [] }) {
    super(error);
    Object.assign(this, { kind, problems });
  }
}

/** call("files/save", {path, text}) runs `save` of `studio/areas/files.py`. */
export async function call(path, given = {}) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(given) };
  const response = await fetch(`/api/${path}`, request).catch(() => {
    throw new Refusal({ error: "The studio has stopped. Start it again, and this page will go on.", kind: "Stopped" });
  });
  if (!response.ok) throw new Error(`The studio failed at ${path}: ${await response.text()}`);
  const answer = await response.json();
  if ("error" in answer) throw new Refusal(answer);
  return answer.result;
}

/** Resolves after a time, or never if the screen is left first. */
export const pause = (milliseconds, signal) =>
  new Promise((resolve) => setTimeout(() => signal?.aborted || resolve(), milliseconds));

/** The address of a screen. Values that are not text travel as JSON. */
export function href(screen, query = {}) {
  const pairs = Object.entries(query).filter(([, value]) => value != null);
  const search = new URLSearchParams(pairs.map(([key, value]) => [key, typeof value === "string" ? value : JSON.stringify(value)]));
  return `#/${screen}${pairs.length ? `?${search}` : ""}`;
}

/** A value that `href` wrote as JSON. */
export function parsed(text) {
  try {
    return text && JSON.parse(text);
  } catch {
    return text; // Python says what is wrong with it
  }
}

export function go(screen, query) {
  location.hash = href(screen, query);
}

/** Note where the user is within a screen, so that a reload comes back to it. */
export function remember(screen, query) {
  history.replaceState(null, "", href(screen, query));
}
