// A scene's one or two drawings, and the way that they are turned.

/** @import { Legal, Scene, Square } from '../types.js' */
/** @import { Highlights } from './draw.js' */
/** @import { Background } from './pointer.js' */
import { h, patch, reporting } from '../dom.js';
import { recall, remember } from '../storage.js';
import { abovePicture } from './above.js';
import { flatPicture } from './flat.js';
import { listenToKeys } from './keyboard.js';
import { levelsPicture } from './levels.js';
import { Picker } from './picker.js';
import { squareNamed } from './picture.js';
import { listenToPointer } from './pointer.js';
import { stackPicture, usualCamera } from './stack.js';
import { Surface } from './surface.js';
import { stageTools } from './tools.js';
import { spokePicture, spokesOf, wheelPicture } from './wheel.js';

/**
 * @typedef {Pick<Highlights, 'arrows' | 'rolled' | 'quiet' | 'unsure'>} Extras
 * @typedef {'perspective' | 'levels' | 'above'} StackView
 *
 * @typedef {object} Listeners
 * @property {(moves: Legal[], dragged: boolean) => unknown} picked
 * @property {(names: string[]) => unknown} [missed]
 * @property {(from: string, to: string) => unknown} [drew]
 */

const SURFACES = {
  flat: ['The board'],
  stack: ['The boards', 'The boards from above'],
  wheel: ['The wheel', 'One board of the wheel'],
};
/** Up to so many spokes, a close-up has room for every square that a piece in the hub can reach. */
const FEW_SPOKES = 8;
const isSmallScreen = () => matchMedia('(width < 800px), (height < 500px)').matches;

export class Stage {
  /** The seat whose side is nearest. */
  viewer = 0;
  /** Whether a finger draws arrows. */
  isDrawing = false;
  /** @type {StackView} */
  stackView = recall('stack-view', isSmallScreen() ? 'levels' : 'perspective');
  #closeUp = 0;
  #camera = usualCamera(false);
  /** @type {Extras} */
  extras = {};
  /** @type {Legal[]} */
  #moves = [];
  #tools = h('div', { class: 'tools' });
  #spoken = h('div', { class: 'unseen', 'aria-live': 'polite' });

  /** @param {Scene} scene @param {Listeners} listeners */
  constructor(scene, listeners) {
    this.scene = scene;
    this.picker = new Picker({
      changed: () => this.lookAtAny([this.picker.selected]),
      picked: reporting(listeners.picked),
      missed: reporting((names) => {
        this.lookAtAny(names);
        return listeners.missed?.(names);
      }),
    });
    this.surfaces = SURFACES[scene.layout].map(
      (about, index) => new Surface(index ? 'second' : 'first', about),
    );
    const drawings = this.surfaces.map((surface) => surface.element);
    this.element = h(
      'div',
      { class: `stage ${scene.layout}` },
      drawings,
      this.#tools,
      this.#spoken,
    );
    const drawing = {
      isDrawing: () => this.isDrawing,
      draw: reporting(listeners.drew ?? (() => {})),
    };
    this.surfaces.forEach((surface, index) => {
      listenToPointer(surface, this.picker, { ...drawing, ...(!index && this.#background()) });
      listenToKeys(surface, this.picker, (name) => this.#speak(name));
    });
  }

  /** The spoke that is shown close up. Early in a game there may be fewer. */
  get closeUp() {
    return Math.min(this.#closeUp, spokesOf(this.scene).length - 1);
  }

  /** @param {Scene} scene @param {Legal[]} moves @param {Extras} extras */
  show(scene, moves, extras, animated = true) {
    this.scene = scene;
    this.extras = extras;
    this.#moves = moves;
    this.picker.offer(moves, scene);
    this.#draw(animated);
  }

  /** Turns the game so that `seat` is nearest. @param {number} seat */
  face(seat) {
    this.viewer = seat;
    this.#camera = usualCamera(seat === 1);
    this.lookAt(seat);
  }

  /** @param {number} spoke */
  lookAt(spoke) {
    this.#closeUp = spoke;
    this.#draw();
  }

  /** Shows close up a spoke with one of these squares, the first if it can. @param {(string | null)[]} names */
  lookAtAny(names) {
    const spokes = spokesOf(this.scene);
    const having = names.map((name) =>
      spokes.findIndex((it) => it.squares.some((square) => square.name === name)),
    );
    this.lookAt(having.find((index) => index >= 0) ?? this.#closeUp);
  }

  /** @param {StackView} view */
  viewAs(view) {
    remember('stack-view', view);
    this.#showStack(view);
  }

  /** @param {StackView} view */
  #showStack(view) {
    this.stackView = view;
    this.#draw();
  }

  /** @param {number} turn @param {number} tilt */
  swing(turn, tilt) {
    this.#camera.turn += turn;
    this.#camera.tilt = Math.min(60, Math.max(12, this.#camera.tilt + tilt));
    this.#draw();
  }

  #draw(animated = false) {
    const { selected, sources, targets } = this.picker;
    const lit = { ...this.extras, selected, sources, targets };
    const pictures = this.#pictures(lit);
    pictures.forEach((picture, index) =>
      this.surfaces[index].show(this.scene, picture, lit, animated),
    );
    const [, , width, height] = pictures[0].box;
    this.element.style.setProperty('--shape', String(width / height));
    this.element.style.setProperty('--rows', String(pictures[pictures.length - 1].box[3]));
    this.element.classList.toggle('lone', spokesOf(this.scene).length === 1);
    this.element.dataset.view = this.scene.layout === 'stack' ? this.stackView : '';
    patch(this.#tools, ...stageTools(this));
  }

  /** @param {Highlights} lit */
  #pictures({ selected, sources, targets, arrows = [], quiet }) {
    const { scene, viewer } = this;
    const flipped = viewer === 1;
    if (scene.layout === 'flat') return [flatPicture(scene, flipped)];
    if (scene.layout === 'wheel') {
      // This does not depend on the selection, so no square moves between a move's two taps.
      const reached = new Set(
        quiet || spokesOf(scene).length > FEW_SPOKES ? [] : this.#moves.map(({ to }) => to),
      );
      const matters = (/** @type {Square} */ { name, figure }) =>
        figure !== null || reached.has(name);
      return [wheelPicture(scene, viewer), spokePicture(scene, this.closeUp, matters)];
    }
    const pointedAt = [selected, ...arrows.flatMap(({ from, to }) => [from, to])];
    const matters = (/** @type {string} */ name) =>
      Boolean(targets?.has(name) || (!selected && sources?.has(name))) || pointedAt.includes(name);
    const views = {
      perspective: () => stackPicture(scene, this.#camera),
      levels: () => levelsPicture(scene, flipped),
      above: () => abovePicture(scene, flipped, matters),
    };
    return [views[this.stackView](), views.above()];
  }

  /** @returns {Pick<Background, 'drag' | 'enlarge'>} */
  #background() {
    if (this.scene.layout === 'flat') return {};
    if (this.scene.layout === 'wheel') return { enlarge: (names) => this.lookAtAny(names) };
    return {
      drag: (dx, dy) => this.stackView === 'perspective' && this.swing(dx / 2, dy / 4),
      // The player did not choose this view, so it is not remembered.
      enlarge: () => this.#showStack('levels'),
    };
  }

  /** @param {string | null} name */
  #speak(name) {
    const figure = squareNamed(this.scene, name)?.figure;
    const standing = figure && `${this.scene.players[figure.owner]} ${figure.name}`;
    const words = [name, standing, this.picker.targets.has(name) && 'legal move'];
    this.#spoken.textContent = words.filter(Boolean).join(', ');
    this.#draw();
  }
}
