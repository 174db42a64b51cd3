import { times } from '../../../../shared/maths';
import { at, both, cut, disc, ink, line, rays, rod, shade, shine, sparkle, star } from './glass';
import type { Glass, Work } from './glass';
import { helmet } from './people';

const question = (glass: Glass): Work => [
  rod(glass, 'M-7 -8C-7 -19 9 -18 8 -8C7 -2 0 -3 0 4', 4.6),
  cut(glass, disc(0, 13, 3.2)),
];

export const bazaarClosed: Work = [
  rays('night', 'plum', 'violet', 50, 44, 35),
  cut('brass', 'M0 84Q50 78 100 84V100H0Z'),
  line('M50 18V7', 1.3),
  cut('gold', 'M50 6L63 9.5L50 13Z', 0.9),
  cut('cream', 'M18 42H82L86 88H14Z'),
  both(cut('ruby', 'M18 42H28L26 88H14ZM37 42H45L44 88H35Z', 0.8)),
  cut('plum', 'M32 88V60Q50 40 68 60V88Z'),
  cut('cream', 'M50 15Q38 32 10 41H90Q62 32 50 15Z'),
  both(cut('ruby', 'M50 15Q38 32 10 41H26Q42 32 50 15Z', 0.9)),
  cut('ruby', 'M50 15L42 41H58Z', 0.9),
  times(5, (i) => cut(i % 2 ? 'cream' : 'ruby', `M${10 + 16 * i} 41a8 7 0 0 0 16 0Z`, 1)),
  [24, -24].map((turn) =>
    at(
      50,
      69,
      1,
      turn,
      cut('wood', 'M-37 -5H37L35 0L37 5H-37L-35 1Z', 1.4),
      line('M-26 -1.5H-12M14 2H27', 0.5),
      ink(disc(-31, 0, 1.2) + disc(31, 0, 1.2), '#fff0c2'),
    ),
  ),
  rod('steel', 'M43.5 67V61C43.5 52 56.5 52 56.5 61V67', 2.6),
  cut('gold', 'M39 65H61V79Q50 87 39 79Z', 1.4),
  ink(disc(50, 71.5, 2.6) + 'M49 72L48 79H52L51 72Z'),
];

const KEY_SHAPE = 'M39 62A16 16 0 1 0 39 73H68V87H75V80H80V87H87V62Z';

export const keyMissing: Work = [
  rays('wine', 'plum', 'blue', 50, 40, 31),
  rod('steel', 'M59 27V20C59 7 79 7 79 20V27', 3.6),
  cut('gold', 'M52 25H86V44Q69 58 52 44Z', 1.5),
  shade('M80 25H86V44Q78 51 69 51Q80 45 80 25Z'),
  ink(disc(69, 34, 4.2) + 'M67.5 35L65.5 46H72.5L70.5 35Z'),
  shine('M56 30V41'),
  at(29, 29, 1.15, -8, question('white')),
  at(2, 3, 1, 0, cut('night', KEY_SHAPE, 4), ink(KEY_SHAPE, '#d4f4ff', 0.45), ink(disc(24, 67.5, 6)), {
    ...line(KEY_SHAPE, 2.2, '#fff'),
    dashes: '4 3.6',
  }),
];

const BOLT = 'M-4 0H8L2 13H10L-8 40L-3 20H-10Z';

export const cursed: Work = [
  rays('night', 'plum', 'wine', 50, 56, 33),
  at(22, 44, 1, 14, cut('lime', BOLT)),
  at(80, 44, 1, -20, cut('lime', BOLT)),
  cut('blue', 'M30 102Q32 88 44 88H56Q68 88 70 102Z'),
  at(
    12,
    51,
    0.76,
    0,
    helmet('ruby', 'skin'),
    both(cut('white', disc(44.5, 37.5, 3.2), 0.7), ink(disc(45, 36.5, 1.3))),
    ink(disc(50, 45.5, 2.6, 3)),
  ),
  cut(
    'violet',
    'M18 47C3 46 4 27 17 26C15 12 31 7 38 14C44 3 62 5 65 15C75 8 88 16 84 27C97 29 96 47 82 47C76 55 66 53 62 50C56 56 44 56 38 50C32 54 22 54 18 47Z',
    1.5,
  ),
  both(
    line('M17 26Q19 31 23 32M18 47Q16 43 18 40', 0.7),
    cut('lime', 'M29 23L46 30Q40 38 33 34Q29 30 29 23Z', 1.1),
    ink(disc(38, 30.5, 1.3, 3)),
    line('M27 21.5L47 30', 2.2),
  ),
  cut('night', 'M36 40L41 42L44 39L50 43L56 39L59 42L64 40L59 48L55 46L50 50L45 46L41 48Z', 1),
  shine('M22 20Q24 14 31 14M44 13Q49 9 55 11'),
];

const fir = (x: number, y: number, scale: number, glass: Glass): Work =>
  at(x, y, scale, 0, cut(glass, 'M0 -34L9 -17H5L14 -1H8L18 17H3V26H-3V17H-18L-8 -1H-14L-5 -17H-9Z', 1.1));

const arrow = (glass: Glass): Work => [
  cut(glass, 'M-15 -5H12V-8.5L24 0L12 8.5V5H-15L-12 0Z'),
  line('M-7 0H-3M4 0H13', 0.8),
];

export const lost: Work = [
  rays('night', 'blue', 'blue', 50, 40, 30),
  cut('cream', 'M22 9A11 11 0 1 0 32 25A10 10 0 0 1 22 9Z', 1),
  [sparkle(36, 11, 3), sparkle(88, 20, 3.5), sparkle(72, 10, 2.5)],
  [fir(26, 62, 0.8, 'pine'), fir(76, 60, 0.9, 'pine')],
  cut('pine', 'M0 78Q50 70 100 78V100H0Z'),
  cut('brass', 'M34 102Q44 88 6 82L12 78Q40 80 50 86Q60 79 90 78L95 82Q58 88 68 102Z', 1),
  [fir(9, 66, 1, 'green'), fir(92, 64, 1.05, 'green')],
  rod('wood', 'M50 86V48', 4),
  ink([23, 28, 73, 78].map((x) => disc(x, x < 50 ? 54 : 68, 1.5, 1.1)).join(''), '#ffd02e'),
  at(53, 52, 1, -14, arrow('flame')),
  at(46, 64, 1, 172, arrow('cream')),
  at(54, 76, 0.85, 20, arrow('rose')),
  at(52, 24, 1, 6, question('gold')),
];

const fly = (x: number, y: number, turn: number): Work =>
  at(
    x,
    y,
    1,
    turn,
    cut('white', 'M0 0Q-8 -2 -5 -6Q-1 -7 0 0Q1 -7 5 -6Q8 -2 0 0Z', 0.6),
    ink(disc(0, 1, 3, 2.2)),
  );

export const plague: Work = [
  rays('pine', 'plum', 'plum', 50, 50, 36),
  both(
    cut('green', 'M0 100V62Q8 56 14 63Q23 62 22 71Q31 74 27 84L30 100Z', 1),
    line('M7 76Q6 69 12 69Q17 71 14 75Q11 76 11 73', 0.8),
    cut('lime', star(13, 48, 6.5, 9, 0.62) + star(15, 29, 4.5, 8, 0.6), 0.8),
    ink(disc(11.5, 47.5, 0.8) + disc(14.5, 47.5, 0.8)),
  ),
  cut('blue', 'M18 102Q20 80 40 78H60Q80 80 82 102Z'),
  line('M30 84L56 102M70 84L50 97', 1),
  both(cut('lime', disc(25, 56, 4.5, 6))),
  cut('lime', 'M25 46C25 16 75 16 75 46V58C75 90 25 90 25 58Z', 1.5),
  cut('white', 'M24 44Q22 20 50 19Q78 20 76 44Q50 32 24 44Z'),
  line('M26 34Q46 24 68 24M34 24Q58 26 75 37', 0.7),
  cut('white', 'M70 26Q74 12 82 14Q82 22 74 27Q86 22 88 29Q82 34 72 30Z', 1),
  both(
    cut('cream', 'M34 52L45 50Q46 58 40 58Q35 58 34 52Z', 1),
    ink(disc(40.5, 53.5, 2)),
    line('M33 52L46 50M33 47Q40 47 45 43', 1.5),
    line('M35 60Q40 62.5 45 60', 0.6),
  ),
  cut('rose', 'M49 70L59 71V77Q54 85 49 77Z', 1),
  line('M54 72V77', 0.6),
  line('M38 73Q41 67 45 70Q49 72 52 70Q57 67 62 73', 1.6),
  cut('ruby', disc(50, 61, 4.4, 3.8), 1),
  cut(
    'ruby',
    disc(31, 65, 2.3) + disc(67, 65, 2.7) + disc(70, 56, 1.7) + disc(50, 42, 2) + disc(42, 77.5, 1.6),
    0.6,
  ),
  cut('sky', 'M29 45Q24 54 29 55Q33 54 29 45Z', 0.7),
  [fly(24, 17, -20), fly(47, 12, 12)],
];
