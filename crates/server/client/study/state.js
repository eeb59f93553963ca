// One game of a study: its record, the position that is shown, and the edits.

/** @import { Branch, Entry, Studied, Twig } from '../types.js' */
/** @import { Study } from './library.js' */
import { post } from '../api.js';
import { Model } from '../model.js';
import { findStudy, keepStudy } from './library.js';

/** @typedef {{ twig?: Twig, parent?: string, children: string[] }} Place */

export const START = '0';

export class StudyState extends Model {
  /** Whether the browser had room for the last change. */
  isKept = true;
  /** The record before each edit. @type {{ record: string, path: string }[]} */
  #earlier = [];
  /** Edits go one at a time, since each is made to the record that the last gave. @type {Promise<unknown>} */
  #edits = Promise.resolve();
  /** @type {Map<string, Place>} */
  #places = new Map();

  /** @param {string} id @param {Study} study @param {number} index @param {Studied} shown @param {AbortSignal} signal */
  constructor(id, study, index, shown, signal) {
    super(signal);
    this.id = id;
    this.study = study;
    this.index = index;
    this.shown = shown;
    /** The path that was last asked for, which may still be on its way. */
    this.wanted = shown.path;
    this.whole = /** @type {Entry & { tree: Branch }} */ (shown.whole);
    this.#take(this.whole);
  }

  get place() {
    return this.placeAt(this.shown.path);
  }

  /** @param {string} path @returns {Place} */
  placeAt(path) {
    return this.#places.get(path) ?? { children: [] };
  }

  /** The comment on the shown move; at the start, the one before the game. */
  get comment() {
    return (this.place.twig ?? this.whole.tree).comment;
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** @param {string} path */
  async goTo(path) {
    this.wanted = path;
    await this.#edits;
    const { record } = this.whole;
    const shown = await post('study', { record, path });
    if (this.wanted !== path) return;
    this.shown = shown;
    this.changed();
  }

  /** Goes on along the line, or back. @param {number} steps */
  step(steps) {
    let path = this.wanted;
    for (let left = Math.abs(steps); left > 0; left--) {
      const { parent, children } = this.placeAt(path);
      const next = steps < 0 ? parent : children[0];
      if (next === undefined) break;
      path = next;
    }
    return this.goTo(path);
  }

  /** Goes to the next or the last of the moves that could stand in this one's place. @param {1 | -1} way */
  sidestep(way) {
    const { children } = this.placeAt(this.placeAt(this.wanted).parent ?? '');
    return this.goTo(children[children.indexOf(this.wanted) + way] ?? this.wanted);
  }

  /** Makes an edit that leads to another position. Without a `path`, it follows any that is on its way. @param {unknown} edit @param {string} [path] */
  edit(edit, path) {
    return this.#queue(() => this.#change({ edit, path: path ?? this.shown.path }, true));
  }

  /** Makes an edit that changes no move. @param {unknown} edit */
  annotate(edit, path = this.shown.path) {
    return this.#queue(() => this.#change({ edit, path }, false));
  }

  undo() {
    return this.#queue(async () => {
      const before = this.#earlier.at(-1);
      if (!before) return;
      await this.#change({ ...before, whole: true }, true);
      this.#earlier.length = this.#earlier.indexOf(before);
      this.changed();
    });
  }

  /** Waits for every edit, and gives the study. */
  async settled() {
    await this.#edits;
    return this.study;
  }

  /** @param {() => Promise<void>} work */
  #queue(work) {
    const done = this.#edits.then(work);
    this.#edits = done.catch(() => {});
    return done;
  }

  /** @param {{ path: string, edit?: unknown, record?: string, whole?: boolean }} request @param {boolean} follows */
  async #change(request, follows) {
    const { record } = this.whole;
    const { wanted } = this;
    /** @type {Studied & { whole: Entry & { tree: Branch } }} */
    const shown = await post('study', { record, ...request });
    if (shown.whole.record !== record) {
      this.#earlier.push({ record, path: request.path });
      this.study.isDraft = false;
    }
    this.#take(shown.whole);
    if (follows) this.shown = shown;
    if (follows && this.wanted === wanted) this.wanted = shown.path;
    this.changed();
  }

  /** @param {Entry & { tree: Branch }} whole */
  #take(whole) {
    const { tree, ...entry } = whole;
    this.whole = whole;
    this.#places = new Map([[START, { children: [] }]]);
    this.#index(tree, START);
    // Another tab may have changed the file's other games.
    this.study.games = findStudy(this.id)?.games ?? this.study.games;
    this.study.games[this.index] = entry;
    this.isKept = keepStudy(this.id, this.study);
  }

  /** @param {Branch} branch @param {string} parent */
  #index(branch, parent) {
    for (const twig of branch.moves) {
      this.#places.set(twig.path, { twig, parent, children: [] });
      this.placeAt(parent).children.push(twig.path);
      for (const variation of twig.variations) this.#index(variation, parent);
      parent = twig.path;
    }
  }
}
