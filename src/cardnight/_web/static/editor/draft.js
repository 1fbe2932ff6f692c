/** The text as it was left, kept in this browser: one draft for each game that was started from. */

const keyOf = (/** @type {string} */ name) => `cardnight draft ${name}`;

/** @param {string} name */
export function draftOf(name) {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

/** @param {string} name @param {string | null} text */
export function keepDraft(name, text) {
  try {
    if (text === null) localStorage.removeItem(keyOf(name));
    else localStorage.setItem(keyOf(name), text);
  } catch {
    // Without storage it lasts until the page is closed.
  }
}
