// One board from above, with any hands of pieces before and behind it.

/** @import { Panel, Scene, Square } from '../types.js' */
/** @import { Label, Layer, Picture, Point, Spot } from './picture.js' */
import { boxAround, distance, nearerPart, rectangle, spot } from './picture.js';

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
  if (hasCoordinates(panel)) return { spots, style: 'flat', labels: coordinates(panel, spots) };
  const cells = overlap(spots) ? spots.map((it) => trimmed(it, spots)) : spots;
  return { spots: cells.map(aboveName), style: 'cells', labels: cells.map(nameLabel) };
}

/** Whether it is a grid on which a file and a rank name most squares. @param {Panel} panel */
function hasCoordinates({ squares, files, ranks }) {
  const [fileNames, rankNames] = [files, ranks].map((names) => new Map(names));
  const isNamedSo = (/** @type {Square} */ { name, file, rank }) =>
    name === `${fileNames.get(file)}${rankNames.get(rank)}`;
  const isGrid = squares.every((square) => !square.bounds);
  return isGrid && squares.filter(isNamedSo).length > squares.length * 0.8;
}

/** @param {Spot[]} spots */
function overlap(spots) {
  const reaches = (/** @type {Spot} */ a, /** @type {Spot} */ b) =>
    [0, 1].every((axis) => Math.abs(a.centre[axis] - b.centre[axis]) < a.size * 0.95);
  return spots.some((a) => spots.some((b) => a !== b && reaches(a, b)));
}

/**
 * The part of a cell that is nearer to its middle than to any other's. Where rectangles overlap as
 * on a board of hexagons, that is a hexagon.
 * @param {Spot} cell
 * @param {Spot[]} all
 * @returns {Spot}
 */
function trimmed(cell, all) {
  const { centre } = cell;
  const near = all.map((it) => it.centre).filter((it) => distance(it, centre) < 1.5 * cell.size);
  // A cell at the edge is cut as if it had neighbours in every direction that those near it have.
  const steps = near.flatMap(([x, y]) => near.map((it) => [it[0] - x, it[1] - y]));
  const neighbours = steps
    .map(([x, y]) => /** @type {Point} */ ([centre[0] + x, centre[1] + y]))
    .filter((it) => distance(it, centre) > cell.size / 4);
  const points = neighbours.reduce((rest, other) => nearerPart(rest, centre, other), cell.points);
  const size = Math.min(cell.size, ...neighbours.map((it) => distance(it, centre)));
  return { ...cell, points, size };
}

/** A cell whose piece leaves room for its name. @param {Spot} cell @returns {Spot} */
function aboveName(cell) {
  const [x, y] = cell.centre;
  return { ...cell, centre: [x, y - cell.size * 0.1], size: cell.size * 0.74 };
}

/** @param {Spot} spot @returns {Label} */
function nameLabel({ square, centre: [x, y], size }) {
  const style = `coordinate ${square.dark ? 'on-dark' : 'on-light'}`;
  return { at: [x, y + size * 0.35], text: square.name, size: size * 0.19, style };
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
    const [x, y] = isFile ? [left + width - 0.05, top + height - 0.17] : [left + 0.05, top + 0.17];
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
