// The rules of a game, with their diagrams.

/** @import { Guide } from '../types.js' */
import { get } from '../api.js';
import { diagram } from '../board/draw.js';
import { fill, h, messageOf } from '../dom.js';

/** An element that fills itself. @param {string} variant */
export function rules(variant) {
  const element = h('article', { class: 'rules', tabindex: 0 });
  get(`variants/${encodeURIComponent(variant)}/guide`).then(
    (guide) => fill(element, ...lessons(guide)),
    (error) => fill(element, messageOf(error)),
  );
  return element;
}

/** @param {Guide} guide */
function lessons({ summary, credit, sections }) {
  return [
    h('p', {}, summary),
    h('p', { class: 'credit' }, credit),
    ...sections.flatMap((section) => [
      h('h3', {}, section.heading),
      ...section.text.split('\n').map((paragraph) => h('p', {}, ...withCode(paragraph))),
      section.diagram && diagram(section.diagram, `Diagram: ${section.heading}`),
    ]),
  ];
}

/** @param {string} text */
function withCode(text) {
  return text.split('`').map((piece, index) => (index % 2 ? h('code', {}, piece) : piece));
}
