import { times } from '../../../../shared/maths';
import { at, both, cut, disc, ink, line, placed, rays, rod, shade, shine, sparkle, star } from './glass';
import type { Glass, Work } from './glass';

const coin = (x: number, y: number, r: number): Work => [
  cut('gold', disc(x, y, r), 1.1),
  line(disc(x, y, r * 0.74), 0.5, '#a8620a'),
  ink(star(x, y, r * 0.52), '#c77a08'),
];

const pile = (x: number, coins: number): Work =>
  times(coins, (i) => [
    cut('gold', `M${x - 9 + (i % 2)} ${87 - i * 4.5}v4a9 3 0 0 0 18 0v-4Z`, 0.9),
    cut('gold', disc(x + (i % 2), 87 - i * 4.5, 9, 3), 0.9),
  ]);

/** A bag of gold, about its own middle. */
export const sack: Work = [
  cut('cream', 'M-8 -18L-17 -32Q-10 -35 -6 -31Q0 -37 6 -31Q10 -35 17 -32L8 -18Z', 1.6),
  cut('cream', 'M-8 -18C-24 -8 -31 10 -26 22Q-22 31 0 31Q22 31 26 22C31 10 24 -8 8 -18Z', 1.6),
  shade('M8 -18C24 -8 31 10 26 22Q22 31 0 31Q30 22 8 -18Z'),
  line('M-5 -16Q-11 -10 -13 -5M4 -16L7 -9M-4 -21L-6 -30M4 -21L6 -30', 0.7),
  rod('ruby', 'M-9 -19Q0 -16 9 -19M7 -18Q16 -18 19 -11', 2.6),
  coin(0, 10, 13.5),
];

export const gold: Work = [
  rays('wine', 'ruby', 'flame'),
  cut('plum', 'M0 80H100V100H0Z'),
  at(49, 48, 1.08, 0, sack),
  pile(18, 5),
  pile(82, 7),
  pile(66, 2),
  coin(36, 85, 8),
  [sparkle(20, 28, 7), sparkle(84, 44, 6), sparkle(58, 49, 5), sparkle(13, 58, 4)],
];

export const food: Work = [
  rays('green', 'pine', 'cream', 50, 46, 35),
  cut('ruby', 'M0 78H100V100H0Z'),
  times(5, (i) => ink(`M${6 + i * 20} 79h9l${i * 2 - 4} 21h-9Z`, '#fff0c2', 0.8)),
  cut('steel', disc(50, 80, 43, 11)),
  line(disc(50, 79, 36, 7.5), 0.6),
  at(
    31,
    46,
    1,
    -22,
    cut('flame', 'M-12 22V-18C-12 -38 12 -38 12 -18V22Q0 36 -12 22Z'),
    [-20, -9, 2].map((y) => cut('cream', `M-7 ${y + 3}Q-2 ${y - 4} 7 ${y - 3}Q2 ${y + 4} -7 ${y + 3}Z`, 0.7)),
  ),
  at(
    60,
    52,
    1,
    36,
    cut('white', 'M-3 -16V-31C-12 -33 -6 -44 0 -38C6 -44 12 -33 3 -31V-16Z'),
    cut(
      'brass',
      'M-6 -20L-2 -18L1 -21L3 -18L6 -20C9 -10 18 -4 17 9C15 28 -15 28 -17 9C-18 -4 -9 -10 -6 -20Z',
    ),
    shade('M6 -20C9 -10 18 -4 17 9C16 22 2 26 -8 21Q16 16 6 -20Z'),
    shine('M-11 8Q-12 0 -7 -6', 2),
  ),
  cut('gold', 'M56 71L80 58Q88 62 89 70V83L56 85Z'),
  line('M56 71L89 70', 1),
  ink(disc(65, 78, 2.8) + disc(76, 76, 2) + disc(83, 79, 2.4) + disc(78, 65, 3, 1.6), '#c77a08'),
  cut('ruby', 'M27 63C13 56 9 76 20 85Q24 88 27 86Q30 88 34 85C45 76 41 56 27 63Z'),
  line('M27 64Q26 59 24 57', 1.5),
  cut('lime', 'M27 61Q29 53 37 55Q35 62 27 61Z', 0.9),
  shine('M18 72Q18 67 22 66.5', 1.8),
  [disc(43, 77, 3.8), disc(50, 77, 3.8), disc(54, 83, 3.8), disc(40, 83, 3.8), disc(47, 84, 3.8)].map((d) =>
    cut('violet', d, 0.9),
  ),
];

/** The keys differ in bow and teeth as well as in metal. */
const key = (metal: Glass, teeth: string, bow: Work): Work =>
  at(
    50,
    50,
    1,
    -42,
    cut(metal, teeth, 1.4),
    cut(metal, 'M-4.5 -10H4.5V46Q0 52 -4.5 46Z', 1.5),
    shade('M1.5 -10H4.5V46L1.5 48Z'),
    shine('M-2 10V42', 1.1),
    bow,
    cut(metal, 'M-7 -3H7Q10 0 7 3H-7Q-10 0 -7 -3Z'),
  );

const glints: Work = [sparkle(78, 24, 8), sparkle(22, 76, 6), sparkle(87, 40, 3.5), sparkle(38, 86, 3.5)];

const goldKeyFigure = key('gold', 'M3 19h15v6.5H3ZM3 28h15v6.5H3ZM3 37h15v6.5H3Z', [
  cut('gold', star(0, -23, 23, 10, 0.68), 1.5),
  cut('gold', disc(0, -23, 13.5), 0.9),
  cut('ruby', disc(0, -23, 7.5)),
  shine('M-3.5 -24Q-3 -27 0 -27'),
]);

export const goldKey: Work = [rays('ruby', 'wine', 'wine', 50, 50), goldKeyFigure, glints];

const silverKeyFigure = key('steel', 'M3 24h16v7h-8v5h8v7H3Z', [
  cut(
    'steel',
    'M0 -48Q9 -42 9 -33Q18 -33 23 -23Q18 -14 9 -13Q8 -6 0 -1Q-8 -6 -9 -13Q-18 -14 -23 -23Q-18 -33 -9 -33Q-9 -42 0 -48Z',
    1.5,
  ),
  cut('night', 'M0 -33L9 -23L0 -13L-9 -23Z', 1.3),
  cut('sky', disc(0, -39, 2.4) + disc(-15, -23, 2.4) + disc(15, -23, 2.4), 0.7),
]);

export const silverKey: Work = [rays('blue', 'night', 'night', 50, 50), silverKeyFigure, glints];

const brassKeyFigure = key('brass', 'M3 27h9v6h7v10H3Z', [
  cut('brass', disc(0, -22, 19), 1.5),
  cut('pine', disc(0, -22, 9.5), 1.4),
  times(8, (i) => placed(`rotate(${45 * i} 0 -22)`, cut('cream', disc(0, -36.3, 1.5), 0.5))),
]);

export const brassKey: Work = [rays('green', 'pine', 'pine', 50, 50), brassKeyFigure, glints];

export const sword: Work = [
  rays('plum', 'violet', 'night', 50, 50, 34),
  at(
    50,
    50,
    1,
    42,
    cut(
      'flame',
      'M-8 20Q-20 8 -15 -4L-12 0Q-19 -16 -12 -26L-10 -21Q-13 -42 0 -58Q13 -42 10 -21L12 -26Q19 -16 12 0L15 -4Q20 8 8 20Z',
      0.9,
    ),
    cut('steel', 'M-6.5 20V-36L0 -50L6.5 -36V20Z', 1.5),
    shade('M0 -50L6.5 -36V20H0Z'),
    shine('M-3.5 -34V10', 1),
    cut('ruby', 'M-3.5 24H3.5V43H-3.5Z'),
    line('M-3.5 32L3.5 30M-3.5 36L3.5 34M-3.5 40L3.5 38', 0.7),
    cut('gold', 'M0 16Q12 22 22 13Q23 26 8 26L0 30L-8 26Q-23 26 -22 13Q-12 22 0 16Z', 1.4),
    cut('green', disc(0, 22.5, 3.6), 1),
    cut('gold', disc(0, 46, 5.4), 1.4),
    cut('green', disc(0, 46, 2.2), 0.7),
  ),
  [sparkle(76, 20, 9), sparkle(22, 26, 6), sparkle(78, 74, 6), sparkle(64, 85, 3)],
];

export const victory: Work = [
  rays('ruby', 'flame', 'blue', 50, 48, 35),
  both(
    line('M48 93C22 92 8 70 14 40', 1.6),
    times(6, (i) =>
      placed(
        `rotate(${-i * 17} 51 55) translate(13.5 46)`,
        cut('lime', 'M0 6Q-9 2 -6 -8Q1 -3 0 6Z', 0.8),
        cut('green', 'M0 6Q0 -4 8 -6Q9 3 0 6Z', 0.8),
      ),
    ),
    rod('gold', 'M34 33C16 28 20 54 40 55', 3),
  ),
  cut('gold', 'M45 60H55Q52 72 62 76H38Q48 72 45 60Z'),
  cut('wood', 'M35 76H65V85H35Z'),
  cut('gold', 'M43 78.5H57V82.5H43Z', 0.6),
  cut('gold', 'M31 26H69C70 50 62 63 50 63C38 63 30 50 31 26Z', 1.5),
  shade('M62 26H69C70 50 62 63 50 63Q64 52 62 26Z'),
  cut('gold', 'M29 22H71V28H29Z'),
  cut('ruby', star(50, 43, 11), 1),
  shine('M36 33Q36 46 41 54', 1.8),
  cut('cream', star(50, 12, 6) + star(33, 13, 4) + star(67, 13, 4), 0.8),
  both(sparkle(16, 22, 6)),
];
