// Slides pieces from where they stood in the last picture.

/** @import { Picture, Spot } from './picture.js' */
import { distance, spotsOf } from './picture.js';

/** @typedef {{ end: Spot, transform: string, began: number }} Slide */

const MOST_SLIDING = 6;
const DURATION_MS = 200;
const calm = matchMedia('(prefers-reduced-motion: reduce)');

/** @param {Spot} spot */
const figureOf = ({ square: { figure } }) => figure && `${figure.owner} ${figure.name}`;

/** The pieces of `picture` that `other` does not have on the same square. @param {Picture} picture @param {Picture} other */
function changed(picture, other) {
  const figures = new Map(spotsOf(other).map((it) => [it.square.name, figureOf(it)]));
  return spotsOf(picture).filter(
    (it) => figureOf(it) && figures.get(it.square.name) !== figureOf(it),
  );
}

/** @param {Picture} before @param {Picture} after @returns {Slide[]} */
export function slidesBetween(before, after) {
  const left = changed(before, after);
  const arrived = changed(after, before);
  if (calm.matches || arrived.length > MOST_SLIDING) return [];
  return arrived.flatMap((end) => {
    const origins = left.filter((it) => figureOf(it) === figureOf(end)).map((it) => it.centre);
    const [start] = origins.sort((a, b) => distance(a, end.centre) - distance(b, end.centre));
    if (!start) return [];
    const transform = `translate(${start[0] - end.centre[0]}px, ${start[1] - end.centre[1]}px)`;
    return { end, transform, began: performance.now() };
  });
}

/**
 * Runs `slides` in a fresh drawing, each from where it has got to. Gives those that are not over.
 * @param {SVGSVGElement} root
 * @param {Slide[]} slides
 */
export function resume(root, slides) {
  const running = slides.filter(({ began }) => performance.now() - began < DURATION_MS);
  for (const { end, transform, began } of running) {
    const piece = pieceOn(root, end.square.name);
    if (!piece) continue;
    // On a flat board it passes over the other pieces.
    if (!end.lift && !end.badge) root.append(piece);
    const timing = { duration: DURATION_MS, delay: began - performance.now(), easing: 'ease-out' };
    piece.animate([{ transform }, { transform: 'none' }], timing);
  }
  return running;
}

/** @param {SVGSVGElement} root @param {string} square */
export function pieceOn(root, square) {
  return root.querySelector(`[data-piece="${CSS.escape(square)}"]`);
}
