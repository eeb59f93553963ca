// Clicking and dragging, by mouse or finger.

/** @import { Picker } from './picker.js' */
/** @import { Surface } from './surface.js' */
import { svg } from '../dom.js';
import { pieceOn } from './animate.js';

const SLOP_PIXELS = { mouse: 5, touch: 10 };
/** The least side of a square that can be hit for sure. */
const SURE_PIXELS = { mouse: 14, touch: 24 };

/** @param {PointerEvent} event */
const kindOf = ({ pointerType }) => (pointerType === 'touch' ? 'touch' : 'mouse');

/**
 * @typedef {object} Background What a press does where it picks nothing.
 * @property {(dx: number, dy: number) => void} [drag]
 * @property {(names: string[]) => void} [enlarge] Takes every click while the squares are too small.
 * @property {() => boolean} isDrawing Whether any press draws, and not only the right button's.
 * @property {(from: string, to: string) => void} draw
 *
 * @typedef {object} Press
 * @property {PointerEvent} start
 * @property {PointerEvent} last
 * @property {string | null} name What it picked up.
 * @property {boolean} wasSelected
 * @property {boolean} moved
 * @property {'pick' | 'enlarge' | 'draw'} purpose
 * @property {SVGSVGElement | null} [ghost]
 */

/** @param {Surface} surface @param {Picker} picker @param {Background} background */
export function listenToPointer(surface, picker, background) {
  const { element } = surface;
  /** @type {Press | null} */
  let press = null;
  let hit = false;
  const end = () => {
    press?.ghost?.remove();
    element.querySelector('.lifted')?.classList.remove('lifted');
    press = null;
  };

  element.addEventListener('pointerdown', (event) => {
    end();
    const purpose = purposeOf(event, surface, background);
    const name = purpose === 'pick' ? picker.choose(surface.namesAt(event)) : null;
    hit = name !== null || purpose === 'draw';
    if (picker.finish(name)) return;
    press = {
      start: event,
      last: event,
      name,
      wasSelected: picker.selected === name,
      moved: false,
      purpose,
    };
    element.setPointerCapture(event.pointerId);
    if (name || purpose === 'draw') picker.select(name);
  });
  element.addEventListener('contextmenu', (event) => event.preventDefault());
  element.addEventListener('pointermove', (event) => {
    if (press) drag(surface, press, event, background);
    else element.classList.toggle('pointing', picker.choose(surface.namesAt(event)) !== null);
  });
  element.addEventListener('pointerup', (event) => {
    const released = press;
    end();
    if (released) release(released, event, surface, picker, background);
  });
  element.addEventListener('pointercancel', end);
  // A finger that plays must neither scroll the page, nor go on to click a dialog that it opened.
  element.addEventListener('touchstart', (event) => hit && event.preventDefault(), {
    passive: false,
  });
}

/** @param {PointerEvent} event @param {Surface} surface @param {Background} background */
function purposeOf(event, surface, background) {
  if (event.button !== 0 || background.isDrawing()) return 'draw';
  const isTooSmall = surface.finestSquare < SURE_PIXELS[kindOf(event)];
  return background.enlarge && isTooSmall ? 'enlarge' : 'pick';
}

/** @param {Surface} surface @param {Press} press @param {PointerEvent} event @param {Background} background */
function drag(surface, press, event, background) {
  const { start, last } = press;
  press.moved ||= Math.hypot(event.x - start.x, event.y - start.y) > SLOP_PIXELS[kindOf(event)];
  if (!press.moved || press.purpose === 'draw') return;
  press.last = event;
  if (!press.name) return background.drag?.(event.x - last.x, event.y - last.y);
  press.ghost ??= lift(surface, press.name);
  press.ghost?.style.setProperty('translate', `calc(${event.x}px - 50%) calc(${event.y}px - 50%)`);
}

/** A copy of the piece on `name`, to follow the pointer. @param {Surface} surface @param {string} name */
function lift(surface, name) {
  const piece = pieceOn(surface.element, name);
  const shape = piece?.firstElementChild?.firstElementChild;
  if (!piece || !shape) return null;
  piece.classList.add('lifted');
  const attributes = { class: 'ghost', viewBox: '-0.5 -0.5 1 1', width: surface.zoom * 1.1 };
  return document.body.appendChild(svg('svg', attributes, shape.cloneNode(true)));
}

/** @param {Press} press @param {PointerEvent} event @param {Surface} surface @param {Picker} picker @param {Background} background */
function release({ start, name, moved, wasSelected, purpose }, event, surface, picker, background) {
  const names = surface.namesAt(event);
  if (purpose === 'draw') {
    const [from] = surface.namesAt(start);
    if (from && names[0]) background.draw(from, names[0]);
  } else if (name) {
    const target = names.find((it) => it !== name && picker.targets.has(it));
    if (moved && target) picker.finish(target, true);
    else if (moved ? !names.includes(name) : wasSelected) picker.select(null);
  } else if (!moved) {
    if (purpose === 'enlarge') background.enlarge?.(names);
    else picker.miss(names);
  }
}
