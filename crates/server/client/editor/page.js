// The screen on which a position is set up.

/** @import { Child } from '../dom.js' */
/** @import { Card } from '../types.js' */
/** @import { Tool } from './state.js' */
import { pieceIcon } from '../board/piece.js';
import { Stage } from '../board/stage.js';
import { button, field, h } from '../dom.js';
import { showSetup } from '../lobby/setup.js';
import { VERBATIM } from '../parts/fields.js';
import { showBoardScreen } from '../parts/screen.js';
import { editorLink, newStudy } from '../study/library.js';
import { messageOf } from '../words.js';
import { EditorState, isSame } from './state.js';

/** @param {string} variant @param {string | undefined} position @param {Card[]} cards @param {AbortSignal} signal */
export async function showEditor(variant, position, cards, signal) {
  const card = cards.find(({ id }) => id === variant);
  if (!card) throw new Error('this server does not offer that game');
  const editor = new EditorState(card, signal);
  await editor.read(position);
  signal.throwIfAborted();

  const stage = new Stage(editor.scene, { picked: ([move]) => editor.use(move) });
  editor.watch(() => {
    stage.show(editor.scene, editor.moves, { quiet: true }, false);
    // A reload then finds the last position that could be played.
    if (editor.position) history.replaceState(null, '', editorLink(variant, editor.position));
  });
  const sheet = editor.shownIn(h('div', { class: 'sheet' }), () => [
    palette(editor),
    ...settings(editor, stage),
    ...results(editor),
  ]);
  showBoardScreen(`${card.title}: set up a position`, { style: 'editor', stage, signal }, sheet);
}

/** @param {EditorState} editor */
function palette(editor) {
  const { scene, kinds } = editor;
  const tool = (
    /** @type {Tool} */ tool,
    /** @type {string} */ label,
    /** @type {Child} */ face,
  ) => {
    const isChosen = typeof tool === 'object' ? isSame(editor.tool, tool) : editor.tool === tool;
    const attributes = {
      type: 'button',
      class: 'button',
      title: label,
      'data-key': label,
      'aria-label': label,
      'aria-pressed': String(isChosen),
    };
    return h('button', { ...attributes, onclick: () => editor.set({ tool }) }, face);
  };
  const armies = scene.players.map((player, owner) => {
    const pieces = kinds.map(({ letter, name }) =>
      tool(
        { owner, letter, name, count: 1 },
        `${player} ${name}`,
        pieceIcon(scene, owner, name, letter),
      ),
    );
    return h('div', { class: 'army' }, pieces);
  });
  const hands = h(
    'div',
    { class: 'buttons' },
    tool('hand', 'Move pieces', 'Move pieces'),
    tool('eraser', 'Remove pieces', 'Remove pieces'),
  );
  return h('div', { class: 'palette' }, armies, hands);
}

/** @param {EditorState} editor @param {Stage} stage @returns {Child[]} */
function settings(editor, stage) {
  const { scene, turn, seats, castling } = editor;
  const sides = scene.players
    .slice(0, seats)
    .map((player, seat) =>
      h('option', { value: seat, selected: seat === turn }, `${player} to move`),
    );
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
    editor.arrange({ turn: Number(target.value) });
  const box = h('input', {
    type: 'checkbox',
    checked: castling,
    onchange: () => editor.arrange({ castling: !castling }),
  });
  const flip = () => stage.face((stage.viewer + 1) % Math.max(2, seats));
  const canCastle = editor.kinds.some(({ name }) => name === 'rook');
  return [
    h(
      'div',
      { class: 'row' },
      h('select', { 'aria-label': 'Side to move', onchange }, sides),
      canCastle && h('label', { class: 'check-box' }, box, 'May castle'),
    ),
    h(
      'div',
      { class: 'buttons' },
      button('Clear', () => editor.clear()),
      button('Usual start', () => editor.read()),
      button('Flip', flip),
    ),
  ];
}

/** @param {EditorState} editor @returns {Child[]} */
function results(editor) {
  const { position, problem, card, seats } = editor;
  const onchange = (/** @type {{ target: HTMLTextAreaElement }} */ { target }) =>
    editor.read(target.value).catch((error) => editor.set({ problem: messageOf(error) }));
  const action = (/** @type {string} */ label, /** @type {() => unknown} */ act, style = '') =>
    Object.assign(button(label, act, style), { disabled: !position || Boolean(problem) });
  return [
    h('p', { class: 'problem', role: 'alert' }, problem),
    h(
      'div',
      { class: 'choices' },
      action('Study', () => newStudy(card.id, position), 'primary'),
      action('Play', () => showSetup(card, { position, players: seats })),
    ),
    field(
      'Position',
      h('textarea', { rows: 3, ...VERBATIM, 'data-key': position, onchange }, position),
    ),
  ];
}
