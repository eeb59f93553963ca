// Drawing one piece.

/** @import { Figure, Scene } from '../types.js' */
import { getText } from '../api.js';
import { svg } from '../dom.js';

/** Adds the server's drawings to the page, for `<use>` to find. */
export async function loadPieces() {
  const text = await getText('pieces');
  const drawings = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
  drawings.classList.add('drawings');
  document.body.append(drawings);
}

/** @param {Scene} scene */
export const hasSides = (scene) => scene.layout !== 'wheel' && scene.players.length <= 2;

const [WHITE, BLACK] = ['#fffdf8', '#2b2926'];
/** A rules file may call its players by colours. */
const HUES = new Map(Object.entries({ red: 355, yellow: 50, green: 127, blue: 212 }));

/** @param {Scene} scene @param {number} owner */
export function playerColour(scene, owner) {
  const names = scene.players.map((name) => name.toLowerCase());
  if (hasSides(scene) && !names.some((name) => HUES.has(name))) {
    return owner === (names[0] === 'black' || names[1] === 'white' ? 0 : 1) ? BLACK : WHITE;
  }
  if (names[owner] === 'white') return WHITE;
  if (names[owner] === 'black') return BLACK;
  // Steps of the golden angle keep neighbours apart, however many there are.
  return `hsl(${HUES.get(names[owner]) ?? Math.round(212 + owner * 137.5) % 360} 64% 66%)`;
}

/** What shows well on a player's colour. @param {Scene} scene @param {number} owner */
export const inkColour = (scene, owner) =>
  playerColour(scene, owner) === BLACK ? '#e9e4da' : '#1c1a17';

/**
 * A piece in a box of one unit around the origin.
 * @param {Scene} scene
 * @param {Figure} figure
 */
export function pieceShape(scene, { owner, name, letter, count }) {
  const id = `piece-${name}`;
  const detail = inkColour(scene, owner);
  const paint = { fill: playerColour(scene, owner), stroke: '#1c1a17', color: detail };
  const drawing = document.getElementById(id)
    ? [svg('use', { href: `#${id}`, x: -0.5, y: -0.5, width: 1, height: 1 })]
    : [svg('circle', { r: 0.36, 'stroke-width': 0.035 }), glyph(letter, 0, 0, 0.44, detail)];
  // Colour alone must not tell many players apart.
  const number = count > 1 ? count : scene.layout === 'wheel' && owner + 1;
  const badge = number && [
    svg('circle', { cx: 0.31, cy: 0.31, r: 0.18, fill: '#1c1a17', stroke: 'none' }),
    glyph(String(number), 0.31, 0.31, 0.26, '#fff'),
  ];
  return svg('g', paint, ...drawing, ...(badge || []));
}

/** @param {string} text @param {number} x @param {number} y @param {number} size @param {string} fill */
function glyph(text, x, y, size, fill) {
  return lettering({ at: [x, y], text, size, style: 'glyph' }, fill);
}

/**
 * Text is set large and scaled down, since browsers round tiny font sizes.
 * @param {import('./picture.js').Label} label
 * @param {string} [fill]
 */
export function lettering({ at: [x, y], text, size, style }, fill) {
  const transform = `translate(${x} ${y}) scale(${size / 20})`;
  return svg('text', { class: style, transform, fill }, text);
}

/** A piece on its own, for buttons and lists. @param {Scene} scene @param {number} owner @param {string} name */
export function pieceIcon(scene, owner, name, letter = name.charAt(0).toUpperCase()) {
  const attributes = { class: 'piece-icon', viewBox: '-0.5 -0.5 1 1', 'aria-hidden': 'true' };
  return svg('svg', attributes, pieceShape(scene, { owner, name, letter, count: 1 }));
}
