// Buttons with a picture.

import { h, svg } from './dom.js';

const PATHS = {
  first: 'M6 6v12M18 6l-8 6 8 6z',
  back: 'M16 6l-8 6 8 6z',
  forward: 'M8 6l8 6-8 6z',
  last: 'M18 6v12M6 6l8 6-8 6z',
  flip: 'M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3',
  draw: 'M5 9h14M5 15h14',
  pen: 'M5 19L19 5M10 5h9v9',
  promote: 'M12 20V6M6 12l6-6 6 6',
  delete: 'M5 7h14M10 4h4M7 7l1 13h8l1-13',
  save: 'M12 4v11M7 10l5 5 5-5M5 20h14',
  sound: 'M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 010 6M18.5 6.5a8 8 0 010 11',
  muted: 'M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5',
  hint: 'M10 21h4M9 17v-2.5a6 6 0 116 0V17z',
  resign: 'M6 21V4h12l-3 4.5 3 4.5H6',
  gauge: 'M5 20v-7M12 20V5M19 20V9',
  left: 'M4 5v5h5M4.5 10a8 8 0 11.5 5.5',
  right: 'M20 5v5h-5M19.5 10a8 8 0 10-.5 5.5',
  theme: 'M20 14A8 8 0 0110 4a8 8 0 1010 10z',
};

/**
 * @param {keyof PATHS} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {{ captioned?: boolean, disabled?: boolean, pressed?: boolean, key?: string }} [options]
 *   `key` presses it too.
 */
export function iconButton(name, label, onclick, { captioned, disabled, pressed, key } = {}) {
  const icon = svg(
    'svg',
    { viewBox: '0 0 24 24', 'aria-hidden': 'true' },
    svg('path', { d: PATHS[name] }),
  );
  const attributes = {
    type: 'button',
    class: `icon ${name}`,
    title: key ? `${label} (${key.replace('Arrow', '')})` : label,
    'data-key': label,
    'aria-label': label,
    'aria-keyshortcuts': key,
    'aria-pressed': pressed === undefined ? null : String(pressed),
  };
  return h('button', { ...attributes, disabled, onclick }, icon, captioned && h('span', {}, label));
}
