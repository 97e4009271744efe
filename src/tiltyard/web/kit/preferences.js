// What this browser's user prefers. The system's settings are the defaults.

const STORE = "tiltyard.preferences.1";
const system = (query) => matchMedia(query).matches;

function stored() {
  try {
    return JSON.parse(localStorage.getItem(STORE)) ?? {};
  } catch {
    return {}; // a shared page may be opened where storage is denied
  }
}

export const preferences = {
  theme: system("(prefers-color-scheme: light)") ? "light" : "dark",
  reducedMotion: system("(prefers-reduced-motion: reduce)"),
  captions: true,
  ...stored(),
};

/** Fires "preferences" on the window, for whatever draws on a canvas. */
export function prefer(changes) {
  Object.assign(preferences, changes);
  show();
  dispatchEvent(new Event("preferences"));
  try {
    localStorage.setItem(STORE, JSON.stringify({ ...stored(), ...changes }));
  } catch {
    // It then lasts only as long as the page.
  }
}

function show() {
  document.documentElement.dataset.theme = preferences.theme;
  document.documentElement.dataset.motion = preferences.reducedMotion ? "reduced" : "full";
}

show();
