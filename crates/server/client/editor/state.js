// A position that is being set up. The server says whether it can be played, and writes its text.

/** @import { Card, Figure, Legal, Scene } from '../types.js' */
import { post, variantRoute } from '../api.js';
import { squareNamed, squaresOf, withFigure } from '../board/picture.js';
import { Model } from '../model.js';
import { messageOf } from '../words.js';

/** @typedef {'hand' | 'eraser' | Figure} Tool */

export class EditorState extends Model {
  /** @type {Tool} */
  tool = 'hand';
  castling = true;
  /** Its text; empty while it is being checked, or if it cannot be played. */
  position = '';
  problem = '';
  turn = 0;
  seats = 2;
  #checks = 0;

  /** @param {Card} card @param {AbortSignal} signal */
  constructor(card, signal) {
    super(signal);
    this.card = card;
    this.scene = card.scene;
  }

  /** Takes the position of a text, or else the usual start. @param {string} [text] */
  async read(text) {
    const check = ++this.#checks;
    const { scene, position, turn, seats } = await post('study', {
      variant: this.card.id,
      position: text || undefined,
    });
    if (check === this.#checks) this.set({ scene, position, turn: turn ?? 0, seats, problem: '' });
  }

  /** @param {Partial<Pick<EditorState, 'tool' | 'scene' | 'position' | 'problem' | 'turn' | 'seats'>>} facts */
  set(facts) {
    Object.assign(this, facts);
    this.changed();
  }

  /** @param {Partial<Pick<EditorState, 'scene' | 'turn' | 'castling'>>} facts */
  async arrange(facts) {
    const check = ++this.#checks;
    this.set({ ...facts, position: '' });
    const verdict = await post(`${variantRoute(this.card.id)}/editor`, this.#arrangement).then(
      ({ position }) => ({ position, problem: '' }),
      (error) => ({ problem: messageOf(error) }),
    );
    if (check === this.#checks) this.set(verdict);
  }

  get #arrangement() {
    const { scene, turn, castling } = this;
    const army = (/** @type {number} */ owner) =>
      this.#squares.flatMap(({ name, figure }) =>
        figure?.owner === owner ? [[figure.letter, name]] : [],
      );
    const movable = scene.panels.filter(({ kind }) => kind === 'movable');
    const boards = movable.map(({ name, owner, hanging }) => ({ pin: name, owner, hanging }));
    return { armies: [...scene.players.keys()].map(army), boards, turn, castling };
  }

  /** The squares on which a piece can stand. */
  get #squares() {
    return this.scene.panels
      .filter(({ kind }) => kind !== 'pin' && kind !== 'hand')
      .flatMap(({ squares }) => squares);
  }

  /** What the tool can do, as moves for the stage to pick among. @returns {Legal[]} */
  get moves() {
    const squares = this.#squares;
    const move = (/** @type {string | null} */ from, /** @type {string} */ to) => ({
      move: '',
      from,
      to,
      choice: from === to ? 'invert' : null,
    });
    if (this.tool !== 'hand') return squares.map(({ name }) => move(null, name));
    const named = (/** @type {string} */ kind) =>
      this.scene.panels.filter((it) => it.kind === kind).map(({ name }) => name);
    return [
      ...squares
        .filter(({ figure }) => figure)
        .flatMap((from) =>
          squares.filter((to) => to !== from).map((to) => move(from.name, to.name)),
        ),
      ...named('movable').flatMap((from) => [from, ...named('pin')].map((to) => move(from, to))),
    ];
  }

  /** @param {Legal} move */
  use({ from, to }) {
    const { scene, tool } = this;
    const standing = squareNamed(scene, to)?.figure;
    if (tool === 'eraser') return this.arrange({ scene: withFigure(scene, to, null) });
    if (tool !== 'hand')
      return this.arrange({ scene: withFigure(scene, to, isSame(standing, tool) ? null : tool) });
    const carried = squareNamed(scene, from)?.figure;
    return this.arrange({
      scene: carried
        ? withFigure(withFigure(scene, from, null), to, carried)
        : withBoardMoved(scene, from, to),
    });
  }

  clear() {
    return this.arrange({
      scene: this.#squares.reduce(
        (scene, { name, figure }) => (figure ? withFigure(scene, name, null) : scene),
        this.scene,
      ),
    });
  }

  /** Each kind of piece that the game begins with, or that stands here. */
  get kinds() {
    const figures = [this.card.scene, this.scene]
      .flatMap(squaresOf)
      .flatMap(({ figure }) => figure ?? []);
    return [...new Map(figures.map(({ letter, name }) => [letter, { letter, name }])).values()];
  }
}

/** @param {Tool | null | undefined} one @param {Figure} other */
export const isSame = (one, other) =>
  typeof one === 'object' && one?.owner === other.owner && one.letter === other.letter;

/** A board goes to a pin with its pieces. On its own pin, it turns over. @param {Scene} scene @param {string | null} from @param {string | null} to @returns {Scene} */
function withBoardMoved(scene, from, to) {
  const [board, pin] = [from, to].map((name) => scene.panels.find((it) => it.name === name));
  const panels = scene.panels.map((panel) => {
    const source = panel === board ? pin : panel === pin && board;
    if (!source) return panel;
    const hanging = source.hanging !== (board === pin);
    const height = panel.height + 3 * (Number(panel.hanging) - Number(hanging));
    const squares = panel.squares.map((square, index) => ({
      ...square,
      figure: source.squares[index].figure,
    }));
    return { ...panel, kind: source.kind, owner: source.owner, hanging, height, squares };
  });
  return { ...scene, panels };
}
