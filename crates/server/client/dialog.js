// Modal dialogs, which remove themselves.

/** @import { Child } from './dom.js' */
import { button, h } from './dom.js';

/** @param {string} title @param {Child[]} children */
export function dialog(title, ...children) {
  const close = button('×', () => element.close(), 'close');
  close.ariaLabel = 'Close';
  const body = h('div', { class: 'dialog-body' }, h('h2', {}, title), ...children, close);
  const element = h('dialog', { 'aria-label': title }, body);
  element.addEventListener('close', () => element.remove());
  // The second click of a double one lands here, and must not close what the first has opened.
  element.addEventListener(
    'mousedown',
    ({ target, detail }) => target === element && detail < 2 && element.close(),
  );
  document.body.append(element);
  element.showModal();
  return element;
}

/**
 * The value of the option that is chosen, if any is.
 * @template T
 * @param {string} title
 * @param {{ label: Child, value: T, style?: string }[]} options
 * @param {string} [explanation]
 * @returns {Promise<T | undefined>}
 */
export function choose(title, options, explanation) {
  return new Promise((resolve) => {
    const answer = (/** @type {T} */ value) => () => {
      resolve(value);
      asking.close();
    };
    const buttons = options.map(({ label, value, style }) => button(label, answer(value), style));
    const asking = dialog(
      title,
      explanation && h('p', {}, explanation),
      h('div', { class: 'choices' }, buttons),
    );
    asking.classList.add('chooser');
    asking.addEventListener('close', () => resolve(undefined));
  });
}

/** Whether the player wants to do `deed`. @param {string} title @param {string} deed @param {string} [explanation] */
export async function confirm(title, deed, explanation, style = 'danger') {
  const options = [
    { label: 'Cancel', value: false },
    { label: deed, value: true, style },
  ];
  return Boolean(await choose(title, options, explanation));
}
