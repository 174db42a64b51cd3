/** What stands on the map, on squares 100 wide with the ground near the foot. */
import { times } from '../../../shared/maths';
import { at, both, cut, disc, ink, line, shade, shine, star } from '../tower/art/glass';
import type { Glass, Work } from '../tower/art/glass';
import type { Kind } from '../types';

const ground = ink(disc(53, 86, 49, 10), '#24160c', 0.35);

const arch = (x: number, y: number, width: number, height: number) =>
  `M${x - width / 2} ${y}v${width / 2 - height}a${width / 2} ${width / 2} 0 0 1 ${width} 0v${height - width / 2}Z`;

const battlements = (x: number, y: number, merlons: number, foot: number) =>
  `M${x} ${foot}V${y}${'h5v4h4v-4'.repeat(merlons - 1)}h5V${foot}Z`;

const flag = (x: number, y: number, cloth: Glass): Work => [
  line(`M${x} ${y}v-14`, 1.4),
  cut(cloth, `M${x} ${y - 14}q6 -2 9 1t8 1l-5 3q-5 3 -12 2Z`, 1),
];

const turret = (x: number, y: number, foot: number, roof: Glass): Work => [
  cut('cream', `M${x - 9} ${y}h18V${foot}q-9 4 -18 0Z`),
  shade(`M${x + 3} ${y}h6V${foot}l-6 2Z`),
  cut(roof, `M${x - 12} ${y + 1}q8 -10 12 -25q4 15 12 25q-12 5 -24 0Z`),
  ink(arch(x - 1, y + 17, 4, 8)),
];

const citadel = (roof: Glass): Work => [
  flag(50, 6, roof),
  cut('cream', battlements(29.5, 40, 5, 70)),
  shade('M62 44H70.5V70H62Z'),
  turret(50, 26, 62, roof),
  cut('cream', battlements(20.5, 57, 7, 87)),
  line('M28 68h7M31 75h7M63 70h7M65 78h6', 0.8, '#a87a3e'),
  cut('steel', arch(50, 88, 23, 24), 1),
  cut('wood', arch(50, 88, 16, 20)),
  line('M50 68V88', 1),
  turret(16, 50, 87, roof),
  turret(84, 50, 87, roof),
];

const tomb = (): Work => [
  cut('iron', 'M16 80H84V88H16Z'),
  cut('iron', 'M25 44H75V80H25Z'),
  cut('steel', arch(50, 80, 27, 31), 1),
  cut('lime', arch(50, 80, 19, 27)),
  ink('M46 80V60Q48 55 50 53Q59 54 59.5 62V80Z', '#0c2a1c'),
  both(cut('steel', 'M23 46H32V80H23Z'), line('M27.5 50V76', 0.7)),
  cut('steel', 'M16 47V41L50 17L84 41V47Z'),
  ink('M26 41L50 24L74 41Z', '#34364e'),
  cut('white', 'M43 34C38 20 62 20 57 34L54.5 36V41H45.5V36Z', 1),
  ink(disc(46.5, 31, 2.2) + disc(53.5, 31, 2.2) + 'M50 33.5l1.5 3h-3Z'),
  at(10, 89, 1, -9, cut('steel', arch(0, 0, 13, 21)), line('M-3 -13h6M-3 -9h6')),
  at(90, 90, 0.85, 10, cut('steel', arch(0, 0, 13, 21)), line('M-3 -13h6M-3 -9h6')),
];

const ruin = (): Work => [
  cut('brass', 'M52 84V44L58 47L61 38L69 42V52L78 50L82 62H88V84Z'),
  ink(arch(70, 72, 8, 14)),
  cut(
    'cream',
    'M12 86V30L18 22L23 28L28 18L36 24L42 22L45 34L54 38L52 48L60 56V86H47V64a10 10 0 0 0 -20 0V86Z',
  ),
  ink('M27 86V64a10 10 0 0 1 20 0V86Z', '#2b1a22'),
  shade('M52 48L60 56V86H53Z'),
  ink(arch(28, 45, 7, 13)),
  line('M12 50h9v7M12 66h8M38 30l2 8l-4 5M47 50h5M50 72h10M17 76h10', 0.9, '#7a5428'),
  cut('cream', 'M76 88V68L80 71L83 64L88 69V88ZM58 92l3 -9l12 2l-1 8Z'),
  line('M80 75V86M84 74V86', 0.7),
  cut(
    'green',
    'M6 88Q2 78 10 76Q6 66 13 62Q10 52 16 52Q22 56 18 64Q26 70 21 77Q30 82 26 89ZM40 24Q48 22 48 32Q52 40 46 42Q40 34 40 24Z',
    1,
  ),
];

const tent = (cloth: Glass): Work => [
  cut('cream', 'M-26 -28H26L29 0Q0 5 -29 0Z'),
  [-22, 13].map((x) => cut(cloth, `M${x} -28h9l${x < 0 ? -1 : 2} 29.5h-9Z`, 0.7)),
  ink('M0 -28Q-2 -10 -12 2.5H12Q2 -10 0 -28Z', '#3a1420'),
  cut('cream', 'M0 -60Q8 -40 32 -31H-32Q-8 -40 0 -60Z'),
  cut(cloth, 'M0 -60Q-7 -40 -21 -31H-8ZM0 -60Q7 -40 21 -31H8Z', 0.7),
  times(6, (i) => cut(i % 2 ? 'gold' : cloth, `M${-32 + i * 10.67} -31a5.33 6 0 0 0 10.67 0Z`, 0.9)),
];

const bazaar = (): Work => [
  at(22, 74, 0.66, 0, tent('teal')),
  at(79, 76, 0.62, 0, tent('violet')),
  flag(50, 27, 'gold'),
  at(50, 86, 1, 0, tent('ruby')),
  cut('brass', 'M11 76h8l-1 3q7 5 1 12h-8q-6 -7 1 -12Z', 1),
  [disc(82, 81, 3), disc(88, 81, 3), disc(85, 78, 3)].map((fruit) => cut('flame', fruit, 0.8)),
  cut('wood', 'M77 82H93L91 90H79Z', 1),
];

const sanctuary = (): Work => [
  both(
    cut('pine', 'M9 86Q0 70 9 46Q18 70 9 86Z', 1),
    cut('white', 'M16 64H34V86H16Z'),
    cut('teal', 'M13 65L20 54H34V65Z'),
    cut('gold', arch(23, 80, 5, 10), 0.8),
  ),
  cut('gold', star(50, 9, 8, 4, 0.36), 1),
  cut('gold', 'M33 46C24 30 44 26 50 15C56 26 76 30 67 46Z'),
  shine('M37 39Q36 33 43 29', 2),
  cut('white', 'M32 48H68V87H32Z'),
  shade('M62 48H68V87H62Z'),
  cut('teal', 'M29 44H71V50H29Z'),
  cut('sky', disc(50, 58, 4.5), 1),
  cut('flame', arch(50, 87, 15, 21)),
  cut('steel', 'M37 86H63L66 91H34Z', 1),
];

const gate = (cloth: Glass): Work => [
  cut('iron', 'M24 86V42L34 46L41 34L50 42L59 34L66 46L76 42V86Z'),
  cut('flame', arch(50, 86, 28, 32)),
  line('M42 58V86M50 54V86M58 58V86M36 68H64M36 77H64', 2),
  both(
    cut('iron', 'M10 88L14 40L10 32L17 35L21 18L25 35L32 32L28 40L30 88Z'),
    cut(cloth, 'M16 46H26V68L21 63L16 68Z', 1),
  ),
  (['brass', 'steel', 'gold'] as const).map((metal, i) =>
    cut(metal, disc(41 + 9 * i, i % 2 ? 47 : 50, 3), 0.9),
  ),
];

const BUILDINGS: Partial<Record<Kind, (colour: Glass) => Work>> = {
  citadel,
  tomb,
  ruin,
  bazaar,
  sanctuary,
  tower: gate,
};

export function building(kind: Kind, colour: Glass): Work {
  const build = BUILDINGS[kind];
  return build ? [ground, build(colour)] : [];
}
