/** The tower's one-bit speaker: a square wave that is on or off, and one sound at a time. */
import { audio, noise, tone } from '../../../shared/sound';
import type { SoundName } from './cue';
import { length, SOUNDS } from './sounds';

const LOUDNESS = 0.16;

let sounding: OscillatorNode[] = [];
let free = 0; // when they end, by the audio clock
let asked = -Infinity;

export function silence(): void {
  for (const wave of sounding) wave.stop();
  sounding = [];
  free = 0;
}

/** Cuts off the last sound and starts this one. Returns its length in milliseconds. */
export function playSound(name: SoundName): number {
  // With animations off, a whole result is asked for at once: its sounds then follow one another.
  if (performance.now() - asked > 50) silence();
  asked = performance.now();
  const speaker = audio();
  if (speaker) {
    const { context, out } = speaker;
    const wave = new OscillatorNode(context, { type: 'square' });
    const gate = new GainNode(context, { gain: 0 });
    // A small paper cone gives little of the highest harmonics.
    const cone = new BiquadFilterNode(context, { type: 'lowpass', frequency: 5000 });
    wave.connect(gate).connect(cone).connect(out);
    free = Math.max(free, context.currentTime);
    wave.start(free);
    for (const [hz, ms] of SOUNDS[name]) {
      if (hz) wave.frequency.setValueAtTime(hz, free);
      gate.gain.setValueAtTime(hz ? LOUDNESS : 0, free);
      free += ms / 1000;
    }
    wave.stop(free);
    sounding.push(wave);
  }
  return length(name);
}

/** The motor that turns the drum, and the clunk as it stops. */
export function whirr(ms: number): void {
  if (!ms) return;
  tone({ wave: 'sawtooth', hz: 74, to: 92, ms, gain: 0.1, attack: 70, hold: true });
  tone({ wave: 'sawtooth', hz: 301, to: 372, ms, gain: 0.025, attack: 90, hold: true });
  noise({ hz: 900, to: 1200, q: 3, ms, gain: 0.16, attack: 70, hold: true });
  noise({ hz: 220, ms: 90, at: ms, gain: 0.7 });
}
