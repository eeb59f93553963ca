// The buttons that belong to a stack's or a wheel's drawings.

/** @import { Child } from '../dom.js' */
/** @import { Stage, StackView } from './stage.js' */
import { button, h } from '../dom.js';
import { iconButton } from '../icons.js';
import { playerColour } from './piece.js';
import { spokesOf } from './wheel.js';

/** @type {[StackView, string][]} */
const VIEWS = [
  ['perspective', '3D'],
  ['levels', 'Levels'],
  ['above', 'From above'],
];

/** @param {Stage} stage @returns {Child[]} */
export function stageTools(stage) {
  if (stage.scene.layout === 'wheel') return [spokeButtons(stage)];
  return stage.scene.layout === 'stack' ? stackTools(stage) : [];
}

/** @param {Stage} stage @returns {Child[]} */
function stackTools(stage) {
  const { picker, stackView } = stage;
  const views = VIEWS.map(([view, label]) => {
    const onclick = () => stage.viewAs(view);
    return h(
      'button',
      { type: 'button', class: view, 'aria-pressed': String(view === stackView), onclick },
      label,
    );
  });
  const turners = [
    iconButton('right', 'Turn left', () => stage.swing(-30, 0)),
    iconButton('left', 'Turn right', () => stage.swing(30, 0)),
  ];
  const { inversions } = picker;
  return [
    h('div', { class: 'segments', role: 'group', 'aria-label': 'View' }, views),
    stackView === 'perspective' && turners,
    inversions.length > 0
      ? button(`Invert ${picker.selected}`, () => picker.play(inversions), 'primary')
      : h('span', { class: 'lesson' }, lesson(stage)),
  ];
}

/** @param {Stage} stage */
function lesson({ scene, picker }) {
  const movable = scene.panels.filter(({ name }) => picker.sources.has(name));
  if (movable.some(({ name }) => name === picker.selected)) return 'Now pick a green pin.';
  return movable.length ? 'To move a small board, pick its name.' : '';
}

/** One button for each board. A dot tells where the selected piece can go. @param {Stage} stage */
function spokeButtons(stage) {
  const { scene, picker, closeUp, extras } = stage;
  const { targets } = picker;
  const buttons = spokesOf(scene).map(({ name, owner, squares }, index) => {
    const isReached = !extras.quiet && squares.some((it) => targets.has(it.name));
    const attributes = {
      type: 'button',
      class: `spoke-button ${isReached ? 'reached' : ''}`,
      style: `background: ${playerColour(scene, owner ?? index)}`,
      'aria-label': `Board ${name}`,
      'aria-pressed': String(index === closeUp),
    };
    return h('button', { ...attributes, onclick: () => stage.lookAt(index) }, name);
  });
  return h(
    'div',
    { class: 'spoke-buttons', role: 'group', 'aria-label': 'Board to show close up' },
    buttons,
  );
}
