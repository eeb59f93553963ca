// Drawing one piece.

/** @import { Figure, Scene } from '../types.js' */
import { getText } from '../api.js';
import { svg } from '../dom.js';
import { squaresOf } from './picture.js';

/** Adds the server's drawings to the page, for `<use>` to find. */
export async function loadPieces() {
  const text = await getText('pieces');
  const drawings = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
  drawings.classList.add('drawings');
  document.body.append(drawings);
}

const WHITE = '#fffdf8';
const BLACK = '#2b2926';
const HUES = new Map(
  Object.entries({
    red: 355,
    orange: 28,
    yellow: 50,
    green: 127,
    cyan: 182,
    blue: 212,
    violet: 268,
    pink: 330,
  }),
);
/** After so many seats the scene's colours repeat. */
const NAMED_COLOURS = 8;
const PLAIN_PIECES = ['stone', 'disc', 'disk', 'checker', 'counter', 'marker', 'token'];
/** For players who are known by their signs. */
const SIGNS = new Map([
  ['x', 'M-.27-.27l.54.54M.27-.27l-.54.54'],
  ['o', 'M-.28 0a.28.28 0 1 0 .56 0a.28.28 0 1 0-.56 0'],
]);

/** A rules file may call its players by colours. @param {Scene} scene @param {number} owner */
export function playerColour(scene, owner) {
  const called = scene.players[owner]?.toLowerCase();
  const colour =
    HUES.has(called) || ['white', 'black'].includes(called) ? called : scene.colours[owner];
  // Steps of the golden angle keep neighbours apart, however many there are.
  if (owner >= NAMED_COLOURS || !colour) return `hsl(${Math.round(owner * 137.5) % 360} 45% 78%)`;
  if (HUES.has(colour)) return `hsl(${HUES.get(colour)} 68% 66%)`;
  return colour === 'black' ? BLACK : WHITE;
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
  const detail = inkColour(scene, owner);
  const paint = { fill: playerColour(scene, owner), stroke: '#1c1a17', color: detail };
  const halo = name === 'king' && isKingOfCrowd(scene) && svg('circle', { class: 'halo', r: 0.45 });
  const drawing = [halo, ...body(scene.players[owner], name, letter, detail)];
  // Colour alone must not tell many players apart.
  const number = count > 1 ? count : scene.layout === 'wheel' && owner + 1;
  // On the wheel the lower corner is where a piece at home would cover its file's number.
  const cy = scene.layout === 'wheel' ? -0.31 : 0.31;
  const badge = number && [
    svg('circle', { cx: 0.31, cy, r: 0.18, fill: '#1c1a17', stroke: 'none' }),
    glyph(String(number), 0.31, cy, 0.26, '#fff'),
  ];
  return svg('g', paint, ...drawing, ...(badge || []));
}

/** Whether there is a drawing for pieces of this name. @param {string} name */
export const hasDrawing = (name) => document.getElementById(`piece-${name}`) !== null;

/** @param {string | undefined} player @param {string} name @param {string} letter @param {string} ink */
function body(player, name, letter, ink) {
  const d = SIGNS.get(player?.toLowerCase() ?? '');
  if (d) return [svg('path', { class: 'sign', d })];
  const drawn = PLAIN_PIECES.includes(name) ? 'disc' : name;
  if (hasDrawing(drawn)) {
    return [svg('use', { href: `#piece-${drawn}`, x: -0.5, y: -0.5, width: 1, height: 1 })];
  }
  // Its letter also picks its outline, which tells it from the others at a glance.
  const corners = [4, 5, 6, 8, 24][letter.charCodeAt(0) % 5];
  const points = Array.from({ length: corners }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / corners;
    const radius = corners > 6 ? 0.39 : 0.45;
    return `${radius * Math.sin(angle)},${-radius * Math.cos(angle)}`;
  });
  return [
    svg('polygon', { points: points.join(' '), 'stroke-width': 0.035 }),
    glyph(letter, 0, 0, 0.44, ink),
  ];
}

/** Whether a king stands among many men of one other kind, as in tafl. @param {Scene} scene */
function isKingOfCrowd(scene) {
  const names = squaresOf(scene).flatMap(({ figure }) => figure?.name ?? []);
  const others = names.filter((name) => name !== 'king');
  return (
    names.length === others.length + 1 &&
    others.length > 5 &&
    new Set(others).size === 1 &&
    scene.layout === 'flat'
  );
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

/** The piece that stands for a player: a king, if the game has any. @param {Scene} scene @param {number} owner */
export function playerIcon(scene, owner) {
  const figures = squaresOf(scene).flatMap(({ figure }) => figure ?? []);
  const hasKings = scene.layout !== 'flat' || figures.some(({ name }) => name === 'king');
  return pieceIcon(scene, owner, hasKings ? 'king' : 'disc');
}
