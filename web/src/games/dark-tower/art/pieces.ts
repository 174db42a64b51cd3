/** The pieces that move, on squares 100 wide. */
import { at, cut, disc, ink, LEAD, line, panes, rod, shade, shine } from '../tower/art/glass';
import type { Glass, Work } from '../tower/art/glass';
import type { Arms } from '../types';
import { crest, FIELDS } from './crests';

/** A white edge inside a dark one lifts a piece off any ground. */
export const edged = (work: Work): Work => {
  const outline = panes(work)
    .filter(({ glass, transform }) => glass && !transform)
    .map(({ d }) => d)
    .join('');
  return [line(outline, 12), line(outline, 7.5, '#fff'), work];
};

const shadow = ink(disc(56, 96, 42, 10), LEAD, 0.4);

const stand = (glass: Glass, r: number): Work => [
  cut(glass, `M${50 - r} 87v4a${r} 8 0 0 0 ${2 * r} 0v-4Z`, 1.6),
  cut(glass, disc(50, 87, r, 8), 1.6),
];

const CAPE = 'M38 38Q22 56 20 82Q34 78 50 83Q64 78 76 82Q74 54 62 38Z';
const PLUME = 'M48 16C44 0 66 -6 76 10Q70 8 68 11Q74 16 71 25Q64 12 54 18Z';

/** A knight with a kingdom's crest on the shield.  */
export function standing(arms: Arms): Work {
  const cloth = FIELDS[arms.colour];
  return [
    cut(cloth, CAPE, 1.6),
    shade(CAPE),
    cut('steel', 'M40 66H49L48 88H35Q35 84 40 83ZM52 66H60V83Q66 84 65 88H52Z'),
    cut(cloth, 'M38 40H62L64 72H36Z'),
    cut('gold', 'M37 58H63V63H37Z', 1),
    cut('steel', 'M19 46L14 12L17 3L22 11L25 45Z'),
    rod('steel', 'M38 45L31 54L23 52', 6),
    rod('gold', 'M14 47L29 45', 2.4),
    cut('gold', disc(23, 52, 4.2)),
    cut(cloth, PLUME, 1.5),
    cut('steel', 'M37 28C37 10 63 10 63 28V39Q50 46 37 39Z', 1.6),
    ink('M40 26H60V31H52.5V39H47.5V31H40Z'),
    shine('M42 22Q44 18 48 17.5', 1.8),
    at(46, 41, 0.41, 0, crest(arms)),
  ];
}

export const knight = (arms: Arms): Work => [shadow, edged([stand(FIELDS[arms.colour], 28), standing(arms)])];

const wyrm: Work = [
  stand('iron', 36),
  cut('wine', 'M52 54Q42 28 52 8Q58 18 68 18Q64 28 70 36Z'),
  cut('green', 'M70 84Q92 86 90 68L86 66L95 54L99 69L95 69Q98 94 64 90Z'),
  cut('flame', 'M36 20L45 20L42 27L50 30L45 36L52 42L47 46L56 52L44 58Z', 1),
  cut(
    'green',
    'M36 18Q48 30 42 46Q46 54 60 56Q80 62 76 80L78 90H58L62 84H46L44 90H28L33 83Q18 66 29 46Q32 40 29 36Z',
    1.6,
  ),
  cut('gold', 'M30 40L35 40Q36 46 32 56Q29 70 40 82L33 83Q18 66 29 46Z', 1),
  line('M27 52h6M25 60h6M25 68h7M28 75h7M62 84Q54 72 66 68', 0.9),
  cut('ruby', 'M52 62Q56 32 78 12Q84 24 97 26Q90 34 94 46Q84 44 80 56Q68 52 62 66Z', 1.5),
  line('M78 13Q82 34 93 45M78 13Q72 38 80 55', 1),
  cut('cream', 'M30 16Q34 6 44 4Q39 10 38 19Z', 1.1),
  cut('flame', 'M14 32Q2 34 0 50L5 46L6 56Q12 50 11 44L16 46Q14 38 22 33Z', 1),
  cut('green', 'M40 22Q34 12 25 16L20 21L10 22Q5 25 8 30L22 31L13 36Q22 42 34 36Q42 32 40 22Z', 1.5),
  cut('gold', 'M23 23L31 19Q31 26 23 23Z', 0.8),
  ink(disc(28, 22, 0.8, 1.8) + disc(11, 25, 1)),
];

export const dragon: Work = [shadow, edged(wyrm)];
