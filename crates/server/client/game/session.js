// One game as this browser knows it. It fires `change`, and the parts of the page redraw.

/** @import { Analysis, Frame, Seated, View } from '../types.js' */
import { get, post } from '../api.js';
import { hasSides } from '../board/piece.js';
import { heldIn, hold, remember } from '../storage.js';

export class Session extends EventTarget {
  /** An earlier point of the game that is being looked at. @type {{ ply: number, frame: Frame } | null} */
  past = null;
  /** The ply that was last asked for, which may still be on its way. @type {number | null} */
  wanted = null;
  connected = true;
  /** Whether an action is on its way to the server. */
  busy = false;
  /** @type {Analysis['best']} */
  hint = null;

  /** @param {View} view */
  constructor(view) {
    super();
    this.view = view;
    this.held = heldIn(view.id);
    this.path = `games/${view.id}`;
  }

  /** Runs `render` now and after each change. @param {() => void} render */
  watch(render) {
    this.addEventListener('change', render);
    render();
  }

  changed() {
    this.dispatchEvent(new Event('change'));
  }

  get mySeats() {
    return this.held?.seats ?? [];
  }

  get frame() {
    return this.past?.frame ?? this.view.frame;
  }

  get ply() {
    return this.past?.ply ?? this.view.history.length;
  }

  /** Whether this browser has the move in the game as it stands. */
  get isMyTurn() {
    const { frame, seats } = this.view;
    const isFull = seats.every((seat) => seat.kind !== 'open');
    return isFull && frame.turn !== null && this.mySeats.includes(frame.turn);
  }

  /** The moves that may be made on the board as it is shown. */
  get moves() {
    return this.isMyTurn && !this.past && !this.busy ? this.view.legal : [];
  }

  /** The name of a seat's holder, or else of the seat. @param {number} seat */
  nameOf(seat) {
    return this.view.seats[seat].name || this.view.frame.scene.players[seat];
  }

  /** How the game ended, if it has. A numbered player is called by name. */
  get outcomeText() {
    const { outcome, frame } = this.view;
    if (!outcome || outcome.winner === null || hasSides(frame.scene)) return outcome?.text ?? '';
    return (
      this.nameOf(outcome.winner) + outcome.text.slice(frame.scene.players[outcome.winner].length)
    );
  }

  /** Answers and live messages race, so only newer views count. @param {View} view */
  accept(view) {
    if (view.version <= this.view.version) return;
    if (view.history.length < this.view.history.length) this.past = this.wanted = null;
    this.view = view;
    this.hint = null;
    this.changed();
  }

  /** @param {boolean} connected */
  setConnected(connected) {
    if (connected === this.connected) return;
    this.connected = connected;
    this.changed();
  }

  /** @param {string} action @param {object} [details] */
  async act(action, details = {}) {
    if (this.busy) return;
    this.busy = true;
    try {
      const view = await post(
        `${this.path}/actions`,
        { action, ...details },
        { token: this.held?.token },
      );
      this.busy = false;
      this.past = this.wanted = null;
      if (view.version > this.view.version) return this.accept(view);
    } catch (error) {
      this.busy = false;
      this.changed();
      throw error;
    }
    this.changed();
  }

  /** An action that holds only for the game as it now stands. @param {string} action */
  actNow(action, details = {}) {
    return this.act(action, { ...details, ply: this.view.history.length });
  }

  /** @param {string} name @param {number} [seat] */
  async sit(name, seat) {
    /** @type {Seated} */
    const { token, seats } = await post(`${this.path}/seats`, { name, seat });
    remember('name', name);
    hold(this.view.id, { token, seats });
    const view = await get(this.path).catch(() => this.view);
    this.accept(view);
    this.held = heldIn(this.view.id);
    this.changed();
  }

  /** Shows the game after `ply` steps. @param {number} ply */
  async goTo(ply) {
    const wanted = ply < this.view.history.length ? Math.max(0, ply) : null;
    this.wanted = wanted;
    const frame = wanted === null ? null : await get(`${this.path}/plies/${wanted}`);
    if (this.wanted !== wanted) return;
    this.past = wanted === null ? null : { ply: wanted, frame };
    this.hint = null;
    this.changed();
  }

  /** @param {number} steps */
  step(steps) {
    return this.goTo((this.wanted ?? this.view.history.length) + steps);
  }

  /** What the engine makes of the shown position; null if another is shown by then. @param {AbortSignal} [signal] @returns {Promise<Analysis | null>} */
  async analyse(signal) {
    const { frame } = this;
    const analysis = await post(`${this.path}/plies/${this.ply}/analysis`, {}, { signal });
    return frame === this.frame ? analysis : null;
  }
}
