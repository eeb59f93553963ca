// Follows a game over a WebSocket, and finds it again after a break.

/** @import { View } from '../types.js' */

/** The server speaks every 20 seconds, so this much silence is a dead line. */
const SILENCE_MS = 50_000;
const LONGEST_WAIT_MS = 5000;

/**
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
