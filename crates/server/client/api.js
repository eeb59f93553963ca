// Requests to the routes. Each is safe to repeat, so one that gets no reply is sent again.

/** @import { Request } from './types.js' */
import { patienceMs, send } from './transport.js';

/** @typedef {{ token?: string, key?: string, signal?: AbortSignal, slow?: boolean }} Options */

const PAUSES_MS = [300, 1000];
/** What a proxy says when the server is away. */
const GATEWAY_FAULTS = [502, 504];
/** How much longer a request may take that is `slow`: a search, or a whole file. */
const SLOWNESS = 6;

/** A request that was heard, and not carried out. */
export class Refusal extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** A secret of 160 random bits. */
export function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => (byte % 32).toString(32)).join('');
}

/** @param {Omit<Request, 'signal'>} request @param {Options} options */
async function ask(request, { signal, slow }) {
  for (const pause of [0, ...PAUSES_MS]) {
    if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
    const timeout = AbortSignal.timeout(patienceMs * (slow ? SLOWNESS : 1));
    const either = AbortSignal.any(signal ? [signal, timeout] : [timeout]);
    const reply = await send({ ...request, signal: either }).catch(() => null);
    signal?.throwIfAborted();
    if (!reply || GATEWAY_FAULTS.includes(reply.status)) continue;
    if (reply.status < 300) return reply.text;
    throw new Refusal(reply.status, causeOf(reply));
  }
  throw new Error('the server cannot be reached');
}

/** @param {import('./types.js').Reply} reply */
function causeOf({ status, text }) {
  try {
    return String(JSON.parse(text).error);
  } catch {
    return `the server answered with status ${status}`;
  }
}

/** @param {string} target @param {Options} [options] */
export function getText(target, options = {}) {
  return ask({ method: 'GET', target, token: options.token }, options);
}

/** @param {string} target @param {Options} [options] @returns {Promise<any>} */
export async function get(target, options) {
  return JSON.parse(await getText(target, options));
}

/** @param {string} target @param {object} [sent] @param {Options} [options] @returns {Promise<any>} */
export async function post(target, sent = {}, options = {}) {
  const { token, key = randomKey() } = options;
  const body = sent instanceof Blob ? sent : JSON.stringify(sent);
  return JSON.parse(await ask({ method: 'POST', target, token, key, body }, options));
}

/** The route of a game on offer. @param {string} id */
export const variantRoute = (id) => `variants/${encodeURIComponent(id)}`;
