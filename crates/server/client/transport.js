// How requests and news travel: by HTTP and WebSocket, to addresses that are relative to the page.
//
// No other module knows this, so a site without a server replaces only this file.

/** @import { Reply, Request, View } from './types.js' */

/** Whether other people can reach the games, and so be invited. */
export const isShared = true;

/** How long a request may take before it is taken for lost. */
export const patienceMs = 5000;

/** The server speaks every 20 seconds, so this much silence is a dead line. */
const SILENCE_MS = 50_000;
const LONGEST_WAIT_MS = 5000;

/** The server's clock less this device's, and how far that may be out, in milliseconds. */
let skew = { ms: 0, error: Infinity };

/** The time by which the games' clocks run, in milliseconds since 1970. */
export const now = () => Date.now() + skew.ms;

/** Sends a request once. It fails only if no reply comes. @param {Request} request @returns {Promise<Reply>} */
export async function send({ method, target, token, key, body, signal }) {
  const headers = new Headers();
  if (token) headers.set('authorization', `Bearer ${token}`);
  if (key) headers.set('idempotency-key', key);
  const sent = Date.now();
  const response = await fetch(`api/${target}`, { method, headers, body, signal });
  setClock(Number(response.headers.get('oddboard-time')), sent);
  return { status: response.status, text: await response.text() };
}

/** The quickest reply tells the time best, until a clock is set. @param {number} time @param {number} sent */
function setClock(time, sent) {
  const error = (Date.now() - sent) / 2;
  const ms = time - (sent + error);
  const hasJumped = Math.abs(ms - skew.ms) > error + skew.error;
  if (time && (error < skew.error || hasJumped)) skew = { ms, error };
}

/**
 * Tells of each new version of a game, and finds it again after a break.
 * @param {string} id
 * @param {(view: View) => void} onView
 * @param {(connected: boolean) => void} onLine
 * @param {AbortSignal} signal Ends it.
 */
export function follow(id, onView, onLine, signal) {
  const address = new URL(`api/games/${id}/live?changes`, document.baseURI);
  address.protocol = address.protocol.replace('http', 'ws');
  /** @type {WebSocket | undefined} */
  let socket;
  let timer = 0;
  let failures = 0;
  /** The history of the last message, which the next may leave out. @type {View['history']} */
  let history = [];

  const after = (/** @type {number} */ delay, /** @type {() => void} */ action) => {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  };
  const hangUp = () => {
    clearTimeout(timer);
    if (socket) socket.onclose = socket.onmessage = null;
    socket?.close();
  };
  const lost = () => {
    hangUp();
    onLine(false);
    after(Math.min(LONGEST_WAIT_MS, 250 * 2 ** failures++), connect);
  };
  const connect = () => {
    hangUp();
    socket = new WebSocket(address);
    socket.onclose = lost;
    socket.onmessage = ({ data }) => {
      failures = 0;
      after(SILENCE_MS, lost);
      onLine(true);
      if (!data) return;
      const view = JSON.parse(data);
      history = [...history.slice(0, view.history_from ?? 0), ...view.history];
      onView({ ...view, history });
    };
    after(SILENCE_MS, lost);
  };

  signal.addEventListener('abort', hangUp);
  addEventListener('online', connect, { signal });
  // A phone that slept has often lost the line without being told.
  document.addEventListener('visibilitychange', () => document.hidden || connect(), { signal });
  connect();
}
