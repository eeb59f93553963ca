// The buttons under the move list, and their keys.

/** @import { Stage } from '../board/stage.js' */
/** @import { Gauge } from './gauge.js' */
/** @import { Session } from './session.js' */
import { button, dialog, h } from '../dom.js';
import { iconButton } from '../icons.js';

/** @param {Session} session @param {Stage} stage @param {Gauge} gauge @param {AbortSignal} signal */
export function controls(session, stage, gauge, signal) {
  const buttons = makeButtons(session, stage, gauge);
  session.watch(() => enable(buttons, session, gauge));
  const { first, back, forward, last, flip, undo, hint, evaluate, resign } = buttons;
  /** @type {Record<string, HTMLButtonElement | undefined>} */
  const keys = {
    Home: first,
    ArrowLeft: back,
    ArrowRight: forward,
    End: last,
    f: flip,
    u: undo,
    h: hint,
    e: evaluate,
  };
  for (const [key, it] of Object.entries(keys))
    if (it) it.title += ` (${key.replace('Arrow', '')})`;

  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const isTyping =
      event.target instanceof Element && event.target.closest('input, select, dialog');
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Escape') stage.picker.select(null);
    if (!keys[event.key]) return;
    event.preventDefault();
    keys[event.key]?.click();
  };
  addEventListener('keydown', onKey, { signal });
  return h(
    'div',
    { class: 'controls' },
    h('div', { class: 'steps' }, first, back, forward, last),
    h('div', { class: 'actions' }, undo, hint, evaluate, flip, resign),
  );
}

/** @param {Session} session @param {Stage} stage @param {Gauge} gauge */
function makeButtons(session, stage, gauge) {
  const flip = () => {
    stage.face((stage.viewer + 1) % session.view.seats.length);
    session.changed();
  };
  const hint = async () => {
    session.hint = (await session.analyse())?.best ?? null;
    session.changed();
  };
  const evaluate = () => {
    gauge.isOn = !gauge.isOn;
    session.changed();
  };
  return {
    first: iconButton('first', 'First position', () => session.goTo(0)),
    back: iconButton('back', 'Previous move', () => session.step(-1)),
    forward: iconButton('forward', 'Next move', () => session.step(1)),
    last: iconButton('last', 'Latest position', () => session.goTo(Infinity)),
    undo: iconButton('undo', 'Undo', () => session.actNow('undo'), true),
    hint: iconButton('hint', 'Hint', hint, true),
    evaluate: iconButton('gauge', 'Evaluate', evaluate, true),
    flip: iconButton('flip', stage.scene.layout === 'wheel' ? 'Turn' : 'Flip', flip, true),
    resign: iconButton('resign', 'Resign', () => confirmResignation(session), true),
  };
}

/** @param {ReturnType<typeof makeButtons>} buttons @param {Session} session @param {Gauge} gauge */
function enable({ first, back, forward, last, undo, hint, evaluate, resign }, session, gauge) {
  const { view, mySeats, past, ply } = session;
  const isMine = (/** @type {number} */ seat) => mySeats.includes(seat);
  const isSolo = view.seats.every(({ kind }, seat) => kind === 'engine' || isMine(seat));
  first.disabled = back.disabled = ply === 0;
  forward.disabled = last.disabled = !past;
  undo.hidden = !mySeats.length || view.table !== null;
  undo.disabled =
    !view.history.some((step) => isMine(step.seat)) ||
    view.takeback.some(isMine) ||
    (view.outcome !== null && !isSolo);
  hint.hidden = evaluate.hidden = !view.assisted;
  hint.disabled = !past && !session.isMyTurn;
  evaluate.ariaPressed = String(gauge.isOn);
  resign.hidden = undo.hidden || view.seats.length !== 2;
  resign.disabled = view.outcome !== null || view.seats.some(({ kind }) => kind === 'open');
}

/** @param {Session} session */
function confirmResignation(session) {
  const resign = () => {
    asking.close();
    return session.act('resign');
  };
  const answers = [button('Play on', () => asking.close()), button('Resign', resign, 'danger')];
  const asking = dialog('Resign this game?', h('div', { class: 'choices' }, ...answers));
  asking.classList.add('chooser');
}
