// A comment's words, and its commands: `[%cal Ge2e4]` is an arrow, and `[%csl Ge4]` a ring.

/** @import { Arrow } from '../board/draw.js' */
/** @import { Scene } from '../types.js' */
import { squaresOf } from '../board/picture.js';

const COMMAND = /\[%[^\]]*\]/g;
/** @type {Record<string, string | undefined>} */
const COLOURS = { G: '#15781b', R: '#b02020', Y: '#e68f00', B: '#003088' };

/** @param {string} comment */
export const wordsOf = (comment) => comment.replace(COMMAND, '').trim();

/** @param {string} comment @param {string} words */
export const withWords = (comment, words) => [...(comment.match(COMMAND) ?? []), words].join(' ');

/** @param {string} name */
const commandNamed = (name) => new RegExp(`\\[%${name} ([^\\]]*)\\]`);

/** @param {string} comment @param {string} name */
const itemsOf = (comment, name) => comment.match(commandNamed(name))?.[1].split(/[, ]+/) ?? [];

/** @param {string} comment @param {Scene} scene @returns {Arrow[]} */
export function arrowsOf(comment, scene) {
  const names = [...squaresOf(scene), ...scene.panels].map(({ name }) => name).filter(Boolean);
  return [...itemsOf(comment, 'cal'), ...itemsOf(comment, 'csl')].flatMap((item) => {
    const ends = item.slice(1);
    const isStart = (/** @type {string} */ name) =>
      ends.startsWith(name) && names.includes(ends.slice(name.length));
    const from = names.includes(ends) ? ends : names.find(isStart);
    return from
      ? { from, to: ends.slice(from.length) || from, colour: COLOURS[item[0]] ?? 'gray' }
      : [];
  });
}

/** Adds an arrow or a ring, or takes away one that is there. @param {string} comment @param {string} from @param {string} to */
export function withArrow(comment, from, to) {
  const name = from === to ? 'csl' : 'cal';
  const ends = from === to ? from : from + to;
  const items = itemsOf(comment, name);
  const others = items.filter((item) => item.slice(1) !== ends);
  if (others.length === items.length) others.push(`G${ends}`);
  const rest = comment.replace(commandNamed(name), '');
  return others.length ? `[%${name} ${others.join(',')}] ${rest}` : rest;
}
