// Building elements. Strings only ever become text nodes, never markup.

import { messageOf } from './words.js';

/** @typedef {Node | string | null | undefined | false} One */
/** @typedef {One | One[]} Child */
/** @typedef {(event: any) => unknown} Listener */
/** @typedef {Record<string, string | number | boolean | null | undefined | Listener>} Attributes */

/** Each element's listeners, which `patch` may exchange. @type {WeakMap<Node, Record<string, Listener>>} */
const listeners = new WeakMap();

/** @param {Element} element @param {string} type @param {Listener} listener */
function listen(element, type, listener) {
  const known = listeners.get(element) ?? {};
  if (!known[type])
    element.addEventListener(
      type,
      reporting((event) => known[type](event)),
    );
  known[type] = listener;
  listeners.set(element, known);
}

/** The page's policy allows a style only through its object. @param {HTMLElement | SVGElement} element @param {string} name @param {string} value */
function setAttribute(element, name, value) {
  if (name === 'style') element.style.cssText = value;
  else element.setAttribute(name, value);
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes `onclick` and its like add listeners.
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') listen(element, name.slice(2), value);
    else if (value === true) setAttribute(element, name, '');
    else if (value || value === 0) setAttribute(element, name, String(value));
  }
  if (children.length) fill(element, ...children);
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

/** @param {Child[]} children */
function nodesOf(children) {
  const given = children.flat().flatMap((child) => child || []);
  return given.map((child) => (typeof child === 'string' ? new Text(child) : child));
}

/** Replaces the children of `element`. @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren();
  for (const node of nodesOf(children)) element.append(node);
}

/**
 * Makes the children of `element` like these new ones. What stays the same keeps its focus, its
 * scrolling and what was typed into it. Elements with different `data-key`s are never the same.
 * @param {Element} element
 * @param {Child[]} children
 */
export function patch(element, ...children) {
  const old = Map.groupBy(element.childNodes, identity);
  const kept = nodesOf(children).map((node) => {
    const twin = old.get(identity(node))?.shift();
    return twin ? adopt(twin, node) : node;
  });
  for (const node of [...old.values()].flat()) node.remove();
  let next = element.firstChild;
  for (const node of kept) {
    if (node === next) next = node.nextSibling;
    else element.insertBefore(node, next);
  }
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return '';
  const label = node.tagName === 'BUTTON' ? node.textContent : '';
  return `${node.tagName} ${node.classList[0]} ${node.getAttribute('data-key') ?? label}`;
}

/** @param {Node} old @param {Node} fresh */
function adopt(old, fresh) {
  if (!((old instanceof HTMLElement || old instanceof SVGElement) && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const name of old.getAttributeNames()) {
    // Whether details are open is the reader's to say.
    if (!fresh.hasAttribute(name) && name !== 'open') old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) setAttribute(old, name, value);
  }
  for (const [type, listener] of Object.entries(listeners.get(fresh) ?? {}))
    listen(old, type, listener);
  // The parts of a drawing have no listeners to exchange.
  if (!(old instanceof SVGElement && old.isEqualNode(fresh))) patch(old, [...fresh.childNodes]);
  return old;
}

/** The same listener, but deaf to the second click of a double one. @param {() => unknown} action */
export const once = (action) => (/** @type {MouseEvent} */ event) => event.detail > 1 || action();

/** @param {Child} label @param {() => unknown} onclick @param {string} [style] */
export function button(label, onclick, style = '') {
  return h('button', { type: 'button', class: `button ${style}`, onclick: once(onclick) }, label);
}

/** @param {string} label @param {Node} input */
export const field = (label, input) => h('label', { class: 'field' }, label, input);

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
  toastTimer = setTimeout(() => (element.textContent = ''), 5000);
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
      const wasAbandoned = error instanceof DOMException && error.name === 'AbortError';
      if (!wasAbandoned) toast(messageOf(error));
    }
  };
}
