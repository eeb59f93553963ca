// The seats that this browser holds. Each token has an entry of its own, so none replaces another.

/** @import { Seated } from './types.js' */
import { get, post, randomKey, Refusal } from './api.js';
import { keysAfter, recall, remember } from './storage.js';
import { isShared } from './transport.js';

/**
 * @typedef {object} Held
 * @property {string} id The game's.
 * @property {string} token
 * @property {number[] | null} seats `null` until the server has said.
 * @property {string} [kept] The key under which the server keeps it too.
 */

const SEAT = 'seat.';
/** Where version 0.1.0 kept its one token for each game. */
const OLD_SEAT = 'game.';
const MOST_SENT = 100;

/** @param {string} [id] @returns {Held[]} */
export function held(id) {
  const start = id ? `${SEAT}${id}.` : SEAT;
  return keysAfter(start).flatMap((rest) => recall(start + rest, null) ?? []);
}

/** @param {string} id @param {string} token @param {Partial<Held>} [facts] */
export function hold(id, token, facts = {}) {
  const key = `${SEAT}${id}.${token}`;
  remember(key, { id, token, seats: null, ...recall(key, {}), ...facts });
}

/** Keeps the answer to sitting down, here and on the server. @param {Seated} seated */
export function takeSeat({ id, token, seats }) {
  hold(id, token, { seats });
  // If this fails, the next visit does it.
  syncSeats().catch(() => {});
}

/** The token with which this browser sits down in a game. It is held before it is sent. @param {string} id */
export function ownToken(id) {
  const token = recall(`own.${id}`, randomKey());
  remember(`own.${id}`, token);
  hold(id, token);
  return token;
}

/** The tokens for a game that are not known to hold a seat. @param {string} id */
export const unprovenTokens = (id) => held(id).filter(({ seats }) => !seats?.length);

/** Asks which seats these tokens hold. @param {Held[]} tokens */
export async function verify(tokens) {
  for (const { id, token } of tokens) {
    try {
      hold(id, token, await get(`games/${id}/seats`, { token }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // A request that takes the seat may have been answered meanwhile.
      const isKnown = held(id).some((it) => it.token === token && it.seats);
      if (!isKnown) hold(id, token, { seats: [] });
    }
  }
}

export function adoptOldSeats() {
  for (const id of keysAfter(OLD_SEAT)) {
    const { token, seats } = recall(OLD_SEAT + id, { token: '', seats: null });
    if (token && !held(id).some((it) => it.token === token)) hold(id, token, { seats });
  }
}

/** The secret that opens all of this browser's seats; empty until the server has given one. */
export const ownKey = () => recall('key', '');

/** From now on this browser also gets the seats of another's key. @param {string} key */
export function followKey(key) {
  remember('followed', [...new Set([...recall('followed', []), key])]);
}

let syncing = Promise.resolve();

/** Makes the server's list of this browser's seats and the one here the same. */
export function syncSeats() {
  if (isShared) syncing = syncing.then(sync, sync);
  return syncing;
}

async function sync() {
  for (const token of recall('followed', [])) {
    for (const seat of (await get('keyring', { token })).seats) hold(seat.id, seat.token);
  }
  const unkept = held().filter(({ kept, seats }) => kept !== ownKey() && seats?.length !== 0);
  do {
    const sent = unkept.splice(0, MOST_SENT).map(({ id, token }) => ({ id, token }));
    const { key, seats } = await post('keyring', sent, { token: ownKey(), slow: true });
    remember('key', key);
    for (const { id, token } of seats) hold(id, token, { kept: key });
  } while (unkept.length);
}
