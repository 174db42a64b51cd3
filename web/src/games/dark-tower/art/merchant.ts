import { both, cut, disc, ink, line, shine } from '../tower/art/glass';
import type { Work } from '../tower/art/glass';

/** The keeper of the bazaar, from the counter up. */
export const merchant: Work = [
  cut('teal', 'M8 101Q10 74 36 70H64Q90 74 92 101Z'),
  cut('cream', 'M38 70H62L58 101H42Z'),
  both(
    cut('gold', 'M38 70L44 101H37L30 72Z', 1),
    cut('skin', disc(28, 48, 5, 6)),
    cut('skin', disc(20, 97, 9, 5)),
  ),
  cut('skin', disc(50, 48, 22, 23)),
  cut('wood', 'M28 48Q34 60 50 56Q66 60 72 48Q76 74 50 84Q24 74 28 48Z'),
  cut('white', 'M41 64H59Q50 75 41 64Z', 1),
  both(
    cut('wood', 'M50 56Q40 52 35 59Q29 60 29 55Q25 67 38 66Q46 65 50 61Z', 1),
    ink(disc(35, 51, 4, 2.6), '#ff8fab', 0.6),
    ink(disc(41, 44, 2, 2.6)),
    line('M36 39Q41 35.5 45 38', 1.6),
  ),
  cut('skin', disc(50, 52, 5.5, 4.5), 1),
  cut('lime', 'M60 24Q60 2 84 2Q82 20 60 24Z', 1),
  cut('violet', 'M25 32Q10 20 30 12Q52 2 70 14Q88 22 75 32Z'),
  cut('gold', 'M26 29Q50 21 74 29V36Q50 28 26 36Z', 1.1),
  cut('ruby', disc(62, 27, 4.5), 1),
  shine('M27 20Q32 14 42 12', 1.8),
];
