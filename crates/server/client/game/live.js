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
  const address = new URL(`api/games/${id}/live`, document.baseURI);
  address.protocol = address.protocol.replace('http', 'ws');
  /** @type {WebSocket | undefined} */
  let socket;
  let [timer, failures] = [0, 0];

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
      if (data) onView(JSON.parse(data));
    };
    after(SILENCE_MS, lost);
  };

  signal.addEventListener('abort', hangUp);
  addEventListener('online', connect, { signal });
  // A phone that slept has often lost the line without being told.
  document.addEventListener('visibilitychange', () => document.hidden || connect(), { signal });
  connect();
}
