/** The glazier's kit. A picture is a list of panes, back to front, on a square 100 wide. */
import { times } from '../../../../shared/maths';

/** Each glass as it looks at its brightest, in the main and at its edge. */
export const GLASS = {
  ruby: ['#ff8a6b', '#e62e38', '#8f0f2b'],
  wine: ['#d8425f', '#961a45', '#520c30'],
  rose: ['#ffd6dc', '#ff8fab', '#d8487c'],
  flame: ['#ffd45e', '#ff8a1f', '#d63f12'],
  gold: ['#fffbc4', '#ffd02e', '#d98a0b'],
  cream: ['#ffffff', '#fff0c2', '#e8bf78'],
  brass: ['#ffc78a', '#d67f35', '#8a4216'],
  wood: ['#c98a4e', '#8c5228', '#4f2915'],
  skin: ['#ffe9cf', '#fac497', '#dd8d5e'],
  lime: ['#f1ffa0', '#a6df46', '#52992a'],
  green: ['#7fe58a', '#23a455', '#0b5c3c'],
  pine: ['#2c9177', '#11594f', '#082f36'],
  teal: ['#9ff5e2', '#22b8b4', '#0c6a82'],
  sky: ['#d4f4ff', '#6cc3fa', '#2f7fdb'],
  blue: ['#6aa8ff', '#2456d6', '#152a85'],
  night: ['#3a43a8', '#1e2068', '#0e0e36'],
  violet: ['#dba2ff', '#9444e0', '#511c9c'],
  plum: ['#8538a8', '#501c74', '#270d42'],
  white: ['#ffffff', '#f2f4ff', '#aebbe6'],
  steel: ['#ffffff', '#c5d3e6', '#6c7fa3'],
  iron: ['#858ba6', '#4a4c66', '#232338'],
} as const;

export type Glass = keyof typeof GLASS;
export const LEAD = '#190f24';

export interface Pane {
  d: string;
  glass?: Glass;
  fill?: string;
  stroke?: string;
  width?: number;
  opacity?: number;
  dashes?: string;
  transform?: string;
}

/** Panes, nested however is handy. */
export type Work = Pane | Work[];

export const panes = (work: Work): Pane[] => (Array.isArray(work) ? work.flatMap(panes) : [work]);

/** A piece of coloured glass in its lead. */
export const cut = (glass: Glass, d: string, width = 1.3): Pane => ({ d, glass, stroke: LEAD, width });
/** A brush stroke. */
export const line = (d: string, width = 0.8, stroke: string = LEAD): Pane => ({ d, stroke, width });
export const ink = (d: string, fill: string = LEAD, opacity = 1): Pane => ({ d, fill, opacity });
export const shade = (d: string): Pane => ink(d, LEAD, 0.24);
export const shine = (d: string, width = 1.3): Pane => ({ d, stroke: '#fff', width, opacity: 0.75 });
/** A long thin piece, following a line. */
export const rod = (glass: Glass, d: string, width: number): Work => [
  line(d, width + 2.4),
  line(d, width, GLASS[glass][1]),
  { ...line(d, width / 3, GLASS[glass][0]), opacity: 0.7 },
];

export function placed(transform: string, ...work: Work[]): Work {
  return panes(work).map((pane) => ({ ...pane, transform: `${transform} ${pane.transform ?? ''}` }));
}

export const at = (x: number, y: number, scale: number, turn: number, ...work: Work[]): Work =>
  placed(`translate(${x} ${y}) scale(${scale}) rotate(${turn})`, work);

/** The left half of something, and its mirror image. */
export const both = (...work: Work[]): Work => [work, placed('matrix(-1 0 0 1 100 0)', work)];

export const disc = (x: number, y: number, r: number, ry = r): string =>
  `M${x - r} ${y}a${r} ${ry} 0 1 0 ${2 * r} 0a${r} ${ry} 0 1 0 ${-2 * r} 0Z`;

function point(x: number, y: number, r: number, turns: number): string {
  const angle = 2 * Math.PI * turns;
  return `${(x + r * Math.sin(angle)).toFixed(1)} ${(y - r * Math.cos(angle)).toFixed(1)}`;
}

export const star = (x: number, y: number, r: number, points = 5, inner = 0.45): string =>
  `M${times(2 * points, (i) => point(x, y, i % 2 ? r * inner : r, i / 2 / points)).join(' ')}Z`;

export const sparkle = (x: number, y: number, r: number): Pane => ink(star(x, y, r, 4, 0.24), '#fffbe6');

/** Rays of two glasses round a halo: the ground of every picture. */
export function rays(one: Glass, other: Glass, halo: Glass, x = 50, y = 46, r = 33): Work {
  const wedge = (i: number) =>
    `M${x} ${y} ${point(x, y, 95, (i - 0.5) / 18)} ${point(x, y, 95, (i + 0.5) / 18)}Z`;
  return [
    cut(one, 'M0 0H100V100H0Z'),
    times(9, (i) => [ink(wedge(2 * i), GLASS[other][1], 0.6), line(wedge(2 * i), 0.55)]),
    line(disc(x, y, r + 17), 0.55),
    cut(halo, disc(x, y, r), 0.9),
    { ...line(disc(x, y, r - 2.6), 1.3, GLASS[halo][0]), dashes: '0 3.2' },
  ];
}

export const FRAME: Work = [
  line('M0 0H100V100H0Z', 8),
  line('M2.2 2.2H97.8V97.8H2.2Z', 1.7, '#e3a52c'),
  times(4, (i) =>
    placed(
      `rotate(${90 * i} 50 50)`,
      cut('gold', 'M1 1H12Q11 11 1 12Z', 1),
      cut('ruby', disc(5.2, 5.2, 2.1), 0.7),
    ),
  ),
];

export const ROSE: Work = [
  rays('blue', 'violet', 'night', 50, 50, 44),
  times(8, (i) =>
    placed(
      `rotate(${45 * i} 50 50)`,
      cut(i % 2 ? 'sky' : 'violet', 'M50 50C36 32 38 20 50 9C62 20 64 32 50 50Z', 2.2),
      cut('rose', disc(50, 25, 4.5), 1.6),
    ),
  ),
  cut('flame', star(50, 50, 14, 8, 0.6), 2.2),
];
