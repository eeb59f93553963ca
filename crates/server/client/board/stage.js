// The game's one or two drawings, and the way that they are turned.

/** @import { Legal, Scene } from '../types.js' */
/** @import { Highlights } from './draw.js' */
import { button, h } from '../dom.js';
import { iconButton } from '../icons.js';
import { abovePicture } from './above.js';
import { flatPicture } from './flat.js';
import { listenToKeys } from './keyboard.js';
import { Picker } from './picker.js';
import { listenToPointer } from './pointer.js';
import { stackPicture, usualCamera } from './stack.js';
import { Surface } from './surface.js';
import { spokePicture, spokesOf, wheelPicture } from './wheel.js';

const SURFACES = {
  flat: ['The board'],
  stack: ['The boards in perspective', 'The boards from above'],
  wheel: ['The wheel', 'One board of the wheel'],
};

export class Stage {
  /** The seat whose side is nearest. */
  viewer = 0;
  /** The spoke that is shown close up. */
  closeUp = 0;
  camera = usualCamera(false);
  /** @type {Pick<Highlights, 'arrow' | 'rolled'>} */
  extras = {};

  /** @param {Scene} scene @param {(moves: Legal[], dragged: boolean) => void} onPicked */
  constructor(scene, onPicked) {
    this.scene = scene;
    this.picker = new Picker(() => this.#followSelection(), onPicked);
    this.surfaces = SURFACES[scene.layout].map(
      (about, index) => new Surface(index ? 'second' : 'first', about),
    );
    this.spoken = h('div', { class: 'unseen', 'aria-live': 'polite' });
    const drawings = this.surfaces.map((surface) => surface.element);
    this.element = h(
      'div',
      { class: `stage ${scene.layout}` },
      ...drawings,
      this.#tools(),
      this.spoken,
    );
    this.surfaces.forEach((surface, index) => {
      listenToPointer(surface, this.picker, index ? {} : this.#background());
      listenToKeys(surface, this.picker, (name) => this.#speak(name));
    });
  }

  /** @param {Scene} scene @param {Legal[]} moves @param {Stage['extras']} extras @param {boolean} animated */
  show(scene, moves, extras, animated) {
    this.scene = scene;
    this.extras = extras;
    this.picker.offer(moves);
    this.#draw(animated);
  }

  /** Turns the game so that `seat` is nearest. @param {number} seat */
  face(seat) {
    this.viewer = this.closeUp = seat;
    this.camera = usualCamera(seat === 1);
    this.#draw();
  }

  /** Shows close up a spoke with one of these squares. @param {(string | null)[]} names */
  lookAtAny(names) {
    const fitting = spokesOf(this.scene).map(({ squares }) =>
      squares.some((it) => names.includes(it.name)),
    );
    if (!fitting[this.closeUp] && fitting.includes(true)) this.closeUp = fitting.indexOf(true);
  }

  /** @param {string | null} name */
  squareAt(name) {
    return this.scene.panels.flatMap((panel) => panel.squares).find((it) => it.name === name);
  }

  #followSelection() {
    this.lookAtAny([this.picker.selected]);
    this.#draw();
  }

  #draw(animated = false) {
    const { selected, sources, targets } = this.picker;
    const lit = { ...this.extras, selected, sources, targets };
    this.#pictures(lit).forEach((picture, index) => {
      this.surfaces[index].show(this.scene, picture, lit, animated);
    });
    this.element.classList.toggle('lone', spokesOf(this.scene).length === 1);
    const [, , width, height] = this.surfaces[0].picture.box;
    this.element.style.setProperty('--shape', String(width / height));
  }

  /** @param {Highlights} lit */
  #pictures({ selected, sources, targets, arrow }) {
    const { scene, viewer } = this;
    if (scene.layout === 'flat') return [flatPicture(scene, viewer === 1)];
    if (scene.layout === 'wheel')
      return [wheelPicture(scene, viewer), spokePicture(scene, this.closeUp)];
    const matters = (/** @type {string} */ name) =>
      Boolean(targets?.has(name) || (!selected && sources?.has(name))) ||
      [selected, arrow?.from, arrow?.to].includes(name);
    return [stackPicture(scene, this.camera), abovePicture(scene, viewer === 1, matters)];
  }

  /** @param {number} turn @param {number} tilt */
  #swing(turn, tilt) {
    this.camera.turn += turn;
    this.camera.tilt = Math.min(60, Math.max(12, this.camera.tilt + tilt));
    this.#draw();
  }

  /** @returns {import('./pointer.js').Background} */
  #background() {
    if (this.scene.layout === 'stack') return { drag: (dx, dy) => this.#swing(dx / 2, dy / 4) };
    if (this.scene.layout === 'flat') return {};
    return {
      click: ([name]) => {
        if (!name) this.picker.select(null);
        this.lookAtAny([name]);
        this.#draw();
      },
    };
  }

  #tools() {
    if (this.scene.layout === 'flat') return null;
    if (this.scene.layout === 'wheel') {
      const pass = (/** @type {number} */ step) => () => {
        const count = spokesOf(this.scene).length;
        this.closeUp = (this.closeUp + step + count) % count;
        this.#draw();
      };
      const buttons = [
        iconButton('back', 'Previous board', pass(-1)),
        iconButton('forward', 'Next board', pass(1)),
      ];
      return h('div', { class: 'tools' }, ...buttons);
    }
    const swap = button(
      'From above',
      () => {
        swap.textContent = this.element.classList.toggle('swapped')
          ? 'In perspective'
          : 'From above';
      },
      'swap',
    );
    const left = iconButton('right', 'Turn left', () => this.#swing(-30, 0));
    const right = iconButton('left', 'Turn right', () => this.#swing(30, 0));
    return h('div', { class: 'tools' }, left, right, h('span', {}, 'Drag to turn'), swap);
  }

  /** @param {string | null} name */
  #speak(name) {
    const figure = this.squareAt(name)?.figure;
    const standing = figure && `${this.scene.players[figure.owner]} ${figure.name}`;
    const words = [name, standing, this.picker.targets.has(name) && 'legal move'];
    this.spoken.textContent = words.filter(Boolean).join(', ');
    this.#draw();
  }
}
