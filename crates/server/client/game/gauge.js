// The evaluation bar.

/** @import { Analysis } from '../types.js' */
/** @import { Stage } from '../board/stage.js' */
/** @import { Session } from './session.js' */
import { playerColour } from '../board/piece.js';
import { h } from '../dom.js';

export class Gauge {
  isOn = false;
  #share = h('div', { class: 'share-of-bar' });
  #text = h('span');
  element = h(
    'div',
    { class: 'gauge-bar', role: 'meter', 'aria-label': 'Evaluation' },
    this.#share,
    this.#text,
  );
  /** @type {unknown} */
  #asked = null;
  #request = new AbortController();

  /** @param {Session} session @param {Stage} stage */
  constructor(session, stage) {
    this.session = session;
    this.stage = stage;
    session.watch(() => this.#update());
  }

  async #update() {
    const { frame, view, past } = this.session;
    this.element.hidden = !this.isOn || !view.assisted;
    this.element.classList.toggle('flipped', this.stage.viewer === 1 && view.seats.length === 2);
    if (this.element.hidden || this.#asked === frame) return;
    this.#asked = frame;
    this.#request.abort();
    this.#request = new AbortController();
    if (view.outcome && !past) {
      const { winner } = view.outcome;
      return this.#show(
        0,
        winner === null ? 0.5 : Number(winner === 0),
        winner === null ? '½' : '',
      );
    }
    // A busy server leaves the bar as it was.
    const analysis = await this.session.analyse(this.#request.signal).catch(() => null);
    if (analysis) this.#showAnalysis(analysis);
  }

  /** Of two players the first's view is shown; of more, the mover's. @param {Analysis} analysis */
  #showAnalysis({ turn, chance, cp, mate }) {
    const seat = this.session.view.seats.length === 2 ? 0 : turn;
    const [sign, share] = seat === turn ? [1, chance] : [-1, 1 - chance];
    if (mate !== null) return this.#show(seat, share, `#${sign * mate}`);
    if (cp === null) return this.#show(seat, share, `${Math.round(share * 100)}%`);
    const pawns = (sign * cp) / 100;
    this.#show(seat, share, (pawns > 0 ? '+' : '') + pawns.toFixed(Math.abs(pawns) < 10 ? 1 : 0));
  }

  /** @param {number} seat @param {number} share @param {string} text */
  #show(seat, share, text) {
    this.element.style.setProperty('--share', `${share * 100}%`);
    this.element.ariaValueNow = String(Math.round(share * 100));
    this.#share.style.background = playerColour(this.session.frame.scene, seat);
    this.#text.textContent = text;
  }
}
