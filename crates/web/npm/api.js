// What the package offers, once its WebAssembly is ready. It is described in index.d.ts.

/** @import * as Declared from './index.js' */

import { Board, Game, Searcher, missingNetwork, supplyNetwork } from './core.js';
import { readNetwork } from './networks.js';

export { Board, Game, variants } from './core.js';

/** @implements {Declared.Engine} */
export class Engine {
  #searcher;

  /** @param {Declared.EngineOptions} [options] */
  constructor(options) {
    this.#searcher = new Searcher(options);
  }

  /** @param {Board} board @param {Declared.Limits} [limits] */
  async play(board, limits) {
    const { best } = await this.#search(board, limits, true);
    if (best === null) throw new Error('there is no legal move');
    return best;
  }

  /** @param {Board} board @param {Declared.Limits} [limits] */
  analyse(board, limits) {
    return this.#search(board, limits, false);
  }

  free() {
    this.#searcher.free();
  }

  /**
   * @param {Board} board
   * @param {Declared.Limits | undefined} limits
   * @param {boolean} afterRoll
   * @returns {Promise<Declared.Analysis>}
   */
  async #search(board, limits, afterRoll) {
    // The caller may play on while the network is read.
    const asked = board.copy();
    try {
      const name = missingNetwork(asked);
      if (name) supplyNetwork(name, await readNetwork(name));
      return this.#searcher.search(asked, limits, afterRoll);
    } finally {
      asked.free();
    }
  }
}

/** @type {typeof Declared.readGames} */
export function readGames(text, variant) {
  return Game.readAll(text, variant instanceof Board ? variant : new Board(variant));
}
