import { soundOn } from './preferences.svelte.ts';

/** Each cue is a run of notes, in hertz. */
const CUES = {
  tick: [660, 880],
  hit: [220, 110],
  combo: [330, 440, 660, 880],
  finish: [523, 659, 784, 1047, 784, 1047],
};
const NOTE_SECONDS = 0.09;

export type Cue = keyof typeof CUES;

let audio: AudioContext | undefined;

export function playCue(cue: Cue): void {
  // Before the first touch a browser would queue the notes, and then play them all at once.
  if (!soundOn.value || !navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  for (const [index, frequency] of CUES[cue].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { type: 'square', frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.06, start).exponentialRampToValueAtTime(0.005, start + NOTE_SECONDS);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + NOTE_SECONDS);
  }
}
