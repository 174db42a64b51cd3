import { paw } from './buddies';
import {
  around,
  burst,
  INK,
  line,
  oval,
  PAPER,
  place,
  RED,
  shape,
  wash,
  words,
  YELLOW,
  type Art,
} from './ink';

const SECTORS = ['#ff5f55', '#ffa630', '#ffe14d', '#5fd068', '#45bdf5', '#b98af5'];

export function dial(numbers: number[], numbered = true): Art {
  const count = numbers.length;
  const edge = (i: number) => around(i / count, 41);
  return [
    place(1, 2, 1, wash(burst(18, 51, 46), '#24103877')),
    shape(burst(18, 51, 46), PAPER, 1.6),
    shape(oval(0, 0, 44), '#2f6fe8', 1.4),
    numbers.map((_, i) =>
      shape(`M0 0L${edge(i)}A41 41 0 0 1 ${edge(i + 0.5)}A41 41 0 0 1 ${edge(i + 1)}Z`, SECTORS[i % 6], 1.4),
    ),
    line(oval(0, 0, 38), 1.5, '#ffffff80', { 'stroke-dasharray': '0 3.5' }),
    wash(oval(0, 0, 17), '#ffffff55'),
    numbered &&
      numbers.map((number, i) => {
        const [x, y] = around((i + 0.5) / count, count > 8 ? 34 : 30.5)
          .split(' ')
          .map(Number);
        return words(String(number), x, y, Math.min(19, 150 / count), PAPER, 0.2);
      }),
  ];
}

const ARROW = 'M0 -22L9 -9H3.5V10L7 18L0 15L-7 18L-3.5 10V-9H-9Z';

export const arrow: Art = [
  line(ARROW, 4.5, PAPER),
  shape(ARROW, INK, 1.5),
  wash('M0 -19L5 -11.5H-5Z', RED),
  shape(oval(0, 0, 6.5), YELLOW, 1.4),
  place(0, 0, 0.18, paw(INK)),
];
