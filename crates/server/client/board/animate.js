// Slides pieces from where they stood in the last picture.

/** @import { Picture, Spot } from './picture.js' */
import { distance, spotsOf } from './picture.js';

const MOST_SLIDING = 6;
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

/** @param {SVGSVGElement} root Already drawn from `after`. @param {Picture} before @param {Picture} after */
export function slide(root, before, after) {
  const [left, arrived] = [changed(before, after), changed(after, before).filter((it) => !it.echo)];
  if (calm.matches || arrived.length > MOST_SLIDING) return;
  for (const end of arrived) {
    const origins = left.filter((it) => figureOf(it) === figureOf(end)).map((it) => it.centre);
    const [start] = origins.sort((a, b) => distance(a, end.centre) - distance(b, end.centre));
    const piece = root.querySelector(`[data-piece="${CSS.escape(end.square.name)}"]:not(.echo)`);
    if (!start || !piece) continue;
    const transform = `translate(${start[0] - end.centre[0]}px, ${start[1] - end.centre[1]}px)`;
    // On a flat board it passes over the other pieces.
    if (!end.lift && !end.badge) root.append(piece);
    piece.animate([{ transform }, { transform: 'none' }], { duration: 200, easing: 'ease-out' });
  }
}
