// One game as this browser knows it, and all that the browser does in it.

/** @import { Card, Frame, Hint, Legal, Named, Right, Seated, View } from '../types.js' */
import { get, post, randomKey, Refusal } from '../api.js';
import { Model } from '../model.js';
import { held, ownToken, takeSeat } from '../seats.js';
import { messageOf } from '../words.js';

/**
 * @typedef {object} Sending A move that the server has yet to confirm.
 * @property {Legal} move
 * @property {number} ply
 * @property {string} key
 * @property {'new' | 'slow' | 'failed'} stage
 */

/** After this long, a move is said to be on its way. */
const SLOW_MS = 400;

export class GameState extends Model {
  /** An earlier point of the game that is being looked at. @type {{ ply: number, frame: Frame } | null} */
  past = null;
  connected = true;
  /** @type {Sending | null} */
  sending = null;
  /** At a table, where the king will stand once the pawn has a place too. @type {string | null} */
  king = null;
  /** A move of the last round that the player wants to see close up. @type {number | null} */
  noticed = null;
  isEvaluating = false;
  /** What the engine has said of one frame. @type {{ frame: Frame, hint?: Hint, failure?: string, wanted?: boolean } | null} */
  #advice = null;
  #adviceRequest = new AbortController();
  /** The ply that was last asked for, which may still be on its way. @type {number | null} */
  #wanted = null;
  /** The actions that are on their way. @type {Set<string>} */
  #busy = new Set();

  /** @param {View} view @param {Card} card @param {AbortSignal} signal */
  constructor(view, card, signal) {
    super(signal);
    this.view = view;
    this.card = card;
    this.route = `games/${view.id}`;
    this.tokens = held(view.id);
  }

  get mySeats() {
    const seats = new Set(this.tokens.flatMap((it) => it.seats ?? []));
    return [...seats]
      .filter((seat) => this.view.seats[seat]?.kind === 'person')
      .sort((a, b) => a - b);
  }

  get frame() {
    return this.past?.frame ?? this.view.frame;
  }

  get ply() {
    return this.past?.ply ?? this.view.history.length;
  }

  /** Whether two sides face each other, whoever else the rules name. */
  get isDuel() {
    return this.view.seats.length === 2 && this.view.frame.scene.layout !== 'wheel';
  }

  /** Whether no other person has to agree to anything. */
  get isSolo() {
    const seats = this.tokens.find((it) => it.seats?.length)?.seats ?? [];
    return this.view.seats.every(({ kind }, seat) => kind === 'engine' || seats.includes(seat));
  }

  get isMyTurn() {
    return this.may('play');
  }

  /** Whether this browser's pieces at a table are still to be put down. */
  get isPlacing() {
    return !this.past && !this.view.outcome && this.view.table?.placed[this.mySeats[0]] === false;
  }

  get isOnItsWay() {
    return this.sending !== null && this.sending.stage !== 'failed';
  }

  /** The moves that may be made on the board as it is shown. */
  get moves() {
    return this.isMyTurn && !this.past && !this.isOnItsWay ? this.view.legal : [];
  }

  /** The engine's word on the shown position, and on no other. */
  get advice() {
    return this.#advice?.frame === this.frame ? this.#advice : null;
  }

  /** @returns {Named | null} */
  get hint() {
    return (this.advice?.wanted && this.advice.hint?.best) || null;
  }

  /** @param {Right} right */
  may(right) {
    return this.#seatWith(right) !== undefined;
  }

  /** @param {Right} right */
  #seatWith(right) {
    return this.mySeats.find((seat) => this.view.allowed[seat][right]);
  }

  /** The token for a seat of this browser's; by default the first. @param {number | undefined} seat */
  tokenOf(seat = this.mySeats[0]) {
    return this.tokens.find(({ seats }) => seats?.includes(seat))?.token;
  }

  /** The name of a seat's holder, or else of the seat. @param {number} seat */
  nameOf(seat) {
    const { seats, frame } = this.view;
    const name = seats[seat]?.name;
    if (!name) return frame.scene.players[seat];
    return seats.filter((it) => it.name === name).length > 1 ? `${name} ${seat + 1}` : name;
  }

  /** The subject of a sentence about a seat. @param {number} seat */
  subject(seat) {
    const { mySeats } = this;
    return mySeats.length === 1 && mySeats[0] === seat ? 'You' : this.nameOf(seat);
  }

  /** Answers and live messages race, so only newer views count. @param {View} view */
  accept(view) {
    if (view.version <= this.view.version) return;
    const { past, sending } = this;
    const isKept = (/** @type {number} */ plies) =>
      this.view.history.slice(0, plies).every((step, ply) => step.text === view.history[ply]?.text);
    if (past && (past.ply >= view.history.length || !isKept(past.ply)))
      this.past = this.#wanted = null;
    const hasMoved = view.round.some(({ ply }) => sending && ply >= sending.ply);
    if (sending && (hasMoved || view.outcome || !isKept(sending.ply))) this.sending = null;
    this.view = view;
    this.noticed = null;
    if (!this.isPlacing) this.king = null;
    this.#changedFrame();
  }

  /** @param {Partial<Pick<GameState, 'connected' | 'king' | 'noticed'>>} facts */
  set(facts) {
    Object.assign(this, facts);
    this.changed();
  }

  /** Takes in the seats that another tab has taken. */
  refreshSeats() {
    this.tokens = held(this.view.id);
    this.changed();
  }

  /** @param {Legal} move @param {number} ply The length of the history in which it was chosen. */
  async play(move, ply = this.view.history.length, key = randomKey()) {
    this.#checkNoMove();
    if (this.past) throw new Error('an earlier position is shown; go back to the game to move');
    /** @type {Sending} */
    const sending = { move, ply, key, stage: 'new' };
    const reach = (/** @type {Sending['stage'] | null} */ stage) => {
      if (this.sending !== sending) return;
      if (stage) sending.stage = stage;
      else this.sending = null;
      this.changed();
    };
    this.sending = sending;
    this.changed();
    const timer = setTimeout(() => reach('slow'), SLOW_MS);
    try {
      await this.#send({ action: 'move', move: move.move, ply }, 'play', key);
      reach(null);
    } catch (error) {
      const wasRefused = error instanceof Refusal && error.status < 500;
      reach(wasRefused ? null : 'failed');
      if (wasRefused) throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  #checkNoMove() {
    if (this.isOnItsWay) throw new Error('your move is still on its way');
  }

  /** @param {string} action @param {object} [details] @param {Right} [right] Picks the seat that acts. */
  async act(action, details = {}, right) {
    if ('ply' in details) this.#checkNoMove();
    if (this.#busy.has(action)) throw new Error('that is still on its way');
    this.#busy.add(action);
    await this.#send({ action, ...details }, right).finally(() => this.#busy.delete(action));
  }

  /** @param {object} command @param {Right} [right] @param {string} [key] */
  async #send(command, right, key) {
    const token = this.tokenOf(right && this.#seatWith(right));
    this.accept(await post(`${this.route}/actions`, command, { token, key }));
  }

  /** @param {string} name @param {number} [seat] */
  async sit(name, seat) {
    takeSeat(await post(`${this.route}/seats`, { name, seat }, { key: ownToken(this.view.id) }));
    this.refreshSeats();
    this.accept(await get(this.route));
  }

  /** Goes to the next game of these players. */
  async rematch() {
    /** @type {Seated} */
    const seated = await post(`${this.route}/rematch`, {}, { token: this.tokenOf() });
    takeSeat(seated);
    if (!this.signal.aborted) location.hash = `#/game/${seated.id}`;
  }

  /** Shows the game after `ply` steps. @param {number} ply */
  async goTo(ply) {
    const wanted = Math.max(0, ply) < this.view.history.length ? Math.max(0, ply) : null;
    this.#wanted = wanted;
    const frame = wanted === null ? null : await get(`${this.route}/plies/${wanted}`);
    if (this.#wanted !== wanted) return;
    this.past = wanted === null ? null : { ply: wanted, frame };
    this.#changedFrame();
  }

  /** @param {number} steps */
  step(steps) {
    return this.goTo((this.#wanted ?? this.view.history.length) + steps);
  }

  toggleEvaluation() {
    this.isEvaluating = !this.isEvaluating;
    this.#changedFrame();
  }

  #changedFrame() {
    if (this.isEvaluating && this.view.assisted && this.frame.turn !== null) this.consult();
    this.changed();
  }

  /** Asks the engine about the shown position. @param {boolean} [wanted] Whether to show its move. */
  async consult(wanted = false) {
    const known = this.advice;
    if (known && !known.failure) {
      known.wanted ||= wanted;
      return this.changed();
    }
    this.#adviceRequest.abort();
    this.#adviceRequest = new AbortController();
    const options = { signal: this.#adviceRequest.signal, slow: true };
    this.#advice = { frame: this.frame, wanted };
    const advice = this.#advice;
    this.changed();
    try {
      advice.hint = await post(`${this.route}/plies/${this.ply}/analysis`, {}, options);
    } catch (error) {
      advice.failure = messageOf(error);
    }
    this.changed();
  }
}
