// A game's network is read only when its engine is first needed.

import { addresses } from './networks/addresses.js';

/** @type {(address: URL) => Promise<Uint8Array>} */
let read = async (address) => {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`cannot fetch ${address}: status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
};

/** @param {typeof read} reader */
export function readNetworksWith(reader) {
  read = reader;
}

/** @param {string} name */
export const readNetwork = (name) => read(addresses[name]);
