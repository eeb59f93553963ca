// Fields that several screens have, and handing text to the player.

import { button, field, h, toast } from '../dom.js';
import { recall, remember } from '../storage.js';

/** Keeps a phone from mending what is typed. */
export const VERBATIM = { autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' };

export const ownName = () => recall('name', '');

export function nameField() {
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    remember('name', target.value);
  return field(
    'Your name',
    h('input', { maxlength: 40, autocomplete: 'nickname', value: ownName(), oninput }),
  );
}

/** A move that is refused stays, selected. @param {(text: string) => Promise<unknown>} play */
export function moveField(play) {
  const label = 'Type a move';
  const onkeydown = async (/** @type {KeyboardEvent} */ { key }) => {
    const text = input.value.trim();
    if (key === 'Escape') input.blur();
    if (key !== 'Enter' || !text) return;
    input.value = '';
    await play(text).catch((error) => {
      input.value ||= text;
      input.select();
      throw error;
    });
  };
  const names = { placeholder: label, 'aria-label': label, 'aria-keyshortcuts': 'm' };
  const input = h('input', { class: 'move-field', ...names, ...VERBATIM, onkeydown });
  return input;
}

/** @param {string} label @param {string} value */
export function copyField(label, value) {
  const onfocus = (/** @type {{ target: HTMLInputElement }} */ { target }) => target.select();
  const input = h('input', { readonly: true, value, 'aria-label': label, onfocus });
  const copy = async () => {
    // Pages on plain HTTP have no clipboard object.
    if (navigator.clipboard) await navigator.clipboard.writeText(value);
    else {
      /** @type {HTMLInputElement} */ (
        document.querySelector(`input[value="${CSS.escape(value)}"]`)
      ).select();
      document.execCommand('copy');
    }
    toast('Copied');
  };
  return h(
    'div',
    { class: 'field' },
    label,
    h('div', { class: 'row' }, input, button('Copy', copy)),
  );
}

/** A link for another device, with a warning if no other can open it. @param {string} label @param {string} route */
export function linkField(label, route) {
  const isLocal = /^(localhost|127\..*|\[::1\])$/.test(location.hostname);
  const warning = [
    'Only this computer can open that address. For others, start the server with ',
    h('code', {}, '--listen 0.0.0.0'),
    ' and open this page by the computer’s own address.',
  ];
  return [copyField(label, linkTo(route)), isLocal && h('p', { class: 'aside' }, warning)];
}

/** @param {string} route */
export const linkTo = (route) => new URL(`#/${route}`, location.href).href;

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
