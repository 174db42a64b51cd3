import { at, both, cut, disc, ink, line, placed, rays, rod, shade, shine, sparkle, star } from './glass';
import type { Glass, Work } from './glass';

const eyes = (y: number, apart = 5): Work =>
  both(ink(disc(50 - apart, y, 1.4, 1.8)), ink(disc(49.6 - apart, y - 0.7, 0.5), '#fff'));

const cheeks = (y: number): Work => both(ink(disc(42.6, y, 2.1, 1.4), '#f0605a', 0.45));

/** A plumed helmet, with a face of this glass left blank. */
export const helmet = (plume: Glass, face: Glass): Work => [
  cut(
    plume,
    'M48 17C44 5 60 2 71 8C78 12 81 21 78 30C76 25 73 23 70 24C69 20 66 18 63 19C60 15 56 15 54 18Z',
  ),
  line('M52 12Q62 7 72 17M60 12Q66 14 69 21', 0.6),
  cut('steel', 'M35 32C35 10 65 10 65 32L67 48Q50 57 33 48Z'),
  cut(face, 'M39 30H61V40Q60 50 50 50Q40 50 39 40Z', 1),
  cut('gold', 'M34 27Q50 23 66 27V32Q50 28 34 32Z', 1),
  cut('gold', 'M48 15H52V34L50 37L48 34Z', 0.9),
  shine('M39 23Q41 19 45 18'),
];

const knight = (coat: Glass, plume: Glass): Work => [
  cut(plume, 'M36 50Q22 70 21 104H79Q78 70 64 50Z'),
  cut(coat, 'M35 50H65L63 82L68 104H32L37 82Z'),
  line('M44 86L42 104M52 86V104', 0.6),
  cut('wood', 'M36 78H64V84H36Z', 1),
  cut('gold', 'M44 77H51V85H44Z', 1),
  cut('gold', star(47, 66, 5.5, 4), 0.8),
  rod('steel', 'M34 58Q33 73 22 68', 7),
  both(cut('steel', 'M27 61Q26 48 40 49Q43 60 27 61Z')),
  cut('steel', 'M16.5 58V19L20.5 10L24.5 19V58Z'),
  shade('M20.5 10L24.5 19V58H20.5Z'),
  rod('gold', 'M12 59Q20.5 62 29 59M20.5 62V75', 2.8),
  cut('skin', disc(20.5, 68, 4.6), 1.1),
  line('M17 66.5H21M17 69.5H21', 0.6),
  helmet(plume, 'skin'),
  eyes(37),
  cheeks(41.5),
  line('M46 43.5Q50 47 54 43.5', 1),
  cut('gold', 'M54 58Q65 59 71 53Q77 59 88 58C89 77 82 89 71 95C60 89 53 77 54 58Z'),
  cut(plume, 'M58 62Q66 62 71 58Q76 62 84 62C84 76 79 85 71 90C63 85 58 76 58 62Z', 0.8),
  cut('cream', star(71, 73, 9), 0.8),
];

export const warrior: Work = [rays('blue', 'sky', 'gold'), knight('blue', 'ruby'), sparkle(24, 18, 6)];

export const warriors: Work = [
  rays('blue', 'night', 'sky', 50, 48, 38),
  at(-7, 12, 0.64, 0, knight('green', 'gold')),
  placed('matrix(-.64 0 0 .64 107 12)', knight('violet', 'teal')),
  cut('green', 'M0 78Q50 66 100 78V100H0Z'),
  line('M10 77L6 100M90 77L94 100', 0.6),
  at(12, 26, 0.76, 0, knight('blue', 'ruby')),
];

const brigand = (hide: Glass, coat: Glass): Work => [
  cut(coat, 'M14 104Q14 60 36 56H64Q86 60 86 104Z'),
  rod('iron', 'M66 62L36 104', 6),
  ink(disc(56, 76, 1.4) + disc(50, 84.5, 1.4) + disc(44, 93, 1.4), '#ffd02e'),
  cut('iron', 'M20 66L28 56H72L80 66L71 65L71 73L62 68L58 76L50 70L42 76L38 68L29 73L29 65Z'),
  both(
    cut('cream', 'M36 30C22 30 16 20 21 6C24 16 30 19 40 20Z'),
    line('M24 24L27 17M30 28L32 20', 0.6),
    cut(hide, 'M35 38L21 33Q23 48 35 49Z'),
  ),
  cut(hide, 'M33 32H67Q72 48 67 58Q50 72 33 58Q28 48 33 32Z'),
  cut('iron', 'M32 33C32 9 68 9 68 33Z'),
  cut('brass', 'M30 29Q50 25 70 29V34L50 37L30 34Z', 1),
  shine('M39 22Q42 18 47 17.5'),
  both(cut('gold', 'M36 38L47 42Q42 48 37 44Z', 1), ink(disc(42.5, 42.6, 1.5)), line('M35 37L48 42', 2)),
  line('M47 48Q50 51 53 48', 1.1),
  cut('wine', 'M38 53Q50 50 62 53Q61 62 50 61Q39 62 38 53Z', 1.1),
  cut('white', 'M45 52H55V55.5H45Z', 0.6),
  both(cut('white', 'M39.5 58L39 48L45 60Z', 0.8)),
];

const axe: Work = [
  rod('wood', 'M0 -8V56', 3),
  cut('steel', 'M2 -2Q-5 -1 -9 -9Q-18 3 -10 16Q-6 7 2 8Z'),
  shine('M-10 -4Q-13 3 -10 10', 1),
];

export const brigands: Work = [
  rays('wine', 'ruby', 'flame', 50, 48, 37),
  at(-6, 12, 0.56, 0, brigand('teal', 'plum')),
  at(50, 12, 0.56, 0, brigand('teal', 'plum')),
  cut('plum', 'M0 68Q50 60 100 68V100H0Z'),
  at(9, 19, 0.82, 0, brigand('lime', 'wood')),
  at(19, 65, 0.95, -16, axe),
  cut('lime', 'M20 86Q25 82 31 85L33 93Q28 98 22 95Z'),
  line('M21 89L27 87.5M22 92L28 90.5', 0.6),
  rod('wood', 'M76 98L80 80', 4),
  cut('steel', star(82, 72, 13, 8, 0.58), 1),
  cut('iron', disc(82, 72, 8)),
  shine('M77.5 70Q79 67 82 67'),
  cut('lime', 'M73 87Q79 85 83 89L82 96Q76 98 71 94Z'),
  line('M77 90L83 91.5M76 93L82 94.5', 0.6),
];

export const scout: Work = [
  rays('sky', 'teal', 'cream', 46, 42, 31),
  cut('violet', 'M52 84L74 56L82 66L88 60L100 74V100H52Z'),
  cut('white', 'M67 65L74 56L81 65L76 63L73 67L71 63Z', 0.8),
  cut('lime', 'M0 80Q20 70 50 84Q80 76 100 84V100H0Z'),
  cut('pine', 'M30 54Q12 66 6 92L22 100H60L48 54Z'),
  cut('green', 'M29 57H51Q60 76 58 102H22Q21 74 29 57Z'),
  rod('wood', 'M30 60L56 90', 3.5),
  cut('wood', 'M22 90H58V96H22Z', 1),
  cut('wood', 'M25 34Q19 48 24 55Q32 56 37 50V34Z'),
  cut('skin', 'M31 33H53V39L57 45L53 47Q53 57 43 57Q33 56 32 47Q27 45 29 41Q31 39 33 42Z'),
  cut('lime', 'M26 56Q40 61 53 56L56 65L48 63L45 70L39 64L32 69L30 63L22 64Z', 1),
  ink(disc(41, 47, 2.4, 1.6), '#f0605a', 0.45),
  line('M45 51Q48 53 51 50.5M42 36.5Q45 35 48 36.5', 1),
  ink(disc(45.5, 40.5, 1.4, 1.9)),
  cut('green', 'M20 32Q24 16 33 12Q46 16 58 31Z'),
  cut('ruby', 'M33 29C20 27 12 19 11 9C23 10 32 17 33 29Z', 1.1),
  line('M33 29Q25 18 15 12', 0.6),
  cut('lime', 'M17 37L22 26Q40 31 63 30Q44 37 17 37Z', 1.1),
  at(
    52,
    40,
    1,
    -10,
    cut('brass', 'M0 -2.5H11V2.5H0Z', 1),
    cut('gold', 'M10 -4H23V4H10Z', 1),
    cut('ruby', 'M22 -5.5H35V5.5H22Z', 1),
    cut('gold', 'M33 -7H38V7H33Z', 1),
    cut('sky', disc(38, 0, 2.4, 7), 1),
    shine('M12 -2H20M24 -3H31', 1),
  ),
  rod('green', 'M44 72Q66 76 68 48', 7),
  cut('skin', 'M63 47Q61 38 65 37H71Q75 41 72 48Z', 1.1),
  line('M67 37.5V42M70 37.5V42', 0.6),
  sparkle(91, 24, 5),
];

const HEART = 'M0 7C-12 -1 -6 -10 0 -4C6 -10 12 -1 0 7Z';

export const healer: Work = [
  rays('teal', 'green', 'cream', 50, 48, 35),
  line('M11 98Q7 78 12 58', 1.2),
  [62, 73, 84].map((y) => cut('lime', `M10 ${y + 6}q-8 -2 -6 -10q7 2 6 10q1 -9 9 -8q0 8 -9 8Z`, 0.8)),
  cut('rose', star(12, 55, 5, 6, 0.7), 0.8),
  at(
    -9,
    2,
    1,
    0,
    cut('rose', 'M38 50Q25 60 25 102H75Q75 60 62 50Z'),
    cut('white', 'M40 58H60L62 78L67 102H33L38 78Z', 1),
    cut('green', 'M47 63H53V68H58V74H53V79H47V74H42V68H47Z', 0.9),
    cut('wood', 'M26 84H74V89H26Z', 1),
    cut('steel', disc(50, 14, 7.5, 6.5)),
    cut('steel', 'M35 40C28 12 72 12 65 40Z'),
    both(cut('brass', disc(36, 38, 2.8, 3.4), 1)),
    cut('brass', 'M37 34Q46 32 50 25Q54 32 63 34Q65 52 50 53Q35 52 37 34Z', 1.1),
    line('M37 29Q44 27 48 21M63 29Q56 27 52 21', 0.6),
    both(line(disc(44, 38.5, 4.2), 0.9, '#fff0c2')),
    eyes(38.5, 6),
    cut('white', 'M45 45Q50 46.5 55 45Q50 52 45 45Z', 0.8),
    cut('lime', 'M55 18Q58 9 66 11Q64 19 55 18Z', 0.8),
  ),
  rod('rose', 'M57 62Q64 86 75 70', 8),
  ink(star(76, 49, 22, 12, 0.72), '#f1ffa0', 0.7),
  cut('white', 'M72 30H80V38A13.5 13.5 0 1 1 72 38Z'),
  cut('green', 'M63.4 46Q70 43 76 46T88.6 46A13.5 13.5 0 1 1 63.4 46Z', 1),
  cut('white', 'M70 28H82V31.5H70Z', 1),
  ink('M74 49h4v4h4v4h-4v4h-4v-4h-4v-4h4Z', '#fff'),
  cut('brass', 'M67 62Q76 68 85 62Q85 71 76 71Q68 71 67 62Z', 1.1),
  at(72, 19, 0.7, -14, cut('ruby', HEART)),
  at(84, 15, 0.5, 16, cut('rose', HEART, 1.6)),
  sparkle(16, 28, 6),
];

export const wizard: Work = [
  rays('night', 'plum', 'teal', 46, 48, 31),
  at(
    -5,
    0,
    1,
    0,
    cut('violet', 'M36 52Q17 66 14 102H84Q82 66 64 52Z'),
    cut('gold', star(26, 82, 4) + star(35, 93, 3) + star(66, 92, 3.5), 0.6),
    cut('white', 'M35 38Q27 52 31 62H69Q73 52 65 38Z'),
    cut('skin', 'M38 36H62V54H38Z', 1),
    cut('white', 'M36 47Q43 53 50 50Q57 53 64 47C69 68 57 78 53 93C44 84 31 70 36 47Z'),
    line('M42 62Q43 72 49 80M50 63Q50 72 53 80M58 62Q58 68 56 73', 0.55),
    ink(disc(50, 57, 2.8, 2), '#961a45'),
    both(cut('white', 'M50 50Q42 49 37 59Q47 59 50 54Z', 0.9), line('M41 41.5L47 42.5', 1.8, '#fff')),
    eyes(45.5, 5.5),
    cut('skin', disc(50, 49, 2.6, 3), 0.8),
    cut('violet', 'M35 35Q42 18 47 9Q58 4 68 14Q59 12 57 16Q60 27 65 35Z'),
    cut('violet', 'M22 38Q50 27 78 38Q72 42 62 39Q50 37 38 39Q28 42 22 38Z'),
    cut('gold', 'M37 29Q50 26 62 29L64 34Q50 31 35 34Z' + star(50, 19.5, 5), 0.8),
  ),
  rod('wood', 'M81 100Q79 70 82 42M75 34Q76 43 82 43Q88 43 89 34', 2.8),
  ink(star(82, 29, 17, 12, 0.55), '#f1ffa0', 0.75),
  cut('lime', disc(82, 30, 7.5)),
  sparkle(80, 28, 5),
  cut('violet', 'M61 62L77 64Q75 78 78 88Q64 84 60 74'),
  cut('skin', disc(80, 68, 4.4), 1.1),
  [sparkle(14, 22, 5), sparkle(24, 13, 3), sparkle(10, 54, 3), sparkle(91, 55, 3)],
];
