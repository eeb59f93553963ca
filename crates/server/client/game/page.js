// Puts the page of one game together.

/** @import { Card } from '../types.js' */
import { get } from '../api.js';
import { hasSides } from '../board/piece.js';
import { fill, h, part } from '../dom.js';
import { hold } from '../storage.js';
import { follow } from '../transport.js';
import { controls } from './controls.js';
import { Gauge } from './gauge.js';
import { moveList } from './moves.js';
import { Play } from './play.js';
import { playerLine, roster } from './players.js';
import { rules } from './rules.js';
import { Session } from './session.js';
import { shareTab } from './share.js';
import { status } from './status.js';

/** @param {string} id @param {Card[]} cards @param {AbortSignal} signal Tells that the page is left. */
export async function showGame(id, cards, signal) {
  const session = new Session(await get(`games/${id}`));
  const card = cards.find((it) => it.id === session.view.variant);
  if (!card) throw new Error('this server no longer offers that game');
  if (signal.aborted) return;

  const play = new Play(session);
  const { stage } = play;
  const gauge = new Gauge(session, stage);
  const [far, near] = [h('div', { class: 'far' }), h('div', { class: 'near' })];
  let faced = -1;
  session.watch(() => {
    const seat = session.mySeats[0] ?? 0;
    if (seat !== faced) stage.face((faced = seat));
    const isDuel = hasSides(session.frame.scene) && session.view.seats.length === 2;
    fill(far, ...(isDuel ? [playerLine(session, 1 - stage.viewer)] : roster(session)));
    fill(near, isDuel && playerLine(session, stage.viewer));
    if (!signal.aborted) announce(session, card);
  });
  const pages = tabs({
    Moves: moveList(session),
    Rules: rules(card.id),
    Share: shareTab(session, card),
  });
  const panel = h(
    'aside',
    { class: 'panel' },
    far,
    pages,
    status(play, card),
    controls(session, stage, gauge, signal),
    near,
  );
  const arena = h('div', { class: 'arena' }, stage.element, gauge.element);
  part('#heading').textContent = card.title;
  fill(part('main'), h('div', { class: `game ${session.frame.scene.layout}` }, arena, panel));
  follow(
    id,
    (view) => session.accept(view),
    (connected) => session.setConnected(connected),
    signal,
  );
}

/** Tells the browser's tab, and the lobby's list, how the game stands. @param {Session} session @param {Card} card */
function announce(session, card) {
  const { view, held, isMyTurn } = session;
  document.title = `${isMyTurn ? 'Your turn · ' : ''}${card.title} · oddboard`;
  const others = [...view.seats.keys()].filter((seat) => !session.mySeats.includes(seat));
  const names = others.slice(0, 3).map((seat) => session.nameOf(seat));
  const about = session.outcomeText || (names.length ? `against ${names.join(', ')}` : '');
  if (held) hold(view.id, { variant: card.id, about });
}

/** @param {Record<string, HTMLElement>} pages */
function tabs(pages) {
  const buttons = Object.keys(pages).map((name) =>
    h('button', { type: 'button', role: 'tab', onclick: () => select(name) }, name),
  );
  const select = (/** @type {string} */ chosen) => {
    for (const it of buttons) it.ariaSelected = String(it.textContent === chosen);
    for (const [name, page] of Object.entries(pages)) page.hidden = name !== chosen;
  };
  select(Object.keys(pages)[0]);
  return h(
    'section',
    { class: 'tabs' },
    h('div', { role: 'tablist' }, ...buttons),
    ...Object.values(pages),
  );
}
