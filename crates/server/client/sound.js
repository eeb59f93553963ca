// Two small sounds, made here so that nothing is downloaded.

import { recall } from './storage.js';

/** Each note's pitch in hertz, its start and its length in seconds. */
const SOUNDS = {
  move: [[220, 0, 0.07]],
  turn: [
    [587, 0, 0.12],
    [784, 0.09, 0.22],
  ],
};

/** @type {AudioContext | undefined} */
let context;

export const isMuted = () => recall('muted', false);

/** @param {keyof SOUNDS} name */
export function sound(name) {
  // A browser lets a page sound only once it has been touched.
  if (isMuted() || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  context.resume();
  for (const [frequency, delay, length] of SOUNDS[name]) {
    const start = context.currentTime + delay;
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0.18, start).exponentialRampToValueAtTime(0.001, start + length);
    const note = new OscillatorNode(context, { frequency, type: 'triangle' });
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + length);
  }
}
