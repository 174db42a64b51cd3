/** The robot, facing right with its feet on the origin, in the parts that move or come off. */
import { box, burst, GLASS, INK, line, ORANGE, oval, PAPER, place, puff, RED, row, SHADE } from './ink';
import { shape, SHINE, tube, wash, YELLOW, type Art } from './ink';

const STEEL = '#8fa9d9';
const DARK = '#5a6cae';
const NECK = 'M34 -82C72 -90 60 -130 70 -160';
const SHELL =
  'M-58 -62C-62 -100 -30 -116 2 -116C36 -116 60 -96 58 -66C58 -40 36 -28 0 -28C-34 -28 -56 -38 -58 -62Z';

const rivets = (d: string) => line(d, 3.4, INK, { 'stroke-dasharray': '0 10' });

export const flea = (colour: string): Art => [
  line('M-5 -12l-4 -9M5 -12l4 -9', 2),
  shape(burst(13, 15, 11.5), colour, 2),
  shape(oval(-4.5, -2, 4) + oval(5, -2, 4), PAPER, 1.3),
  wash(oval(-3.2, -1.4, 1.7) + oval(6.3, -1.4, 1.7), INK),
  line('M-9 -7.5l7 3M10 -7.5l-7 3M-4 6q5 3 9 -1', 1.8),
];

export const FLEAS = ['#ff8fc4', '#9be04a', '#ffb13d'];

const leg = (x: number, colour: string): Art =>
  place(x, 0, 1, [
    shape(box(-11, -52, 22, 42, 5), colour),
    line('M-11 -28h22M-11 -21h22', 2),
    shape('M-16 0v-7q0 -9 10 -9h14q12 0 12 16Z', colour),
    shape(
      row(3, (i) => `M${-3 + 8 * i} 0q0 -8 4 -8t4 8Z`),
      PAPER,
      1.8,
    ),
    shape(oval(0, -50, 15), colour),
    shape(oval(0, -50, 6), YELLOW, 2),
    line('M-3 -53l6 6', 2),
  ]);

export const farLegs: Art = [leg(-16, DARK), leg(44, DARK)];
export const nearLegs: Art = [leg(-34, STEEL), leg(26, STEEL)];

export const tail: Art = [
  shape('M-58 -86l-6 -17l-11 15ZM-78 -88l0 -17l-14 10Z', ORANGE, 2.5),
  shape('M-48 -88C-80 -82 -98 -90 -108 -122C-124 -84 -100 -46 -48 -44Z', STEEL),
  wash('M-112 -100C-104 -66 -80 -58 -50 -58V-45C-92 -47 -114 -72 -112 -100Z', SHADE),
  line('M-70 -86q-8 18 -2 39M-88 -91q-10 12 -7 31M-100 -103q-9 5 -12 14', 2.2),
  place(-108, -126, 1, [
    shape(burst(8, 19, 10), PAPER, 2.2),
    shape(oval(0, 0, 11), RED),
    line('M-6 -2q1 -4 5 -5', 2.5, SHINE),
  ]),
];

export const head: Art = [
  shape('M46 -108l-12 -13l17 -4ZM50 -128l-14 -11l17 -7Z', ORANGE, 2.5),
  tube(NECK, 26, STEEL),
  line('M42 -76C80 -88 68 -130 77 -158', 8, SHADE),
  line(NECK, 27, INK, { 'stroke-dasharray': '2.2 11', 'stroke-linecap': 'butt' }),
  line('M66 -190l-6 -14'),
  shape(oval(59, -207, 5), RED, 2.2),
  shape('M66 -166L122 -164L114 -142L68 -148Z', '#8e1638'),
  shape('M84 -150l6 -9l4 11l6 -9l4 11l6 -9l4 11Z', PAPER, 1.8),
  shape('M60 -160L118 -144Q120 -133 107 -134L74 -139Q58 -144 60 -160Z', DARK),
  shape('M84 -163l5 9l5 -9l5 9l5 -9l5 9l5 -9l5 8l4 -9Z', PAPER, 1.8),
  shape('M50 -168C50 -192 78 -198 96 -188L120 -182Q130 -178 127 -164L66 -158Q50 -156 50 -168Z', STEEL),
  line('M58 -178q4 -9 14 -10', 3.5, SHINE),
  shape(oval(86, -177, 9), YELLOW, 2.2),
  wash(oval(88, -176, 4.5), RED),
  line('M74 -190l24 10', 5),
  wash(oval(118, -174, 2.2), INK),
  shape(oval(63, -161, 5.5), YELLOW, 2),
];

export const body: Art = [
  shape('M-42 -104a36 44 0 0 1 72 -4Z', GLASS),
  place(-22, -116, 0.85, flea(FLEAS[0]), -10),
  place(11, -118, 0.85, flea(FLEAS[1]), 12),
  place(-6, -129, 0.95, flea(FLEAS[2])),
  line('M-33 -124q4 -14 15 -19', 3.5, '#fff'),
  shape(SHELL, STEEL),
  wash('M-57 -62C-40 -44 30 -42 57 -74C59 -42 36 -29 0 -29C-34 -29 -55 -39 -57 -62Z', SHADE),
  line('M-48 -80q4 -14 16 -21', 4, SHINE),
  tube('M-42 -104Q-6 -112 32 -107', 6, RED, 2.5),
  line('M-30 -102q-9 24 -3 44M34 -102q9 22 4 44', 2),
  rivets('M-37 -94q-5 16 -3 30M41 -92q5 14 4 26'),
  shape(box(-20, -94, 44, 26, 6), '#3b3566', 2.5),
  [RED, YELLOW, '#6fe86b'].map((colour, i) => wash(oval(-10 + 12 * i, -87, 3.6), colour)),
  line('M-14 -75h7l3 -5l4 8l4 -6l2 3h12', 1.8, '#6fe86b'),
];

const spring = (x: number, y: number, turn: number): Art =>
  place(
    x,
    y,
    1,
    [
      line('M0 0l-8 -6l15 -4l-15 -6l15 -4l-13 -7', 3),
      place(0, -34, 1, shape(burst(5, 9, 4), YELLOW, 1.8)),
      shape(box(-14, -3, 28, 12, 4), DARK),
    ],
    turn,
  );

/** What shows where the tail and the head were. */
export const tailStump = spring(-60, -68, -80);
export const neckStump = spring(50, -98, 42);

export const robot = (pieces = 3): Art => [
  wash(oval(2, 0, 70, 11), SHADE),
  farLegs,
  pieces > 2 ? tail : tailStump,
  pieces > 1 ? head : neckStump,
  body,
  nearLegs,
];

export const cage: Art = [
  tube(
    row(6, (i) => `M${-70 + 28 * i} 2V-120Q${-70 + 28 * i} -166 0 -172`),
    4,
    '#dfe6f2',
    2.2,
  ),
  tube('M-74 2H74M-74 -112H74', 7, '#5d6688'),
  tube(oval(0, -181, 8), 3, '#dfe6f2', 2.2),
  tube('M-9 -44v-8a9 9 0 0 1 18 0v8', 3, '#dfe6f2', 2.2),
  shape(box(-15, -46, 30, 25, 5), YELLOW),
  line('M0 -38v8', 5),
];

export const smoke = (x: number, y: number, scale: number, colour = '#e4dff0'): Art =>
  place(x, y, scale, [
    shape(puff(7, 18, 0.8), colour, 2.2 / scale),
    line('M-9 -3q3 -7 10 -5', 2 / scale, SHADE),
  ]);
