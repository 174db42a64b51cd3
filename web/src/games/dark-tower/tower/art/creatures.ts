import { times } from '../../../../shared/maths';
import { at, cut, disc, ink, line, rays, rod, shade, shine, sparkle, star } from './glass';
import type { Work } from './glass';
import { sack } from './things';

export const beast: Work = [
  rays('sky', 'blue', 'cream', 54, 42, 33),
  cut('green', 'M0 80Q50 72 100 80V100H0Z'),
  line('M14 78L8 100M52 76V100M90 79L96 100', 0.55),
  rod('wood', 'M84 52Q92 56 91 70', 1.6),
  cut('iron', 'M91 67Q97 74 91 80Q86 74 91 67Z', 1),
  cut('wood', 'M44 70H53L54 89H46ZM64 70H73L71 89H63Z'),
  cut(
    'brass',
    'M30 44Q42 36 56 43Q84 38 86 58Q87 68 84 75L85 91H76L73 75L68 78L64 74L58 78L53 74L47 77L43 75L41 91H32L31 72Z',
  ),
  cut('iron', 'M32 88H41.5V93H31ZM75.5 88H85L86 93H75.5Z', 1),
  cut('ruby', 'M46 41Q60 44 75 43L77 65H47Z'),
  cut(
    'gold',
    'M47 62H77V67L74 70L71 67L68 70L65 67L62 70L59 67L56 70L53 67L50 70L47 67Z' + star(62, 54, 5, 4),
    0.8,
  ),
  at(72, 32, 0.46, 14, sack),
  at(55, 28, 0.54, -8, sack),
  cut('wood', 'M16 46Q8 44 5 50Q11 55 17 52ZM38 46Q46 44 49 50Q43 55 37 52Z', 1),
  cut('cream', 'M18 46C7 44 4 33 10 23C11 33 15 37 22 38ZM36 46C47 44 50 33 44 23C43 33 39 37 32 38Z'),
  cut('brass', 'M16 42Q27 33 38 42Q41 54 36 66H18Q13 54 16 42Z'),
  cut('wood', 'M17 42Q18 34 27 35Q36 34 37 42L33 47L30 43L27 49L24 43L21 47Z', 1),
  cut('skin', disc(27, 66, 11, 8)),
  ink(disc(21, 53, 1.6, 2) + disc(33, 53, 1.6, 2) + disc(22.5, 64, 1.6) + disc(31.5, 64, 1.6)),
  ink(disc(20.5, 52.3, 0.6) + disc(32.5, 52.3, 0.6), '#fff'),
  line('M22 69Q27 72 32 69'),
  cut('gold', 'M24 76Q27 72 30 76L32 82H22Z', 1),
];

const dragonFigure: Work = [
  cut('wine', 'M68 66Q66 34 80 12Q88 22 99 22Q93 32 100 42Q92 48 98 60Q88 62 88 76Z'),
  line('M80 13Q88 30 98 42M80 13Q82 42 96 60M80 13Q76 46 87 74', 0.9),
  rod('green', 'M70 68Q66 34 80 13', 2.4),
  cut('flame', 'M58 28L71 29L65 38L76 42L68 49L78 56L71 61L83 66L78 72L92 75L88 82L100 88V100H60Z', 1),
  cut('green', 'M56 28C72 38 66 54 73 66Q79 76 98 92V102H46C36 84 56 70 52 56L42 46Z'),
  cut('gold', 'M45 48L53 47C68 70 48 84 62 102H44C35 84 55 68 45 48Z', 1.1),
  line('M48 58L57 56M48 65L58 65M46 72L57 74M43 80L56 82M42 88L56 89M42 95L58 95', 0.7),
  line(times(7, (i) => `M${63 + (i % 2) * 6 + Math.max(0, i - 3) * 3} ${62 + i * 5}q3 4 6 0`).join(''), 0.6),
  cut('cream', 'M44 24Q48 12 58 7Q54 16 52 26ZM51 27Q60 16 72 15Q63 22 58 33Z', 1.1),
  cut('wine', 'M20 38L46 36L47 47L26 54Z', 1),
  cut(
    'flame',
    'M40 42C26 42 18 44 12 52Q5 58 6 68L11 64Q5 78 11 92Q13 85 17 83Q18 92 25 96Q23 87 27 82L32 86Q33 78 30 72L36 73C30 62 30 50 40 42Z',
    1.1,
  ),
  cut('gold', 'M36 43C22 46 14 56 15 68L18 65Q16 74 21 83Q22 75 25 72L27 74C23 62 26 50 36 43Z', 0),
  cut('white', 'M30 53L30 47L35 51L36 45L41 48Z', 0.6),
  cut('green', 'M46 42Q38 50 27 53Q27 59 34 58Q48 56 55 47Z'),
  cut('white', 'M17 37L20 44L23 39L26 44L29 39L32 43L35 38Z', 0.6),
  cut(
    'green',
    'M58 30Q52 20 41 22Q36 23 34 27Q26 30 21 28Q19 24 16 27Q11 31 14 38Q26 41 40 38Q46 39 46 46Q52 51 57 46L63 45L59 40L64 36Z',
  ),
  cut('gold', 'M37 32L47 26Q48 34 37 32Z', 0.9),
  ink(disc(43, 30.3, 0.9, 2.3) + disc(18.5, 31.5, 1.4, 1)),
  line('M35 32L48 25', 1.6),
  shine('M23 32Q28 32.5 32 31', 1),
];

export const dragon: Work = [rays('plum', 'wine', 'gold', 52, 42, 33), dragonFigure];

const cloud = (x: number, y: number, scale: number): Work =>
  at(x, y, scale, 0, cut('white', 'M-18 6Q-24 -2 -13 -4Q-11 -14 -1 -9Q7 -15 11 -5Q23 -5 19 6Z', 1));

const wing = (glass: 'white' | 'sky'): Work => [
  cut(glass, 'M0 0C-8 -16 2 -32 30 -42Q32 -35 26 -31Q33 -30 26 -23Q31 -20 22 -15Q26 -10 17 -7Q19 0 8 2Z'),
  line('M26 -31L11 -24M26 -23L10 -18M22 -15L9 -12M17 -7L7 -6', 0.7),
  cut('gold', 'M0 0C-8 -14 -1 -25 12 -33Q14 -28 10 -25Q14 -21 9 -18Q12 -13 7 -11Q10 -4 0 0Z', 0.8),
];

export const pegasusFigure: Work = [
  at(46, 48, 0.95, -20, wing('sky')),
  cut('violet', 'M74 58C86 48 96 58 92 70Q90 76 95 80C82 80 84 64 76 64Z', 1.1),
  line('M80 58Q89 58 88 72', 0.6),
  rod('steel', 'M38 62L26 69L29 79M66 68L66 79L74 88', 3.6),
  cut('violet', 'M29 19C42 17 42 27 46 29L43 31Q49 36 48 41L45 41L50 50L38 48Z', 1.1),
  cut(
    'white',
    'M26 21L27 12L32 20C41 26 39 42 49 49Q58 52 66 52C80 52 80 66 76 72L80 77L88 86L84 89L75 81Q66 77 63 70Q48 73 37 66L33 62L21 59L17 68L12 66L17 54Q19 52 30 53Q27 46 28 37Q24 39 21 39L16 43Q9 44 9 37Z',
  ),
  shade('M37 66Q50 68 62 65L63 70Q48 73 37 66ZM28 37Q32 35 32 31Q34 39 28 42Z'),
  cut(
    'gold',
    'M12 65L17.5 67L16 72L9.5 70ZM83 88L88 85L92 90L86 93ZM26 79L31.5 78L33 83L27 84.5ZM71 88L76 86L79 91L73 93Z',
    0.9,
  ),
  cut('violet', 'M29 19Q21 17 18 25Q25 25 29 19Z', 0.9),
  ink(disc(23.5, 29, 1.3, 1.6) + disc(12.5, 38, 0.9)),
  line('M14 42.5L18 39.5M63 70Q61 62 66 58', 0.7),
  at(52, 57, 1.08, 6, wing('white')),
];

export const pegasus: Work = [
  rays('blue', 'violet', 'rose', 50, 48, 34),
  cloud(18, 93, 1.1),
  cloud(88, 95, 0.9),
  at(3, 5, 0.94, 0, pegasusFigure),
  cut('gold', star(12, 19, 3) + star(50, 85, 4), 0.6),
  sparkle(90, 42, 4),
];
