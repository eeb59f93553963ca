// The page's end of one worker.

/** @import { Calls, Result } from './worker.js' */

import { readNetwork } from './networks.js';

/** Fetched and compiled once, for every worker. @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

async function compile() {
  const response = await fetch(new URL('./core_bg.wasm.zlib', import.meta.url));
  if (!response.ok) throw new Error(`cannot fetch ${response.url}: status ${response.status}`);
  const bytes = response.body?.pipeThrough(new DecompressionStream('deflate'));
  const headers = { 'content-type': 'application/wasm' };
  return WebAssembly.compileStreaming(new Response(bytes, { headers }));
}

export class Host {
  #keepsGames;
  /** @type {Worker | undefined} */
  #worker;
  /** The end of the queue. Calls wait on this side, where they can be dropped. @type {Promise<unknown>} */
  #last = Promise.resolve();
  /** @type {Map<string, Promise<void>>} */
  #supplies = new Map();

  /** @param {{ keepsGames: boolean }} role */
  constructor({ keepsGames }) {
    this.#keepsGames = keepsGames;
  }

  /**
   * Calls the worker when its turn comes, unless `signal` has aborted by then.
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Parameters<Calls[Name]>} args
   * @param {AbortSignal} [signal]
   * @returns {Promise<Awaited<ReturnType<Calls[Name]>>>}
   */
  call(name, args, signal) {
    const called = this.#last.then(async () => {
      this.#worker ??= await this.#start();
      signal?.throwIfAborted();
      return exchange(this.#worker, name, args).catch((error) => {
        this.#stop();
        throw error;
      });
    });
    this.#last = called.catch(() => {});
    return called;
  }

  /**
   * Makes a call that may search. If it needs a network, other calls go on while that is fetched.
   * @template T @param {() => Promise<Result<T>>} call
   */
  async withNetworks(call) {
    let result = await call();
    while ('missing' in result) {
      const name = result.missing;
      if (!this.#supplies.has(name)) this.#supplies.set(name, this.#supply(name));
      await this.#supplies.get(name);
      result = await call();
    }
    return result;
  }

  /** @param {string} name */
  async #supply(name) {
    try {
      await this.call('supply', [name, await readNetwork(name)]);
    } catch (error) {
      this.#supplies.delete(name);
      throw error;
    }
  }

  /** A worker that has failed may be in any state. The next one reads the games from the store. */
  #stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#supplies.clear();
  }

  /** After a failure, the next call tries afresh. */
  async #start() {
    const module = await (compiled ??= compile()).catch((error) => {
      compiled = undefined;
      throw error;
    });
    const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
    try {
      await exchange(worker, 'start', [module, this.#keepsGames]);
      return worker;
    } catch (error) {
      worker.terminate();
      throw error;
    }
  }
}

/** @param {Worker} worker @param {string} name @param {unknown[]} args @returns {Promise<any>} */
function exchange(worker, name, args) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) =>
      data.error ? reject(new Error(data.error)) : resolve(data.value);
    worker.onerror = () => reject(new Error('the worker cannot be started'));
    worker.postMessage({ name, args });
  });
}
