// The list of moves, and the field for typing one.

/** @import { Step } from '../types.js' */
/** @import { Session } from './session.js' */
import { hasSides, inkColour, playerColour } from '../board/piece.js';
import { fill, h, messageOf, toast } from '../dom.js';

/** @param {Session} session */
export function moveList(session) {
  const isPaired = hasSides(session.frame.scene);
  const list = h('div', { class: `moves ${isPaired ? 'paired' : 'single'}` });
  let [version, ply] = [-1, -1];
  session.watch(() => {
    if (version === session.view.version && ply === session.ply) return;
    if (version !== session.view.version) fill(list, ...(isPaired ? pairs : singles)(session));
    [version, ply] = [session.view.version, session.ply];
    list.querySelector('[aria-current]')?.removeAttribute('aria-current');
    const current = list.querySelectorAll('button')[ply - 1];
    current?.setAttribute('aria-current', 'step');
    list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : 0;
  });
  return h('div', { class: 'move-tab' }, list, moveField(session));
}

/** @param {Session} session @param {number} index @param {import('../dom.js').Child[]} content */
function link(session, index, ...content) {
  const onclick = () => session.goTo(index + 1);
  return h('button', { type: 'button', class: 'move', tabindex: -1, onclick }, ...content);
}

/** @param {Session} session */
function pairs(session) {
  let row = 0;
  return session.view.history.flatMap((step, index, history) => {
    const move = link(session, index, step.text);
    if (step.seat === 1 && history[index - 1]?.seat === 0) return [move];
    const number = h('span', { class: 'number' }, String(step.number ?? ++row));
    return [number, step.seat === 1 && h('span', { class: 'move' }, '…'), move];
  });
}

/** @param {Session} session */
function singles(session) {
  return session.view.history.flatMap((/** @type {Step} */ step, index) => {
    const chip = h(
      'span',
      { class: 'chip', title: session.nameOf(step.seat) },
      String(step.seat + 1),
    );
    chip.style.color = inkColour(session.view.frame.scene, step.seat);
    chip.style.background = playerColour(session.view.frame.scene, step.seat);
    return [
      h('span', { class: 'number' }, String(index + 1)),
      link(session, index, chip, step.text),
    ];
  });
}

/** @param {Session} session */
function moveField(session) {
  const label = 'Type a move';
  const plain = { autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' };
  const input = h('input', {
    class: 'move-field',
    placeholder: label,
    'aria-label': label,
    ...plain,
  });
  input.addEventListener('keydown', async ({ key }) => {
    const move = input.value.trim();
    if (key !== 'Enter' || !move) return;
    try {
      await session.actNow('move', { move });
      input.value = '';
    } catch (error) {
      toast(messageOf(error));
      input.select();
    }
  });
  session.watch(() => (input.hidden = !session.mySeats.length || session.view.outcome !== null));
  return input;
}
