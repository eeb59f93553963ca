// What this browser remembers: its seats and its preferences.

/** @typedef {{ token: string, seats: number[], variant?: string, about?: string, time: number }} Held */

const PREFIX = 'oddboard.1.';
const GAME = 'game.';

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

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}

/** @param {string} id @returns {Held | null} */
export const heldIn = (id) => recall(GAME + id, null);

/** @param {string} id @param {Partial<Held>} facts */
export function hold(id, facts) {
  remember(GAME + id, { ...heldIn(id), ...facts, time: Date.now() });
}

/** The games in which this browser has a seat, the latest first. */
export function heldGames() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + GAME));
    const ids = keys.map((key) => key.slice((PREFIX + GAME).length));
    const games = ids.map((id) => ({ id, .../** @type {Held} */ (heldIn(id)) }));
    return games.sort((a, b) => b.time - a.time);
  } catch {
    return [];
  }
}
