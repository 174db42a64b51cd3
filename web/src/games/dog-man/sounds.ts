/** Every sound of the game, made on the spot. */
import { paced } from '../../shared/motion.svelte';
import { noise, tone, tune } from '../../shared/sound';
import type { Tool } from './types';

/** Clicks that slow as the arrow does. */
export function whirr(ms: number) {
  for (let click = 0; click < 16; click++) {
    noise({ hz: 2600, q: 6, ms: 22, gain: 0.7, at: paced(ms) * (1 - Math.cbrt(1 - click / 16)) });
  }
  tone({ hz: 880, ms: 260, gain: 0.25, at: paced(ms), wave: 'sine' });
}

export const step = (count: number) => tune([[7, 9, 11, 12, 14, 16][count % 6]], 60, { gain: 0.25 });

export function stomp() {
  tone({ hz: 130, to: 38, ms: 260, gain: 0.8, wave: 'sine' });
  noise({ hz: 420, to: 120, ms: 200, gain: 0.6 });
  tone({ hz: 310, to: 420, ms: 90, gain: 0.06, wave: 'sawtooth', at: 120 });
}

export const skid = () => noise({ hz: 1900, to: 900, q: 7, ms: 170, gain: 0.6 });

export function flip() {
  noise({ hz: 700, to: 3000, ms: 220, gain: 0.3 });
  tune([12, 16, 19, 24], 70, { at: paced(420), gain: 0.25 });
}

export function rotor(ms: number) {
  for (let at = 0; at < ms; at += 75) noise({ hz: 260, q: 2, ms: 55, gain: 0.8, at });
}

export const TOOL_SOUNDS: Record<Tool, () => void> = {
  ray: () => tone({ hz: 220, to: 1500, ms: 500, gain: 0.14, wave: 'sawtooth', hold: true }),
  chopper: () => rotor(600),
  spray: () => noise({ hz: 6000, ms: 600, gain: 0.35, attack: 40, hold: true }),
  push: () => tone({ hz: 140, to: 520, ms: 320, gain: 0.4 }),
};

export function zap() {
  for (let shot = 0; shot < 4; shot++)
    tone({ hz: 1900, to: 260, ms: 150, at: 110 * shot, gain: 0.16, wave: 'square' });
  tone({ hz: 300, to: 2600, ms: 600, at: 450, gain: 0.2, wave: 'sine' });
}

export function blast() {
  noise({ hz: 900, to: 60, ms: 1500, gain: 1, q: 0.4 });
  tone({ hz: 110, to: 26, ms: 1100, gain: 0.9, wave: 'sine' });
  tune([24, 19, 27, 22, 29], 110, { at: 700, gain: 0.1, wave: 'square' });
}

export function clang() {
  for (const hz of [196, 523, 841, 1370])
    tone({ hz, ms: 800, gain: 0.16, wave: hz < 200 ? 'square' : 'sine' });
  noise({ hz: 3000, ms: 90 });
}

export function rattle() {
  for (let shake = 0; shake < 5; shake++)
    noise({ hz: 1500 + 300 * (shake % 2), q: 9, ms: 70, at: 110 * shake, gain: 0.8 });
}

export const bonk = () => tone({ hz: 330, to: 110, ms: 220, gain: 0.45 });
export const hurry = () => tune([19, 14, 19, 14], 90, { gain: 0.12, wave: 'square' });
export const doorbell = () => tune([16, 12], 240, { gain: 0.35, wave: 'sine', ms: 700 });

export function finale(won: boolean) {
  if (won) tune([7, 7, 7, 12, null, 16, 12, 16, 19, null, 24], 130, { gain: 0.2, wave: 'square' });
  else tune([-2, -3, -4, -5], 340, { gain: 0.18, wave: 'sawtooth' });
}
