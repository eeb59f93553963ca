// Joins the stage to the session: what may be picked, and what a pick does.

/** @import { Figure, Legal, Scene } from '../types.js' */
/** @import { Session } from './session.js' */
import { pieceIcon } from '../board/piece.js';
import { Stage } from '../board/stage.js';
import { spokesOf } from '../board/wheel.js';
import { capital, dialog, h, reporting } from '../dom.js';

export class Play {
  /** At a table, where the king will stand once the pawn has a place too. @type {string | null} */
  king = null;
  /** A move that is drawn before the server has answered. @type {{ version: number, scene: Scene } | null} */
  #hoped = null;
  #prompted = -1;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    /** @type {Stage} */
    this.stage = new Stage(
      session.frame.scene,
      reporting((moves, dragged) => this.#picked(moves, dragged)),
    );
    session.watch(() => this.#render());
  }

  /** Whether this browser's pieces at a table are still to be put down. */
  get isPlacing() {
    const { view, mySeats, past } = this.session;
    return !past && !view.outcome && view.table?.placed[mySeats[0]] === false;
  }

  #render(animated = true) {
    const { session, stage } = this;
    const { frame, view, hint, past, mySeats } = session;
    if (!session.busy || this.#hoped?.version !== view.version) this.#hoped = null;
    if (!this.isPlacing) this.king = null;
    // Whoever has the move has a piece in the close-up.
    const sources = session.moves.map((move) => move.from);
    if (sources.length && this.#prompted !== view.history.length) {
      this.#prompted = view.history.length;
      stage.lookAtAny(sources);
    }

    let scene = this.#hoped?.scene ?? frame.scene;
    if (this.king)
      scene = withFigure(scene, this.king, {
        owner: mySeats[0],
        name: 'king',
        letter: 'K',
        count: 1,
      });
    const rolled = frame.roll && !past && !this.#hoped ? rolledPieces(view.legal) : undefined;
    if (hint) stage.lookAtAny([hint.from, hint.to]);
    stage.show(
      scene,
      this.isPlacing ? freeSpaces(scene, mySeats[0]) : session.moves,
      { arrow: hint, rolled },
      animated,
    );
  }

  /** @param {Legal[]} moves @param {boolean} dragged */
  async #picked(moves, dragged) {
    const { session, stage } = this;
    if (this.isPlacing) return this.#place(moves[0].move);
    const { version } = session.view;
    const move = await settle(moves, stage, session.frame.turn ?? 0);
    if (!move || version !== session.view.version) return stage.picker.select(null);
    const sent = session.actNow('move', { move: move.move });
    this.#hoped = { version, scene: afterMove(stage, move) };
    stage.lookAtAny([move.to]);
    this.#render(!dragged);
    await sent;
  }

  /** @param {string} space */
  async #place(space) {
    const { king, session } = this;
    if (!king) {
      this.king = space;
      return session.changed();
    }
    await session.act('place', { king, pawn: space }).finally(() => {
      this.king = null;
      session.changed();
    });
  }
}

/** @param {Scene} scene @param {string | null} name @param {Figure | null} figure @returns {Scene} */
function withFigure(scene, name, figure) {
  const panels = scene.panels.map((panel) => ({
    ...panel,
    squares: panel.squares.map((square) => (square.name === name ? { ...square, figure } : square)),
  }));
  return { ...scene, panels };
}

/** A guess at the scene after a move; unchanged unless the move is a plain one. @param {Stage} stage @param {Legal} move */
function afterMove(stage, { from, to }) {
  const figure = stage.squareAt(from)?.figure;
  if (!figure || stage.squareAt(to)?.figure?.owner === figure.owner) return stage.scene;
  return withFigure(withFigure(stage.scene, from, null), to, figure);
}

/** @param {Legal[]} legal */
function rolledPieces(legal) {
  return new Map(legal.map((move) => [move.from, move.remark ? 'sent' : 'rolled']));
}

/** @param {Scene} scene @param {number} seat @returns {Legal[]} */
function freeSpaces(scene, seat) {
  const panels = [spokesOf(scene)[seat], ...scene.panels.filter((panel) => panel.kind === 'hub')];
  const free = panels.flatMap((panel) => panel?.squares ?? []).filter((square) => !square.figure);
  return free.map(({ name }) => ({ move: name, from: null, to: name, choice: null }));
}

/**
 * The one move that is meant, which the player is asked for if need be.
 * @param {Legal[]} moves
 * @param {Stage} stage
 * @param {number} seat
 * @returns {Promise<Legal | undefined> | Legal}
 */
function settle(moves, stage, seat) {
  const { scene } = stage;
  const taken = stage.squareAt(moves[0].to)?.figure;
  // On the wheel, a click meant to select another piece would otherwise take it.
  const takesOwn = scene.layout === 'wheel' && taken?.owner === seat;
  if (moves.length === 1 && !takesOwn) return moves[0];
  return new Promise((resolve) => {
    const option = (/** @type {Legal} */ move) => {
      const name = move.choice ?? (takesOwn ? 'Take it' : move.move);
      const icon = document.getElementById(`piece-${name}`) && pieceIcon(scene, seat, name);
      const onclick = () => {
        resolve(move);
        asking.close();
      };
      return h('button', { type: 'button', class: 'button', onclick }, icon, capital(name));
    };
    const title = takesOwn ? `Take your own ${taken.name}?` : 'Choose';
    const asking = dialog(title, h('div', { class: 'choices' }, ...moves.map(option)));
    asking.classList.add('chooser');
    asking.addEventListener('close', () => resolve(undefined));
  });
}
