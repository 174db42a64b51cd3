/** The buddies' emblems, each a shape, a sign and a colour of its own, and the caped pawns that wear them. */
import type { BuddyName } from '../types';
import {
  box,
  burst,
  cutOut,
  INK,
  line,
  oval,
  PAPER,
  place,
  RED,
  SHADE,
  shape,
  tube,
  wash,
  YELLOW,
  type Art,
} from './ink';

export const bone = (colour = PAPER): Art =>
  shape('M-14 -5H14a8 8 0 1 1 12 5a8 8 0 1 1 -12 5H-14a8 8 0 1 1 -12 -5a8 8 0 1 1 12 -5Z', colour);

export const paw = (colour: string): Art =>
  wash(
    'M0 -3c9 0 19 14 14 20c-4 5 -9 1 -14 1s-10 4 -14 -1c-5 -6 5 -20 14 -20Z' +
      oval(-19, -5, 5.5, 7) +
      oval(-7.5, -16, 6, 8) +
      oval(7.5, -16, 6, 8) +
      oval(19, -5, 5.5, 7),
    colour,
  );

interface Buddy {
  colour: string;
  cape: string;
  outline: string;
  sign: Art;
}

export const BUDDIES: Record<BuddyName, Buddy> = {
  'bark-knight': {
    colour: '#3550d8',
    cape: '#1d2270',
    outline: 'M0 -42Q18 -32 36 -36Q44 22 0 44Q-44 22 -36 -36Q-18 -32 0 -42Z',
    sign: [shape('M8 -26a26 26 0 1 0 16 36a21 21 0 0 1 -16 -36Z', YELLOW), place(3, -1, 0.82, bone(), -38)],
  },
  'cat-kid': {
    colour: '#1fae5c',
    cape: '#ff5a4e',
    outline: 'M-33 -14L-35 -43L-12 -30Q0 -33 12 -30L35 -43L33 -14C50 22 24 41 0 41S-50 22 -33 -14Z',
    sign: place(0, 7, 1.05, paw(PAPER)),
  },
  'lightning-dude': {
    colour: '#12a9d6',
    cape: '#ffe14d',
    outline: 'M0 -44L38 -22V22L0 44L-38 22V-22Z',
    sign: shape('M12 -33L-19 5H-3L-11 33L20 -8H3Z', YELLOW),
  },
  petey: {
    colour: '#ff8214',
    cape: '#5a2a8c',
    outline: 'M-6 -43Q0 -48 6 -43L43 -6Q48 0 43 6L6 43Q0 48 -6 43L-43 6Q-48 0 -43 -6Z',
    sign: [
      tube('M-20 0H12M-11 -9q-4 9 0 18M1 -13q-5 13 0 26', 3.5, PAPER, 2.2),
      shape('M11 -14Q27 -11 32 0Q27 11 11 14ZM-19 0L-31 -9V9Z', PAPER, 2.5),
      wash(oval(19, -3, 2.6), INK),
    ],
  },
  chief: {
    colour: '#f5b90f',
    cape: '#2447b8',
    outline: burst(7, 47, 32),
    sign: [shape(oval(0, 0, 23), '#2447b8'), wash(burst(5, 18, 8), PAPER)],
  },
  'sarah-hatoff': {
    colour: '#f0479c',
    cape: '#14b8a6',
    outline: 'M-22 -38H22Q40 -38 40 -20V14Q40 32 22 32H-4L-26 46L-22 32Q-40 32 -40 14V-20Q-40 -38 -22 -38Z',
    sign: [
      place(
        0,
        -2,
        1,
        [
          shape('M-7 -2H7L4 27H-4Z', '#3b3566'),
          shape(oval(0, -13, 14), PAPER),
          line('M-12 -18H12M-13 -9H13M-5 -26V0M5 -26V0', 1.5),
          shape(box(-10, -2, 20, 9, 2), YELLOW, 2.5),
        ],
        18,
      ),
      line('M-24 -23q-6 8 -2 17M27 -13q3 9 -3 16', 3.5, PAPER),
    ],
  },
};

export function emblem(name: BuddyName): Art {
  const { colour, outline, sign } = BUDDIES[name];
  return [
    line(outline, 12),
    shape(outline, colour, 0),
    line(outline, 5, PAPER),
    line('M-24 -12q2 -8 9 -12', 3.5, '#ffffff70'),
    sign,
  ];
}

/** Standing on the origin, about 130 high. */
export function hero(name: BuddyName): Art {
  const { cape } = BUDDIES[name];
  return [
    wash(oval(0, 0, 40, 10), '#2b145c55'),
    shape('M-26 -96C-52 -84 -52 -52 -72 -26Q-52 -30 -44 -16Q-28 -26 -16 -14Q4 -26 26 -16L30 -90Z', cape, 4),
    wash('M-30 -60L-44 -18Q-28 -28 -16 -16Q4 -28 25 -18V-60Z', SHADE),
    line('M-13 -40V-16M13 -40V-16M30 -70Q54 -74 54 -98M-30 -70Q-56 -62 -40 -46', 8),
    shape('M-5 -19V0H-30Q-31 -10 -20 -11V-19ZM5 -19V0H30Q31 -10 20 -11V-19Z', RED, 4),
    shape(oval(54, -104, 10) + oval(-38, -45, 8), PAPER, 4),
    place(0, -76, 0.95, emblem(name)),
  ];
}

export const sticker = (name: BuddyName) => cutOut(hero(name), 5);
