// A stack seen from above. A cell is divided only while several of its squares matter.

/** @import { Panel, Scene, Square } from '../types.js' */
/** @import { Label, Picture, Spot, Tag } from './picture.js' */
import { svg } from '../dom.js';
import { boxAround, extent, pointList, rectangle, spot } from './picture.js';

/** @typedef {{ square: Square, panel: Panel }} Level */

/**
 * @param {Scene} scene
 * @param {boolean} flipped
 * @param {(name: string) => boolean} matters Whether a square or pin has to be shown though empty.
 * @returns {Picture}
 */
export function abovePicture(scene, flipped, matters) {
  /** @type {(file: number, rank: number, files?: number, ranks?: number) => [number, number]} */
  const corner = (file, rank, files = 1, ranks = 1) =>
    flipped ? [-file - files, rank] : [file, -rank - ranks];
  const outline = (/** @type {Square[]} */ squares) => {
    const [file, rank, files, ranks] = extent(squares);
    return rectangle(...corner(file, rank, files, ranks), files, ranks);
  };
  const boards = scene.panels
    .filter(({ kind }) => kind !== 'pin')
    .sort((a, b) => a.height - b.height);
  const spots = cells(boards).flatMap((levels) => {
    const { file, rank } = levels[0].square;
    return cellSpots(levels, corner(file, rank), matters);
  });
  const over = boards.map((panel) => {
    const style = `outline ${panel.kind} held-${panel.owner}`;
    return svg('polygon', { class: style, points: pointList(outline(panel.squares)) });
  });
  for (const { kind, marks, squares } of scene.panels) {
    if (kind !== 'pin' || !marks.includes('LAST_MOVE')) continue;
    over.push(svg('polygon', { class: 'left-pin', points: pointList(outline(squares)) }));
  }
  const whole = outline(scene.panels.flatMap((panel) => panel.squares));
  const [left, top, width, height] = boxAround(whole);
  const under = [svg('polygon', { class: 'void', points: pointList(whole) })];

  /** @type {Label[]} */
  const labels = [];
  const add = (/** @type {[number, number]} */ at, /** @type {string} */ text) =>
    labels.push({ at, text, size: 0.26, style: 'outside' });
  for (const [file, text] of new Map(scene.panels.flatMap((panel) => panel.files))) {
    add([corner(file, 0)[0] + 0.5, top + height + 0.25], text);
  }
  for (const [rank, text] of new Map(scene.panels.flatMap((panel) => panel.ranks))) {
    add([left - 0.22, corner(0, rank)[1] + 0.5], text);
  }
  const tags = handles(scene, matters, (panel) => boxAround(outline(panel.squares)));
  const layers = [{ spots, style: 'flat above', under, over, labels }];
  return { box: [left - 0.45, top - 0.1, width + 0.55, height + 0.6], layers, tags };
}

/** The squares of each cell, lowest first. @param {Panel[]} boards */
function cells(boards) {
  /** @type {Map<string, Level[]>} */
  const found = new Map();
  for (const panel of boards) {
    for (const square of panel.squares) {
      const key = `${square.file} ${square.rank}`;
      found.set(key, [...(found.get(key) ?? []), { square, panel }]);
    }
  }
  return [...found.values()];
}

/** @param {Level[]} levels @param {[number, number]} corner @param {(name: string) => boolean} matters @returns {Spot[]} */
function cellSpots(levels, [x, y], matters) {
  const shown = levels.filter(({ square }) => square.figure || matters(square.name));
  const isTold = shown.length > 0 && levels.length > 1;
  if (!shown.length)
    shown.push(levels.find(({ square }) => square.marks) ?? levels[levels.length - 1]);
  const [columns, rows] = [Math.min(shown.length, 2), Math.ceil(shown.length / 2)];
  return shown.map(({ square, panel }, index) => {
    const isAlone = index === shown.length - 1 && index % 2 === 0;
    const [left, top] = [x + (index % 2) / 2, y + Math.floor(index / 2) / rows];
    const points = rectangle(left, top, isAlone ? 1 : 1 / columns, 1 / rows);
    return {
      ...spot(square, points, [1, 0.62, 0.5][Math.min(shown.length, 3) - 1]),
      badge: isTold ? panel.name : undefined,
      panel: panel.kind === 'movable' ? panel : undefined,
    };
  });
}

/**
 * A handle in the middle of each board that is in play. Two pins may share their cells.
 * @param {Scene} scene
 * @param {(name: string) => boolean} matters
 * @param {(panel: Panel) => number[]} boxOf
 * @returns {Tag[]}
 */
function handles(scene, matters, boxOf) {
  const panels = scene.panels.filter(({ kind, name }) => kind !== 'board' && matters(name));
  return panels.map((panel) => {
    const [left, top, width, height] = boxOf(panel);
    const twin = panels.find((it) => it !== panel && String(boxOf(it)) === String(boxOf(panel)));
    const shift = twin ? Math.sign(twin.height - panel.height) * 0.3 : 0;
    return { at: [left + width / 2, top + height / 2 + shift], panel, size: 0.3 };
  });
}
