// The rules of a game, with their diagrams.

/** @import { Guide } from '../types.js' */
import { get } from '../api.js';
import { diagram } from '../board/draw.js';
import { fill, h } from '../dom.js';
import { messageOf } from '../words.js';

/** An element that fills itself once it is shown. @param {string} route That of a game on offer, or of one that is played. */
export function rules(route) {
  const element = h('div', { class: 'rules', tabindex: 0 });
  const load = async () => {
    try {
      fill(element, ...lessons(await get(`${route}/guide`)));
      watcher.disconnect();
    } catch (error) {
      fill(element, messageOf(error));
    }
  };
  const watcher = new IntersectionObserver(
    (entries) => entries.some((it) => it.isIntersecting) && load(),
  );
  watcher.observe(element);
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
