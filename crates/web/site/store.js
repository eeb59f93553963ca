// The games of this browser. Each is rows in IndexedDB: its setup, and then its events.

/** @typedef {{ game: string, number: number, json: string }} Row */

const VERSION = 1;
const ROWS = 'rows';

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Store {
  #database;

  /** @param {IDBDatabase} database */
  constructor(database) {
    this.#database = database;
  }

  static async open() {
    const request = indexedDB.open('oddboard', VERSION);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(ROWS, { keyPath: ['game', 'number'] });
    };
    return new Store(await result(request));
  }

  /** The rows of one game, or of all, in order. @param {string} [id] */
  async games(id) {
    const range = id === undefined ? null : IDBKeyRange.bound([id, 0], [id, Infinity]);
    /** @type {Row[]} */
    const rows = await result(this.#database.transaction(ROWS).objectStore(ROWS).getAll(range));
    /** @type {Map<string, string[]>} */
    const games = new Map(id === undefined ? [] : [[id, []]]);
    for (const { game, json } of rows) {
      if (!games.has(game)) games.set(game, []);
      games.get(game)?.push(json);
    }
    return games;
  }

  /** Adds all of `rows` or none. It fails if another tab has taken one's place. @param {Row[]} rows */
  add(rows) {
    const transaction = this.#database.transaction(ROWS, 'readwrite');
    for (const row of rows) transaction.objectStore(ROWS).add(row);
    return new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  }
}
