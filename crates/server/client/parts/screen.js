// What the screens with a board have in common: their frame, tabs, keys and stepping buttons.

/** @import { Stage } from '../board/stage.js' */
/** @import { Child } from '../dom.js' */
import { fill, h, part } from '../dom.js';
import { iconButton } from '../icons.js';

/** @param {string} heading @param {Node} content */
export function showScreen(heading, content) {
  document.title = heading ? `${heading} · oddboard` : 'oddboard';
  part('#heading').textContent = heading || 'Chess, and its stranger cousins';
  fill(part('main'), content);
}

/**
 * Shows a board with a panel beside it. Each button with a key of its own answers to that.
 * @param {string} heading
 * @param {{ style: string, stage: Stage, gauge?: Node, signal: AbortSignal }} frame
 * @param {Child[]} parts
 */
export function showBoardScreen(heading, { style, stage, gauge, signal }, ...parts) {
  const arena = h('div', { class: 'arena' }, stage.element, gauge);
  const panel = h('div', { class: 'panel' }, ...parts);
  showScreen(heading, h('div', { class: `game ${style} ${stage.scene.layout}` }, arena, panel));
  addEventListener('keydown', (event) => pressKey(event, stage), { signal });
}

/** @param {KeyboardEvent} event @param {Stage} stage */
function pressKey(event, stage) {
  const { key, target } = event;
  const isTyping = target instanceof Element && target.closest('input, select, textarea, dialog');
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === 'Escape') stage.picker.select(null);
  const control = document.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
  if (!(control instanceof HTMLElement)) return;
  event.preventDefault();
  if (control instanceof HTMLInputElement) control.focus();
  else if (!event.repeat || key.startsWith('Arrow')) control.click();
}

/**
 * The buttons that step through a game, and the one that turns the board.
 * @param {{ canGoBack: boolean, canGoOn: boolean, step: (steps: number) => unknown, flip: () => unknown }} reader
 */
export function stepButtons(reader) {
  const back = { disabled: !reader.canGoBack };
  const on = { disabled: !reader.canGoOn };
  return h(
    'div',
    { class: 'steps' },
    iconButton('flip', 'Flip', () => reader.flip(), { key: 'f' }),
    iconButton('first', 'First position', () => reader.step(-Infinity), { ...back, key: 'Home' }),
    iconButton('back', 'Previous move', () => reader.step(-1), { ...back, key: 'ArrowLeft' }),
    iconButton('forward', 'Next move', () => reader.step(1), { ...on, key: 'ArrowRight' }),
    iconButton('last', 'Latest position', () => reader.step(Infinity), { ...on, key: 'End' }),
  );
}

/** @param {Record<string, HTMLElement | false>} given A page for each name, unless it is left out. */
export function tabs(given, first = Object.keys(given)[0]) {
  const pages = Object.entries(given).flatMap(([name, page]) => {
    const tab = h('button', { type: 'button', role: 'tab', onclick: () => select(name) }, name);
    return page ? { name, tab, page } : [];
  });
  const select = (/** @type {string} */ chosen) => {
    for (const { name, tab, page } of pages) {
      tab.ariaSelected = String(name === chosen);
      page.hidden = name !== chosen;
    }
  };
  for (const { name, page } of pages) Object.assign(page, { role: 'tabpanel', ariaLabel: name });
  select(first);
  const list = h(
    'div',
    { role: 'tablist' },
    pages.map(({ tab }) => tab),
  );
  return h(
    'section',
    { class: 'tabs' },
    list,
    pages.map(({ page }) => page),
  );
}

/** Scrolls a list, and not the page, to its current item. @param {HTMLElement} list */
export function revealCurrent(list) {
  const current = list.querySelector('[aria-current]');
  list.scrollTop = current instanceof HTMLElement ? current.offsetTop - list.clientHeight / 2 : 0;
}
