/** A lock of the tower's door, empty or with a key in it. */
import { at, cut, disc, ink, line, star } from '../tower/art/glass';
import type { Work } from '../tower/art/glass';
import type { Metal } from '../types';
import { ICONS } from './icons';

const plate: Work = [
  cut('gold', star(50, 50, 50, 12, 0.86), 2),
  cut('iron', disc(50, 50, 35), 2),
  line(disc(50, 50, 29), 1, '#c5d3e6'),
];

export const keyhole: Work = [plate, ink(`${disc(50, 42, 10)}M46 46L41 70H59L54 46Z`, '#ffb347')];

export const keyIn = (metal?: Metal): Work => [
  plate,
  at(5, 3, 0.9, 0, ICONS[metal ? (`${metal}-key` as const) : 'some-key']),
];
