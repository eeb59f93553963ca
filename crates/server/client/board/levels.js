// A stack laid out flat, one level after another. Every square has a place of its own, so nothing
// is hidden and a finger can hit each.

/** @import { Panel, Scene } from '../types.js' */
/** @import { Label, Layer, Picture, Point, Tag } from './picture.js' */
import { svg } from '../dom.js';
import { coordinates } from './flat.js';
import { boxAround, extent, pointList, rectangle, spot } from './picture.js';
import { levelOf, middleOf } from './stack.js';

/** The gap between two levels, which holds a name, and that beside a movable board. */
const GAP = 0.45;
const CLEARANCE = 0.12;
const HANDLE_WIDTH = 0.95;

/** @param {Scene} scene @param {boolean} flipped @returns {Picture} */
export function levelsPicture(scene, flipped) {
  const fixed = scene.panels.filter(({ kind }) => kind === 'board');
  const placed = scene.panels.map((panel) => {
    const base = fixed.find((it) => levelOf(it) === levelOf(panel)) ?? panel;
    return place(panel, base, flipped);
  });
  const layers = placed.map(({ layer }) => layer);
  const tags = placed.flatMap(({ tag }) => tag ?? []);
  const [left, top, width, height] = boxAround(
    layers.flatMap(({ spots }) => spots.flatMap((it) => it.points)),
  );
  const margin = HANDLE_WIDTH + CLEARANCE;
  return { box: [left - margin, top - GAP, width + 2 * margin, height + GAP + 0.1], layers, tags };
}

/**
 * A movable board lies beside the corner of `base` that its pin is on.
 * @param {Panel} panel
 * @param {Panel} base
 * @param {boolean} flipped
 * @returns {{ layer: Layer, tag?: Tag }}
 */
function place(panel, base, flipped) {
  const [, firstRank, , ranks] = extent(base.squares);
  const [outward, onward] = [0, 1].map((axis) =>
    Math.sign(middleOf(panel)[axis] - middleOf(base)[axis]),
  );
  const turn = flipped ? -1 : 1;
  /** @type {(file: number, rank: number) => Point} */
  const at = (file, rank) => [
    turn * (file + outward * (1 + CLEARANCE)),
    -turn * (levelOf(base) * (ranks + GAP) + rank - firstRank - onward * 0.95),
  ];
  const spots = panel.squares.map((square) => {
    const [x, y] = at(square.file + 0.5, square.rank + 0.5);
    return { ...spot(square, rectangle(x - 0.5, y - 0.5), 1), panel: outward ? panel : undefined };
  });
  const [left, top, width, height] = boxAround(spots.flatMap((it) => it.points));
  const rim = svg('polygon', {
    class: `outline ${panel.kind}`,
    points: pointList(rectangle(left, top, width, height)),
  });
  const style = `flat ${panel.kind} held-${panel.owner}`;
  const layer = { spots, panel, style, over: [rim], labels: labels(panel, spots) };
  if (!outward) return { layer };
  const [x, y] = at(...middleOf(panel));
  const reach = turn * outward * ((width + HANDLE_WIDTH) / 2 + 0.06);
  return {
    layer,
    tag: { at: [x + reach, y], panel, size: 0.3, extent: [HANDLE_WIDTH, height - 0.2] },
  };
}

/** @param {Panel} panel @param {import('./picture.js').Spot[]} spots @returns {Label[]} */
function labels(panel, spots) {
  const [left, top, width, height] = boxAround(spots.flatMap((it) => it.points));
  const middle = left + width / 2;
  if (panel.kind === 'pin')
    return [{ at: [middle, top + height / 2], text: panel.name, size: 0.3, style: 'outside' }];
  const names = coordinates(panel, spots);
  if (panel.kind === 'movable') return names;
  return [
    ...names,
    { at: [middle, top - GAP / 2], text: panel.name, size: 0.34, style: 'outside level' },
  ];
}
