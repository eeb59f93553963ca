// Boards as the spokes of a wheel. Each ends in its own copy of the hub, as the rules have it.

/** @import { Panel, Scene, Square } from '../types.js' */
/** @import { Layer, Picture, Point } from './picture.js' */
import { svg } from '../dom.js';
import { coordinates, flatPicture } from './flat.js';
import { playerColour } from './piece.js';
import { boxAround, extent, pointList, rectangle, spot } from './picture.js';

/** @param {Scene} scene */
export const spokesOf = (scene) => scene.panels.filter((panel) => panel.kind === 'spoke');

/** @param {Scene} scene */
const hubOf = (scene) => scene.panels.filter((panel) => panel.kind === 'hub');

/** One spoke with the hub, as a plain board. @param {Scene} scene @param {number} index @returns {Picture} */
export function spokePicture(scene, index) {
  const spoke = spokesOf(scene).at(index);
  const picture = flatPicture(
    { ...scene, panels: [...hubOf(scene), ...(spoke ? [spoke] : [])] },
    false,
  );
  picture.layers[0].style = 'flat hub';
  picture.layers[0].labels = coordinates(
    { files: [], ranks: hubOf(scene)[0].ranks },
    picture.layers[0].spots,
  );
  if (!spoke) return picture;
  const [left, top, width, height] = picture.box;
  const last = picture.layers[1];
  const colour = playerColour(scene, spoke.owner ?? index);
  last.under = [svg('rect', { x: left, y: top + height, width, height: 0.45, fill: colour })];
  const text = `Board ${spoke.name}`;
  last.labels?.push({
    at: [left + width / 2, top + height + 0.24],
    text,
    size: 0.3,
    style: 'on-colour',
  });
  return { ...picture, box: [left, top, width, height + 0.45] };
}

/** @param {Scene} scene @param {number} nearest The index of the spoke at the bottom. @returns {Picture} */
export function wheelPicture(scene, nearest) {
  const [spokes, [hub]] = [spokesOf(scene), hubOf(scene)];
  if (spokes.length < 2) return spokePicture(scene, 0);
  const [, , files, ranks] = extent([...spokes[0].squares, ...hub.squares]);
  const shape = spokeShape(spokes.length, files, ranks);
  const layers = spokes.flatMap((spoke, index) => {
    const steps = (index - nearest + spokes.length) % spokes.length;
    return spokeLayers(scene, spoke, shape.placer(steps), steps);
  });
  const rim = spokes.flatMap((_, steps) => [0, files].map((x) => shape.placer(steps)(x, -1)));
  const box = boxAround(rim, 0.1);
  if (spokes.length > 2)
    layers.unshift({ spots: [], under: [svg('circle', { class: 'axle', r: shape.axle })] });
  return { box, layers, tags: [] };
}

/** Spokes are rectangles while they fit, and narrow toward the hub when there are many. @param {number} count @param {number} files @param {number} ranks */
function spokeShape(count, files, ranks) {
  const spread = Math.tan(Math.PI / count) * 0.96;
  const inner = count === 2 ? -0.5 : Math.min(files / 2 / spread, 4 + count / 5);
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
  return { placer, axle: Math.hypot(inner, narrow) + 0.45 };
}

/**
 * @param {Scene} scene
 * @param {Panel} spoke
 * @param {(file: number, rank: number) => Point} place
 * @param {number} steps How far round it is from the nearest.
 * @returns {Layer[]}
 */
function spokeLayers(scene, spoke, place, steps) {
  const count = spokesOf(scene).length;
  // Pieces are few and far between, so they may overflow their squares and stay visible.
  const pieceSize = count === 2 ? 1 : 1.25 + count / 40;
  const toSpot = (/** @type {Square} */ square) => {
    const points = rectangle(square.file, square.rank).map((corner) => place(...corner));
    return spot(square, points, pieceSize);
  };
  const [, , files] = extent(spoke.squares);
  const band = rectangle(0, -0.9, files, 0.9).map((corner) => place(...corner));
  const fill = playerColour(scene, spoke.owner ?? 0);
  const under = [svg('polygon', { points: pointList(band), fill })];
  const labels = [
    { at: place(files / 2, -0.45), text: spoke.name, size: 0.68, style: 'on-colour' },
  ];
  const board = { spots: spoke.squares.map(toSpot), panel: spoke, style: 'spoke', under, labels };
  if (count === 2 && steps === 1) return [board];
  const spots = hubOf(scene)[0].squares.map((square) => ({ ...toSpot(square), echo: steps > 0 }));
  return [{ spots, style: 'hub' }, board];
}
