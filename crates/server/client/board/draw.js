// Turns a picture into SVG.

/** @import { Scene } from '../types.js' */
/** @import { Layer, Picture, Point, Spot, Tag } from './picture.js' */
import { patch, svg } from '../dom.js';
import { flatPicture } from './flat.js';
import { boxAround, distance, nearestPlace, placesOf, pointList, spotsOf } from './picture.js';
import { lettering, pieceShape } from './piece.js';
import { stackPicture, usualCamera } from './stack.js';
import { wheelPicture } from './wheel.js';

/** @typedef {{ from: string | null, to: string | null, colour: string }} Arrow A ring, if its ends are one. */

/**
 * @typedef {object} Highlights What the page points out, beside the scene's own marks.
 * @property {string | null} [selected]
 * @property {string | null} [cursor] Where the keyboard is.
 * @property {Set<string | null>} [sources]
 * @property {Set<string | null>} [targets]
 * @property {Map<string | null, string>} [rolled] A style for each piece that a roll lets move.
 * @property {Arrow[]} [arrows]
 * @property {boolean} [quiet] Whether targets go without dots, as when every square is one.
 * @property {string | null} [unsure] The square of a piece whose move is still on its way.
 */

/** @param {SVGSVGElement} root @param {Scene} scene @param {Picture} picture @param {Highlights} lit */
export function draw(root, scene, picture, lit) {
  const box = picture.box.join(' ');
  // Even the same value would have all the text laid out again.
  if (root.getAttribute('viewBox') !== box) root.setAttribute('viewBox', box);
  patch(
    root,
    ...picture.layers.map((layer) => drawLayer(layer, scene, lit)),
    svg('g', {}, ...spotsOf(picture).map((it) => isTarget(it, lit) && drawTarget(it))),
    ...picture.tags.flatMap((tag) => (isShown(tag, lit) ? drawTag(tag, lit) : [])),
    ...(lit.arrows ?? []).flatMap((arrow) => drawArrow(picture, arrow)),
  );
}

/** A scene that is only looked at. @param {Scene} scene @param {string} description */
export function diagram(scene, description, viewer = 0) {
  const picture = {
    flat: () => flatPicture(scene, viewer === 1),
    stack: () => stackPicture(scene, usualCamera(viewer === 1)),
    wheel: () => wheelPicture(scene, viewer),
  }[scene.layout]();
  const root = svg('svg', { class: 'diagram', role: 'img', 'aria-label': description });
  draw(root, scene, picture, {});
  return root;
}

/** @param {Spot} spot @param {Highlights} lit */
function isTarget({ square }, lit) {
  return Boolean(!lit.quiet && lit.targets?.has(square.name)) || square.marks.includes('TARGET');
}

/** A free pin shows only while a board may go there. @param {Pick<Tag, 'panel'>} tag @param {Highlights} lit */
export function isShown({ panel }, lit) {
  return (
    panel.kind !== 'pin' ||
    Boolean(lit.targets?.has(panel.name)) ||
    Boolean(lit.arrows?.some(({ to }) => to === panel.name)) ||
    panel.marks.includes('TARGET')
  );
}

/** @param {Layer} layer @param {Scene} scene @param {Highlights} lit */
function drawLayer({ spots, style, panel, under = [], over = [], labels = [] }, scene, lit) {
  const shown = !panel || isShown({ panel }, lit) ? spots : [];
  return svg(
    'g',
    { class: style },
    ...under,
    svg('g', { class: 'squares' }, ...shown.flatMap((it) => drawSquare(it, lit))),
    ...over,
    panel?.kind === 'pin' &&
      !shown.length &&
      panel.marks.includes('LAST_MOVE') &&
      drawLeftPin(spots),
    ...shown.map((it) => drawPiece(it, scene, lit)),
    ...labels.map((label) => lettering(label)),
    ...shown.flatMap(drawBadge),
  );
}

/** Where a board has just been. @param {Spot[]} spots */
function drawLeftPin(spots) {
  return spots.map(({ points }) =>
    svg('polygon', { class: 'left-pin', points: pointList(points) }),
  );
}

/** @param {Spot} spot @param {Highlights} lit */
function drawSquare({ square, panel, points, centre, size }, lit) {
  const marks = square.marks + (panel?.marks ?? '');
  const isSelected = lit.selected && [square.name, panel?.name].includes(lit.selected);
  const tints = [
    marks.includes('LAST_MOVE') && 'last-move',
    lit.rolled?.get(square.name),
    (isSelected || marks.includes('SELECTED')) && 'selected',
    lit.cursor === square.name && 'cursor',
  ];
  const outline = pointList(points);
  const [cx, cy] = centre;
  return [
    svg('polygon', {
      class: square.dark ? 'dark' : 'light',
      points: outline,
      'data-key': square.name,
      'data-square': square.name,
    }),
    ...tints.map(
      (tint) => tint && svg('polygon', { class: tint, points: outline, 'data-key': square.name }),
    ),
    marks.includes('CHECK') &&
      svg('circle', { class: 'check', 'data-key': square.name, cx, cy, r: size * 0.46 }),
  ];
}

/** @param {Spot} spot @param {Scene} scene @param {Highlights} lit */
function drawPiece({ square, centre: [x, y], size, lift = 0 }, scene, lit) {
  if (!square.figure) return null;
  const transform = `translate(${x} ${y - lift}) scale(${size})`;
  const { owner, name } = square.figure;
  const facts = { 'data-piece': square.name, 'data-figure': `${scene.players[owner]} ${name}` };
  const placed = svg('g', { transform }, pieceShape(scene, square.figure));
  return svg(
    'g',
    {
      class: lit.unsure === square.name ? 'piece unsure' : 'piece',
      'data-key': square.name,
      ...facts,
    },
    placed,
  );
}

/** @param {Spot} spot */
function drawBadge({ badge, points }) {
  if (!badge) return [];
  const [left, top] = boxAround(points);
  const width = 0.12 + badge.length * 0.12;
  return [
    svg('rect', { class: 'badge', x: left + 0.02, y: top + 0.02, width, height: 0.24, rx: 0.05 }),
    lettering({
      at: [left + 0.02 + width / 2, top + 0.145],
      text: badge,
      size: 0.18,
      style: 'on-badge',
    }),
  ];
}

/** @param {Spot} spot */
function drawTarget({ square, centre: [cx, cy], size, lift }) {
  const rx = size * (square.figure ? 0.45 : 0.15);
  const style = square.figure ? 'target capture' : 'target';
  return svg('ellipse', {
    class: style,
    cx,
    cy,
    rx,
    ry: lift ? rx * 0.7 : rx,
    'data-target': square.name,
  });
}

/** The text on a tag, and its left, top, width and height. @param {Tag} tag */
export function tagShape({ at: [x, y], panel, size, extent }) {
  const text = panel.name + (panel.hanging ? '↓' : '');
  const [width, height] = extent ?? [size * (1 + text.length * 0.6), size * 1.7];
  return { text, box: [x - width / 2, y - height / 2, width, height] };
}

/** @param {Tag} tag @param {Highlights} lit */
function drawTag(tag, lit) {
  const {
    text,
    box: [x, y, width, height],
  } = tagShape(tag);
  const { name, owner, kind } = tag.panel;
  const states = [
    (kind === 'pin' || lit.targets?.has(name) || lit.selected === name) && 'active',
    lit.sources?.has(name) && 'ready',
    lit.cursor === name && 'pointed',
  ];
  return svg(
    'g',
    { class: `tag held-${owner} ${states.filter(Boolean).join(' ')}` },
    svg('rect', { x, y, width, height, rx: tag.size * 0.85, 'data-panel': name }),
    lettering({ at: tag.at, text, size: tag.size, style: '' }),
  );
}

/** @param {Picture} picture @param {Arrow} arrow @returns {SVGElement[]} */
function drawArrow(picture, { from, to, colour }) {
  const ends = placesOf(picture, to).map((end) => [nearestPlace(picture, from, end) ?? end, end]);
  const [start, end] = ends.sort((a, b) => distance(a[0], a[1]) - distance(b[0], b[1]))[0] ?? [];
  if (!end) return [];
  const length = distance(start, end);
  const style = `color: ${colour}`;
  if (length < 0.3)
    return [svg('circle', { class: 'arrow', cx: end[0], cy: end[1], r: 0.44, style })];
  const neck = Math.max(0, length - 0.45);
  /** @type {Point[]} */
  const points = [
    [0, -0.08],
    [neck, -0.08],
    [neck, -0.28],
    [length, 0],
    [neck, 0.28],
    [neck, 0.08],
    [0, 0.08],
  ];
  const degrees = (Math.atan2(end[1] - start[1], end[0] - start[0]) * 180) / Math.PI;
  const transform = `translate(${start.join(' ')}) rotate(${degrees}) scale(1 ${Math.max(1, picture.box[2] / 14)})`;
  return [svg('polygon', { class: 'arrow', points: pointList(points), transform, style })];
}
