// The studies that this browser keeps. Each is the games of one file.

/** @import { Card, Entry } from '../types.js' */
import { post, randomKey } from '../api.js';
import { forget, keysAfter, recall, remember } from '../storage.js';
import { counted } from '../words.js';

/**
 * @typedef {object} Study
 * @property {string} name Its file's, if it came from one.
 * @property {(Entry | { error: string })[]} games
 * @property {number} viewer The seat whose side is nearest.
 * @property {boolean} isDraft Whether it has nothing of the player's own yet. It is then not listed.
 *
 * @typedef {{ reviewed?: boolean, path?: string }} Arrival What to show first.
 */

const STUDY = 'study.';
const DRAFTS_KEPT = 10;

/** @type {Arrival} */
let arrival = {};

/** @param {string} id @returns {(Study & { time: number }) | null} */
export const findStudy = (id) => recall(STUDY + id, null);

/** Says whether the browser had room for it. @param {string} id @param {Study} study */
export const keepStudy = (id, study) => remember(STUDY + id, { ...study, time: Date.now() });

/** @param {string} id */
export const deleteStudy = (id) => forget(STUDY + id);

function allStudies() {
  const studies = keysAfter(STUDY).flatMap((id) =>
    [findStudy(id)].flatMap((it) => (it ? { ...it, id } : [])),
  );
  return studies.sort((a, b) => b.time - a.time);
}

/** The latest first. */
export const keptStudies = () => allStudies().filter(({ isDraft }) => !isDraft);

/** Keeps a study, unless `id` has one, and goes to it. @param {Study} study @param {string} [id] @param {Arrival} [how] */
export function openStudy(study, id = randomKey().slice(0, 12), how = {}) {
  for (const old of allStudies()
    .filter(({ isDraft }) => isDraft)
    .slice(DRAFTS_KEPT))
    deleteStudy(old.id);
  keepStudy(id, findStudy(id) ?? study);
  arrival = how;
  location.hash = `#/study/${id}`;
}

/** What `openStudy` asked to show first. It is told only once. */
export function takeArrival() {
  const how = arrival;
  arrival = {};
  return how;
}

/** @param {string} variant @param {string} [position] */
export async function newStudy(variant, position) {
  const { whole } = await post('study', { variant, position: position || undefined, whole: true });
  openStudy({ name: '', games: [whole], viewer: 0, isDraft: true });
}

/** @param {string} variant @param {string} [position] */
export const editorLink = (variant, position = '') =>
  `#/editor/${[variant, position].map(encodeURIComponent).join('/')}`;

/** Whether a tag says something. @param {string | undefined} value */
export const isKnown = (value) => Boolean(value && !/^[?.\s]*$/.test(value));

/** Who plays, if the record says. @param {Entry} entry */
export function playersOf({ tags }) {
  const names = Object.keys(tags).filter((name) => /^(White|Black|Player\d+)$/.test(name));
  names.sort(
    (a, b) =>
      Number(b === 'White') - Number(a === 'White') || a.localeCompare(b, 'en', { numeric: true }),
  );
  return names.some((name) => isKnown(tags[name]))
    ? names.map((name) => tags[name]).join(' – ')
    : '';
}

/** @param {Study} study @param {Card[]} cards */
export function studyTitle({ name, games }, cards) {
  const [first] = games;
  if (games.length > 1 || 'error' in first)
    return `${name || 'Pasted records'}, ${counted(games.length, 'game')}`;
  const title = cards.find(({ id }) => id === first.variant)?.title ?? first.variant;
  return [title, playersOf(first) || name].filter(Boolean).join(': ');
}
