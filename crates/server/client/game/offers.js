// Takebacks and draws: what is asked, and what came of it.

/** @import { Child } from '../dom.js' */
/** @import { Offer, View } from '../types.js' */
/** @import { GameState } from './state.js' */
import { button, h } from '../dom.js';
import { counted, listed } from '../words.js';

const MOST_NAMED = 4;

/** The moves after the first `plies`, in words. @param {View} view @param {number} plies */
export function movesAfter({ history }, plies) {
  const texts = history.slice(plies).map(({ text }) => text);
  return texts.length > MOST_NAMED ? counted(texts.length, 'move') : listed(texts);
}

/** @param {GameState} game @returns {Child[]} */
export function offers(game) {
  const { offer, answer, outcome } = game.view;
  if (offer) return standing(game, offer);
  if (!answer || outcome) return [];
  const asker = game.subject(answer.seats[0]);
  const whose = asker === 'You' ? 'Your' : `${asker}’s`;
  const thing = answer.proposal === 'draw' ? 'offer of a draw' : 'takeback';
  const verdict = answer.verdict === 'agreed' ? 'allowed' : answer.verdict;
  return [h('p', { class: 'notice' }, `${whose} ${thing} was ${verdict}.`)];
}

/** Each button names its offer, so no answer goes to another. @param {GameState} game @param {Offer} offer @returns {Child[]} */
function standing(game, { id, proposal, seats }) {
  const isMine = game.mySeats.includes(seats[0]) && !game.may('accept');
  const who = isMine ? 'You' : game.nameOf(seats[0]);
  const s = isMine ? '' : 's';
  const wish =
    proposal === 'draw'
      ? `offer${s} a draw`
      : `ask${s} to take back ${movesAfter(game.view, proposal['back-to'])}`;
  const accept = () => game.act('accept', { offer: id }, 'accept');
  const decline = () => game.act('decline', { offer: id }, 'accept');
  const answers = [
    game.may('accept') && button(proposal === 'draw' ? 'Accept' : 'Allow', accept, 'primary'),
    game.mySeats.length > 0 && button(isMine ? 'Withdraw' : 'Decline', decline),
  ];
  return [
    h(
      'div',
      { class: 'offer', 'data-key': id },
      h('p', {}, h('bdi', {}, who), ` ${wish}.`),
      h('div', { class: 'row' }, answers),
    ),
  ];
}
