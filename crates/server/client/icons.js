import { h, svg } from './dom.js';

const PATHS = {
  first: 'M6 6v12M18 6l-8 6 8 6z',
  back: 'M16 6l-8 6 8 6z',
  forward: 'M8 6l8 6-8 6z',
  last: 'M18 6v12M6 6l8 6-8 6z',
  flip: 'M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3',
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
 * @param {() => unknown} onclick
 * @param {boolean} [captioned] Whether the label is shown.
 */
export function iconButton(name, label, onclick, captioned = false) {
  const icon = svg('svg', { viewBox: '0 0 24 24' }, svg('path', { d: PATHS[name] }));
  const attributes = { type: 'button', class: `icon ${name}`, title: label, 'aria-label': label };
  return h('button', { ...attributes, onclick }, icon, captioned && h('span', {}, label));
}
