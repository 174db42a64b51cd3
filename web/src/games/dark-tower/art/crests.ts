/** The four crests, on squares 100 wide. Each has its own shield, so that no two differ by colour alone. */
import { at, both, cut, disc, ink, line, shade, shine, star } from '../tower/art/glass';
import type { Glass, Work } from '../tower/art/glass';
import type { Arms, Colour, Crest, Scenery } from '../types';

export const FIELDS: Record<Colour, Glass> = { red: 'ruby', blue: 'blue', yellow: 'gold', green: 'green' };

const lion: Work = [
  cut('flame', star(50, 50, 40, 14, 0.76)),
  cut('gold', star(50, 50, 32, 14, 0.78), 0.8),
  both(cut('gold', disc(33, 30, 7)), ink(disc(33.5, 30.5, 3.4), '#8a4216')),
  cut('cream', 'M41 64H59Q58 76 50 79Q42 76 41 64Z'),
  cut('gold', 'M50 28Q66 26 70 42Q72 56 62 66H38Q28 56 30 42Q34 26 50 28Z'),
  cut('wine', 'M44 63H56Q55 72 50 72Q45 72 44 63Z', 0.8),
  both(
    cut('cream', 'M50 55Q38 52 37 61Q41 70 50 63Z', 1),
    cut('white', 'M35 43L45 45Q40 51 35 43Z', 0.9),
    ink(disc(41, 45.6, 1.7)),
    line('M34 41L46 44L45 53', 1.3),
  ),
  ink('M43 52H57L50 60Z'),
];

const griffin: Work = [
  cut('gold', 'M56 72Q56 40 84 20Q87 30 81 36Q88 39 80 48Q85 53 76 59Q78 67 68 70Z'),
  line('M81 36L68 45M80 48L65 54M76 59L63 62', 0.9),
  cut('steel', 'M42 28L50 12L53 30Z'),
  cut(
    'white',
    'M29 34Q35 24 47 26L62 15L57 33Q63 40 63 48L59 47Q66 58 68 72L61 68L59 80L53 73L47 85L43 74L35 79L36 69L29 70Q39 58 35 48Z',
  ),
  shade('M52 42Q58 56 53 73L59 80L61 68L68 72Q66 58 59 47Z'),
  cut('ruby', 'M32 46Q22 48 17 56Q26 54 33 49Z', 0.8),
  cut('gold', 'M36 45L24 52Q31 55 37 51ZM30 33Q14 33 15 49Q20 43 26 44L38 45Q35 37 30 33Z', 1.1),
  cut('gold', 'M36 35L46 33Q44 42 36 35Z', 0.8),
  ink(disc(41.5, 36, 1.5)),
  line('M35 35L47 32', 1.6),
  line('M41 57q3 5 6 0q3 5 6 0M44 64q3 5 6 0', 0.8),
];

const eagle: Work = [
  both(
    cut(
      'iron',
      'M47 46Q32 44 27 20Q20 22 21 30L13 27Q12 36 19 41L12 42Q14 50 23 51L17 55Q22 61 31 57L28 64Q38 66 46 57Z',
    ),
    line('M21 30L32 44M19 41L33 48M23 51L35 51M31 57L39 53', 0.8, '#c5d3e6'),
    cut('ruby', 'M44 63L34 71L28 70L31 74L28 78L34 77L35 82L38 75L48 68Z', 0.9),
  ),
  cut('iron', 'M46 66L40 82L46 80L50 88L54 80L60 82L54 66Z'),
  cut('iron', 'M50 36Q64 50 55 70H45Q36 50 50 36Z'),
  cut('white', 'M43 22Q50 15 57 22Q59 32 60 43L55 41L50 47L46 41L41 43Q46 35 43 30Z', 1.1),
  cut('ruby', 'M44 22Q33 22 35 32Q39 28 46 30Z', 1),
  ink(disc(48.5, 25, 1.5)),
  line('M45 53q2.5 4 5 0q2.5 4 5 0M47.5 60q2.5 4 5 0', 0.8, '#c5d3e6'),
];

const unicorn: Work = [
  cut('gold', 'M48 26Q66 20 70 34L66 34Q78 40 77 52L73 49Q81 60 76 70L72 65Q74 76 66 80L52 50Z'),
  cut('gold', 'M37 35L22 11L44 29Z', 1.1),
  line('M29 22L32 20M32 27L36 23.5M35 31L40 27', 0.7),
  cut(
    'white',
    'M47 29L53 17L57 30C68 40 62 58 69 76Q54 88 36 77Q47 66 45 55Q41 58 35 58L29 64Q20 65 19 56Q30 44 35 35Q40 28 47 29Z',
  ),
  shade('M45 55Q52 52 52 45Q56 56 45 62Z'),
  cut('gold', 'M49 29Q38 26 35 38Q44 38 49 29Z', 0.9),
  ink(disc(41, 43, 1.8, 2.2) + disc(24, 56, 1.1)),
  line('M26 63.5L31 59M62 38Q70 44 70 58', 0.8),
];

const CRESTS: Record<Crest, { shield: string; charge: Work }> = {
  lion: { shield: 'M8 6H92V46Q92 82 50 98Q8 82 8 46Z', charge: at(7, 3, 0.86, 0, lion) },
  griffin: {
    shield: 'M50 2Q70 12 93 10V56Q90 86 50 98Q10 86 7 56V10Q30 12 50 2Z',
    charge: at(2, 2, 0.95, 0, griffin),
  },
  eagle: {
    shield: 'M20 4H80Q82 15 94 16V66Q94 88 62 90L50 99L38 90Q6 88 6 66V16Q18 15 20 4Z',
    charge: at(3, 0, 0.94, 0, eagle),
  },
  unicorn: { shield: disc(50, 50, 47), charge: at(3, 3, 0.96, 0, unicorn) },
};

export function crest(arms: Arms): Work {
  const { shield, charge } = CRESTS[arms.crest];
  return [
    cut('gold', shield, 2.4),
    at(5, 5, 0.9, 0, cut(FIELDS[arms.colour], shield)),
    charge,
    { ...shine('M17 40Q16 26 22 19', 2), opacity: 0.4 },
  ];
}

/** The seats' arms where there is no map to give them. */
export const ARMS: Arms[] = [
  { colour: 'red', crest: 'lion' },
  { colour: 'blue', crest: 'griffin' },
  { colour: 'yellow', crest: 'eagle' },
  { colour: 'green', crest: 'unicorn' },
];

export const armsOf = ({ kingdoms }: Scenery, seat: number): Arms => kingdoms[seat] ?? ARMS[seat];
