// What this browser remembers: seats, studies and preferences.

const PREFIX = 'oddboard.1.';

/** Stands in where the browser stores nothing, so that a game can still be played to its end. */
const unsaved = new Map();

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function recall(key, otherwise) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? '') ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Says whether it will outlast this page. @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  if (storedKeys().includes(key)) localStorage.removeItem(PREFIX + key);
}

/** What follows `start` in each key that begins so. @param {string} start */
export function keysAfter(start) {
  const keys = [...new Set([...storedKeys(), ...unsaved.keys()])];
  return keys.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

function storedKeys() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
