/** The cave's sounds. */
import { paced } from '../../shared/motion.svelte';
import { noise, tone, tune } from '../../shared/sound';
import type { Loot } from './types';

const BELL = { wave: 'sine', gain: 0.3, ms: 420 } as const;
const CHIMES = { red: [12, 16, 19], blue: [14, 19, 23], eggs: [7, 12, 16, 19, 24, 28] };

/** A die that bounces at these times. */
export function rattle(bounces: number[]) {
  bounces.forEach((ms, bounce) => {
    const [at, gain] = [paced(ms), 0.7 - bounce * 0.12];
    noise({ hz: 2100 - bounce * 180, ms: 45, at, gain, q: 3, attack: 1 });
    tone({ hz: 420 + bounce * 40, to: 240, ms: 60, at, gain: gain / 2, attack: 1 });
  });
}

/** Each step of a walk is a little higher, which helps with counting. */
export function footstep(step: number) {
  noise({ hz: 900, ms: 50, gain: 0.25, attack: 1 });
  tune([[0, 2, 4, 5, 7, 9, 11][step % 7]], 90, { wave: 'sine', gain: 0.22 });
}

export function growl() {
  tone({ wave: 'sawtooth', hz: 58, to: 74, ms: 620, gain: 0.22, attack: 150 });
  tone({ wave: 'sawtooth', hz: 69, to: 61, ms: 620, gain: 0.2, attack: 150 });
}

export function roar() {
  for (const hz of [132, 149, 201])
    tone({ wave: 'sawtooth', hz, to: hz / 2.2, ms: 950, gain: 0.24, attack: 90 });
  noise({ hz: 820, to: 260, ms: 900, gain: 0.7, attack: 70, q: 1.4 });
}

export function whoosh(ms: number) {
  noise({ hz: 260, to: 1900, ms: paced(ms) + 120, gain: 0.6, attack: paced(ms) / 2, q: 2 });
}

export function whack() {
  noise({ hz: 1400, to: 300, ms: 150, gain: 0.9, attack: 1 });
  tone({ hz: 170, to: 48, ms: 220, gain: 0.8, attack: 1 });
}

export function clink() {
  for (const at of [0, 110, 180]) tone({ ...BELL, hz: 2350 + at * 2, ms: 140, at, gain: 0.2 - at / 1500 });
}

export function snatch() {
  noise({ hz: 700, to: 3600, ms: 170, gain: 0.4, q: 3 });
  tune([10, 9, 15], 85, { wave: 'square', gain: 0.1, at: 120 });
}

export function fanfare() {
  tune([7, 7, 7, 12, null, 16, null, 19, 16, 19, 24], 130, { wave: 'square', gain: 0.13 });
  tune([-12, null, null, -5, null, 0, null, -5, null, null, 0], 130, { gain: 0.35, ms: 380 });
}

export const pickUp = (item: Loot) => tune(CHIMES[item], 70, BELL);
export const collect = (both: boolean) => tune(both ? [7, 12, 16, 19, 16, 19, 24] : [7, 12, 16, 19], 105);
export const unlock = () => tune([-12, -5, 0, 7, 12, 19], 110, { ...BELL, ms: 900 });
export const leap = () => tone({ hz: 300, to: 1300, ms: 420, gain: 0.25, wave: 'sine' });
export const creep = () => tune([-5, null, -2, null, -1, null, 2], 105, { ms: 90 });
export const slide = () => tone({ hz: 1500, to: 260, ms: paced(1000), gain: 0.25, wave: 'sine', hold: true });
export const sigh = () => tune([4, 3, 2], 150, { gain: 0.18 });
export const decline = () => tune([4, 0], 90, { gain: 0.18 });
export const perk = () => tune([7, 12], 90, { gain: 0.28 });
