// One board from above, with any hands of pieces before and behind it.

/** @import { Panel, Scene, Square } from '../types.js' */
/** @import { Label, Layer, Picture, Spot } from './picture.js' */
import { boxAround, rectangle, spot } from './picture.js';

/** @param {Scene} scene @param {boolean} flipped @returns {Picture} */
export function flatPicture(scene, flipped) {
  const boards = scene.panels.filter((panel) => panel.kind !== 'hand');
  const layers = boards.map((panel) => boardLayer(panel, flipped));
  const outline = () => boxAround(layers.flatMap(({ spots }) => spots.flatMap((it) => it.points)));
  for (const hand of scene.panels.filter((panel) => panel.kind === 'hand')) {
    const [left, top, , height] = outline();
    const y = ((hand.owner ?? 0) === 0) !== flipped ? top + height + 0.15 : top - 1.15;
    const spots = hand.squares.map((square, index) => spot(square, rectangle(left + index, y), 1));
    layers.push({ spots, style: 'hand' });
  }
  return { box: outline(), layers, tags: [] };
}

/** @param {Panel} panel @param {boolean} flipped @returns {Layer} */
function boardLayer(panel, flipped) {
  const spots = panel.squares.map((square) => {
    const [x, y, width, height] = square.bounds ?? [square.file, -square.rank, 1, 1];
    const [left, top] = flipped ? [-x - width, -y - height] : [x, y];
    return spot(square, rectangle(left, top, width, height), Math.min(width, height));
  });
  const isGrid = panel.squares.every((square) => !square.bounds);
  return { spots, style: 'flat', labels: isGrid ? coordinates(panel, spots) : [] };
}

/**
 * Files along the near edge and ranks along the left, inside the squares.
 * @param {Pick<Panel, 'files' | 'ranks'>} panel
 * @param {Spot[]} spots
 */
export function coordinates({ files, ranks }, spots) {
  const [fileNames, rankNames] = [new Map(files), new Map(ranks)];
  /** @type {Label[]} */
  const labels = [];
  const add = (/** @type {Spot} */ it, /** @type {string} */ text, isFile = false) => {
    const [left, top, width, height] = boxAround(it.points);
    const style = `coordinate ${it.square.dark ? 'on-dark' : 'on-light'} ${isFile ? 'end' : 'start'}`;
    const [x, y] = isFile ? [left + width - 0.05, top + height - 0.14] : [left + 0.05, top + 0.15];
    labels.push({ at: [x, y], text, size: 0.2, style });
  };
  for (const [file, text] of fileNames) {
    const column = spots.filter((it) => it.square.file === file);
    if (column.length)
      add(
        column.reduce((a, b) => (b.centre[1] > a.centre[1] ? b : a)),
        text,
        true,
      );
  }
  for (const [rank, text] of rankNames) {
    const row = spots.filter((it) => it.square.rank === rank);
    if (row.length)
      add(
        row.reduce((a, b) => (b.centre[0] < a.centre[0] ? b : a)),
        text,
      );
  }
  const isOffGrid = (/** @type {Square} */ { file, rank }) =>
    files.length > 0 && !fileNames.has(file) && !rankNames.has(rank);
  for (const it of spots) if (isOffGrid(it.square)) add(it, it.square.name);
  return labels;
}
