// The owner of a screen's state. The parts of the screen only draw it, and ask it for changes.

/** @import { Child } from './dom.js' */
import { patch } from './dom.js';

/** While a button is held down nothing is redrawn, so that news cannot move it from under a finger. */
let isPressing = false;
/** @type {Set<Model>} */
const waiting = new Set();

addEventListener('pointerdown', ({ target }) => {
  isPressing = target instanceof Element && target.closest('button:enabled, a, summary') !== null;
});
for (const type of ['click', 'pointercancel', 'contextmenu', 'blur'])
  addEventListener(type, release);
// A click follows at once, unless the pointer has left the button.
addEventListener('pointerup', () => setTimeout(release, 100));

function release() {
  isPressing = false;
  for (const model of waiting) model.changed();
}

export class Model {
  /** @type {(() => void)[]} */
  #watchers = [];

  /** @param {AbortSignal} signal Tells that the screen is left. */
  constructor(signal) {
    this.signal = signal;
  }

  /** Runs `render` now and after each change. @param {() => void} render */
  watch(render) {
    this.#watchers.push(render);
    render();
  }

  /** Keeps the children of `element` as `render` gives them. @template {Element} E @param {E} element @param {() => Child[]} render */
  shownIn(element, render) {
    this.watch(() => patch(element, ...render()));
    return element;
  }

  changed() {
    if (isPressing) return void waiting.add(this);
    waiting.delete(this);
    if (!this.signal.aborted) for (const render of this.#watchers) render();
  }
}
