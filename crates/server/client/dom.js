// Building elements. Strings only ever become text nodes, never markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes `onclick` and its like add listeners.
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), reporting(value));
    else if (value === true) element.setAttribute(name, '');
    else if (value || value === 0) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** Replaces the children of `element`. @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
}

/** @param {Child} label @param {() => unknown} onclick @param {string} [style] */
export function button(label, onclick, style = '') {
  return h('button', { type: 'button', class: `button ${style}`, onclick }, label);
}

/** An element that index.html has. @param {string} selector */
export function part(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  const element = part('#toast');
  element.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element.textContent = ''), 4000);
}

/** @param {unknown} error */
export function messageOf(error) {
  return capital(error instanceof Error ? error.message : String(error));
}

/**
 * The same function, but telling the player if it fails.
 * @template {unknown[]} A
 * @param {(...args: A) => unknown} action
 */
export function reporting(action) {
  return async (/** @type {A} */ ...args) => {
    try {
      await action(...args);
    } catch (error) {
      toast(messageOf(error));
    }
  };
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Shows a modal dialog, which removes itself. @param {string} title @param {Child[]} children */
export function dialog(title, ...children) {
  const close = button('×', () => element.close(), 'close quiet');
  close.ariaLabel = 'Close';
  const body = h('div', { class: 'dialog-body' }, h('h2', {}, title), ...children, close);
  const element = h('dialog', { 'aria-label': title }, body);
  element.addEventListener('close', () => element.remove());
  element.addEventListener('pointerdown', (event) => event.target === element && element.close());
  document.body.append(element);
  element.showModal();
  return element;
}
