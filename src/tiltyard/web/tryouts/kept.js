// What a screen keeps in this browser for each game, so that a reload comes back to it.

const VERSION = 1;

/** An object with a `save()`. It starts as `fresh` if nothing usable was kept. */
export function kept(screen, game, fresh) {
  const key = `tiltyard.${screen}.${VERSION}.${game}`;
  const state = { ...fresh, save };
  try {
    const stored = JSON.parse(localStorage.getItem(key)) ?? {};
    for (const name in fresh) if (stored[name]?.constructor === fresh[name].constructor) state[name] = stored[name];
  } catch {
    // Storage is denied, or holds something else.
  }

  function save() {
    try {
      localStorage.setItem(key, JSON.stringify(state));
    } catch {
      // It then lasts only as long as the page.
    }
  }
  return state;
}
