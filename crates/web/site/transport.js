// How requests and news travel on a site without a server: to workers, in this browser.
//
// It takes the place of the client's own transport.js, which says what each export is for.

/** @import { Reply, Request, View } from './types.js' */

import { Host } from './host.js';

export const isShared = false;

/** The first request waits for the WebAssembly. */
export const patienceMs = 60_000;

export const now = () => Date.now();

/** An engine waits this long, so that people can follow its game. */
const PAUSE_MS = 300;
const RETRY_MS = 2000;
/** The longest delay that a timer takes. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;

const games = new Host({ keepsGames: true });
/** The study board has a worker of its own, so that it and a game never wait for each other. */
const studies = new Host({ keepsGames: false });

/** Has an event, of a game's id, for each change of that game. */
const news = new EventTarget();
const otherTabs = new BroadcastChannel('oddboard');
otherTabs.onmessage = async (/** @type {MessageEvent<string>} */ { data: id }) => {
  await games.call('reload', [id]);
  news.dispatchEvent(new Event(id));
};

/** @param {string[]} ids */
function announce(ids) {
  for (const id of ids) {
    news.dispatchEvent(new Event(id));
    otherTabs.postMessage(id);
  }
}

/** @param {Request} request @returns {Promise<Reply>} */
export async function send({ signal, ...request }) {
  const host = request.target.startsWith('study') ? studies : games;
  try {
    const { value, changed } = await host.withNetworks(() =>
      host.call('answer', [request], signal),
    );
    announce(changed);
    return value;
  } catch (error) {
    signal?.throwIfAborted();
    const message = error instanceof Error ? error.message : String(error);
    return { status: 500, text: JSON.stringify({ error: message }) };
  }
}

/**
 * Tells of each new version of a game. Its engines and clocks move on only while it is followed.
 * @param {string} id
 * @param {(view: View) => void} onView
 * @param {(connected: boolean) => void} onLine
 * @param {AbortSignal} signal Ends it.
 */
export function follow(id, onView, onLine, signal) {
  let timer = 0;
  const stepAfter = (/** @type {number} */ delay) => {
    clearTimeout(timer);
    if (!signal.aborted) timer = setTimeout(step, Math.min(delay, LONGEST_WAIT_MS));
  };
  const step = async () => {
    try {
      const { value, changed } = await games.withNetworks(() => games.call('step', [id], signal));
      onLine(true);
      if (value !== undefined) stepAfter(value || PAUSE_MS);
      announce(changed);
    } catch {
      if (!signal.aborted) onLine(false);
      stepAfter(RETRY_MS);
    }
  };
  const refresh = async () => {
    const reply = await send({ method: 'GET', target: `games/${id}`, signal }).catch(() => null);
    if (signal.aborted) return;
    onLine(reply?.status === 200);
    if (reply?.status === 200) onView(JSON.parse(reply.text));
    stepAfter(PAUSE_MS);
  };

  signal.addEventListener('abort', () => clearTimeout(timer));
  news.addEventListener(id, refresh, { signal });
  refresh();
}
