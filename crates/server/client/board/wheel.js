// Boards as the spokes of a wheel, around the one rank that they share.

/** @import { Panel, Scene, Square } from '../types.js' */
/** @import { Label, Layer, Picture, Point } from './picture.js' */
import { svg } from '../dom.js';
import { coordinates } from './flat.js';
import { playerColour } from './piece.js';
import { boxAround, extent, pointList, rectangle, spot } from './picture.js';

/** @param {Scene} scene */
export const spokesOf = (scene) => scene.panels.filter((panel) => panel.kind === 'spoke');

/** @param {Scene} scene */
const hubOf = (scene) => scene.panels.filter((panel) => panel.kind === 'hub');

/** The width of the band that tells whose board it is. */
const BAND = 0.6;

/**
 * One spoke with the hub, as a plain board. Beyond the hub lies the last rank of each other spoke
 * that matters, since a piece there is next to the hub too.
 * @param {Scene} scene
 * @param {number} index
 * @param {(square: Square) => boolean} matters
 * @returns {Picture}
 */
export function spokePicture(scene, index, matters) {
  const spokes = spokesOf(scene);
  const [hub] = hubOf(scene);
  const hubRank = hub.squares[0].rank;
  const strips = spokes
    .filter((spoke) => spoke !== spokes[index])
    .map((spoke) => ({
      ...spoke,
      squares: spoke.squares.filter(({ rank }) => rank === hubRank - 1),
    }))
    .filter(({ squares }) => squares.some(matters));
  const layers = [
    plainLayer(scene, hub, 0),
    plainLayer(scene, spokes[index], 0),
    ...strips.map((strip, row) => plainLayer(scene, { ...strip, files: [] }, 2.08 + row * 1.04)),
  ];
  const [left, top, width, height] = boxAround(
    layers.flatMap(({ spots }) => spots.flatMap((it) => it.points)),
  );
  return { box: [left - BAND, top, width + BAND, height], layers, tags: [] };
}

/** @param {Scene} scene @param {Panel} panel @param {number} raised In ranks. @returns {Layer} */
function plainLayer(scene, panel, raised) {
  const spots = panel.squares.map((it) => spot(it, rectangle(it.file, -it.rank - raised), 1));
  if (panel.kind === 'hub')
    return { spots, style: 'flat hub', labels: coordinates({ ...panel, files: [] }, spots) };
  const [left, y, , height] = boxAround(spots.flatMap((it) => it.points));
  const fill = playerColour(scene, panel.owner ?? 0);
  const under = [svg('rect', { class: 'band', x: left - BAND, y, width: BAND, height, fill })];
  /** @type {Label} */
  const name = {
    at: [left - BAND / 2, y + height / 2],
    text: panel.name,
    size: 0.42,
    style: 'on-colour',
  };
  return { spots, style: 'flat', under, labels: [...coordinates(panel, spots), name] };
}

/** @param {Scene} scene @param {number} nearest The index of the spoke at the bottom. @returns {Picture} */
export function wheelPicture(scene, nearest) {
  const spokes = spokesOf(scene);
  if (spokes.length < 2) return spokePicture(scene, 0, () => false);
  const [, , files, ranks] = extent(spokes[0].squares);
  const shape = spokeShape(spokes.length, files, ranks);
  const layers = spokes.map((spoke, index) => {
    const steps = (index - (nearest % spokes.length) + spokes.length) % spokes.length;
    return spokeLayer(scene, spoke, shape.placer(steps));
  });
  const rim = spokes.flatMap((_, steps) => [0, files].map((x) => shape.placer(steps)(x, -1)));
  return { box: boxAround(rim, 0.1), layers: [hubLayer(scene, shape.inner), ...layers], tags: [] };
}

/** The hub is drawn once, across the middle, with its files as the nearest spoke has them. @param {Scene} scene @param {number} room Its radius. @returns {Layer} */
function hubLayer(scene, room) {
  const [{ squares, files }] = hubOf(scene);
  const isAxle = spokesOf(scene).length > 2;
  const side = isAxle ? Math.max(1, (1.9 * room) / squares.length) : 1;
  const left = (/** @type {number} */ file) => (file - squares.length / 2) * side;
  const spots = squares.map((it) =>
    spot(it, rectangle(left(it.file), -side / 2, side, side), isAxle ? side * 1.3 : side),
  );
  if (!isAxle) return { spots, style: 'hub' };
  /** @type {Label[]} */
  const labels = files.map(([file, text]) => ({
    at: [left(file + 0.5), side],
    text,
    size: side * 0.55,
    style: 'outside',
  }));
  labels.push({ at: [0, -1.3 * side], text: 'Hub', size: side * 0.8, style: 'outside' });
  return { spots, style: 'hub', under: [svg('circle', { class: 'axle', r: room * 1.25 })], labels };
}

/** Spokes are rectangles while they fit, and narrow toward the hub when there are many. @param {number} count @param {number} files @param {number} ranks */
function spokeShape(count, files, ranks) {
  const spread = Math.tan(Math.PI / count) * 0.96;
  const inner = count === 2 ? 0.5 : Math.max(files / 2 + 0.25, 4 + count / 5);
  const half = (/** @type {number} */ radius) =>
    count === 2 ? files / 2 : Math.min(files / 2, radius * spread);
  const [narrow, wide] = [half(inner), half(inner + ranks)];
  /** @param {number} steps @returns {(file: number, rank: number) => Point} */
  const placer = (steps) => (file, rank) => {
    const angle = (steps * 2 * Math.PI) / count;
    const y = inner + ranks - rank;
    // Two boards face each other across one hub, so their files have to line up.
    const mirror = count === 2 && steps === 1 ? -1 : 1;
    const x = mirror * ((2 * file) / files - 1) * (wide + ((narrow - wide) * rank) / ranks);
    return [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
  };
  return { placer, inner };
}

/**
 * @param {Scene} scene
 * @param {Panel} spoke
 * @param {(file: number, rank: number) => Point} place
 * @returns {Layer}
 */
function spokeLayer(scene, spoke, place) {
  const count = spokesOf(scene).length;
  // Pieces are few and far between, so they may overflow their squares and stay visible.
  const pieceSize = count === 2 ? 1 : 1.5 + count / 30;
  const toSpot = (/** @type {Square} */ square) => {
    const points = rectangle(square.file, square.rank).map((corner) => place(...corner));
    return spot(square, points, pieceSize);
  };
  const [, , files] = extent(spoke.squares);
  const band = rectangle(0, -0.9, files, 0.9).map((corner) => place(...corner));
  const fill = playerColour(scene, spoke.owner ?? 0);
  const under = [svg('polygon', { class: 'band', points: pointList(band), fill })];
  const labels = [
    { at: place(files / 2, -0.45), text: spoke.name, size: 0.68, style: 'on-colour' },
  ];
  return { spots: spoke.squares.map(toSpot), panel: spoke, style: 'spoke', under, labels };
}
