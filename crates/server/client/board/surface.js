// One drawing of the game, and what lies under a pointer on it.

/** @import { Scene } from '../types.js' */
/** @import { Highlights } from './draw.js' */
/** @import { Picture, Point, Spot } from './picture.js' */
import { svg } from '../dom.js';
import { resume, slidesBetween } from './animate.js';
import { draw, isShown, tagShape } from './draw.js';
import { contains, distance, rectangle, shortestSide, spotsOf } from './picture.js';

export class Surface {
  /** @type {Picture} */
  picture = { box: [0, 0, 1, 1], layers: [], tags: [] };
  /** @type {Highlights} */
  lit = {};
  /** The square or panel that the keyboard is on. @type {string | null} */
  cursor = null;
  /** @type {import('./animate.js').Slide[]} */
  #slides = [];

  /** @param {string} name @param {string} description */
  constructor(name, description) {
    const label = `${description}. Arrow keys move about; Enter picks up and puts down.`;
    const attributes = {
      class: `surface ${name}`,
      tabindex: 0,
      role: 'application',
      'aria-label': label,
    };
    this.element = svg('svg', attributes);
  }

  /** @param {Scene} scene @param {Picture} picture @param {Highlights} lit @param {boolean} animated */
  show(scene, picture, lit, animated) {
    draw(this.element, scene, picture, { ...lit, cursor: this.cursor });
    if (animated) this.#slides.push(...slidesBetween(this.picture, picture));
    this.#slides = resume(this.element, this.#slides);
    this.picture = picture;
    this.lit = lit;
  }

  /** Pixels for each unit of the picture. */
  get zoom() {
    return this.element.getScreenCTM()?.a ?? 1;
  }

  /** The shortest side of any square, in pixels. */
  get finestSquare() {
    const spots = spotsOf(this.picture);
    return (
      this.zoom * spots.reduce((least, it) => Math.min(least, shortestSide(it.points)), Infinity)
    );
  }

  /** The names under the pointer, from the top down to the first square. @param {MouseEvent} event */
  namesAt({ clientX, clientY }) {
    const matrix = this.element.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(matrix);
    return namesAt(this.picture, this.lit, [x, y]);
  }
}

/** @param {Picture} picture @param {Highlights} lit @param {Point} point */
function namesAt(picture, lit, point) {
  const tags = picture.tags.filter((tag) => {
    const [left, top, width, height] = tagShape(tag).box;
    return isShown(tag, lit) && contains(rectangle(left, top, width, height), point);
  });
  // Targets are drawn over all levels, so they are hit through them.
  const dots = spotsOf(picture).filter(
    (it) => it.lift && lit.targets?.has(it.square.name) && distance(it.centre, point) < 0.2,
  );
  const names = [
    ...tags.map((tag) => tag.panel.name).reverse(),
    ...dots.map((it) => it.square.name),
  ];
  for (const { spots, panel } of [...picture.layers].reverse()) {
    if (panel && !isShown({ panel }, lit)) continue;
    names.push(
      ...spots
        .filter((it) => standsOver(it, point))
        .map((it) => it.square.name)
        .reverse(),
    );
    // Cells of a rules file may overlap.
    const under = spots.filter((it) => contains(it.points, point));
    under.sort((a, b) => distance(a.centre, point) - distance(b.centre, point));
    if (!under.length) continue;
    const [{ panel: carrier, square }] = under;
    const board = carrier && !square.figure ? [carrier.name] : [];
    return [...names, ...under.map((it) => it.square.name), ...board];
  }
  return names;
}

/** @param {Spot} spot @param {Point} point */
function standsOver({ square, centre: [x, y], size, lift }, point) {
  const body = rectangle(x - size * 0.2, y - size * 0.6, size * 0.4, size * 0.7);
  return Boolean(square.figure && lift) && contains(body, point);
}
