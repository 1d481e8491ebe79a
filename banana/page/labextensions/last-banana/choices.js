// What the learner has chosen in the bar. It is remembered by the browser, for all notebooks.

/** @typedef {"view" | "route" | "size"} Name */

/** Sends "change" when a choice is made. */
export const choices = new EventTarget();
/** @type {Map<Name, string>} for a browser that keeps nothing */
const made = new Map();

/** @param {Name} name */
export function chosen(name) {
  try {
    return made.get(name) ?? localStorage.getItem(`last-banana:${name}`);
  } catch {
    return null;
  }
}

/** @param {Name} name @param {string} value */
export function choose(name, value) {
  made.set(name, value);
  choices.dispatchEvent(new Event("change"));
  try {
    localStorage.setItem(`last-banana:${name}`, value);
  } catch {
    // It lasts until the window is closed.
  }
}
