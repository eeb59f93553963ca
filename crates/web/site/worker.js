// Stands in for the server: it answers the page's requests, searches, and stores the games.
// It is given one call at a time.

/** @import { Request } from './types.js' */

import init, { Site, supplyNetwork } from './core.js';
import { Store } from './store.js';

/**
 * What came of a call: its value and the games that it changed, or the network that it needs first.
 * @template T
 * @typedef {{ value: T, changed: string[] } | { missing: string }} Result
 */
/** @typedef {typeof calls} Calls */

/** @type {Site} */
let site;
/** @type {Store} */
let store;

const calls = {
  /** @param {WebAssembly.Module} module @param {boolean} keepsGames */
  async start(module, keepsGames) {
    await init({ module_or_path: module });
    site = new Site(crypto.getRandomValues(new Uint8Array(32)));
    if (!keepsGames) return;
    store = await Store.open();
    await calls.reload();
  },

  /** Reads one game again, or all. @param {string} [id] */
  async reload(id) {
    for (const [game, rows] of await store.games(id)) site.restore(game, rows);
  },

  /** @param {string} name @param {Uint8Array} bytes */
  async supply(name, bytes) {
    supplyNetwork(name, bytes);
  },

  /** @param {Omit<Request, 'signal'>} request */
  async answer({ method, target, token, key, body }) {
    const bytes = new Uint8Array(await new Blob([body ?? '']).arrayBuffer());
    return stored(() => site.answer(method, target, token, key, bytes));
  },

  /** @param {string} id */
  step: (id) => stored(() => site.step(id)),
};

/**
 * Does `work`, and stores what it has changed before anybody hears of it.
 * @template T @param {() => T} work @returns {Promise<Result<T>>}
 */
async function stored(work) {
  const value = work();
  const missing = site.takeMissingNetwork();
  if (missing) return { missing };
  const rows = site.takeRows();
  const changed = [...new Set(rows.map((row) => row.game))];
  try {
    if (rows.length > 0) await store.add(rows);
    return { value, changed };
  } catch (error) {
    for (const id of changed) await calls.reload(id);
    const wasOvertaken = error instanceof DOMException && error.name === 'ConstraintError';
    if (wasOvertaken) return stored(work);
    throw new Error(`this browser cannot keep the game: ${error}`, { cause: error });
  }
}

/** @param {MessageEvent<{ name: keyof Calls, args: unknown[] }>} message */
onmessage = async ({ data: { name, args } }) => {
  try {
    postMessage({ value: await Reflect.apply(calls[name], calls, args) });
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
};
