/** The small things that a terrain is painted with, each standing at (0, 0) and lit from the left. */
import { disc } from '../tower/art/glass';
import type { Colour, Terrain } from '../types';

export interface Stroke {
  path: Path2D;
  fill?: string;
  line?: string;
}

export type Sprite = Stroke[];

const INK = '#33241ccc';
const solid = (d: string, fill: string): Stroke => ({ path: new Path2D(d), fill, line: INK });
const wash = (d: string, fill: string): Stroke => ({ path: new Path2D(d), fill });
const pen = (d: string, line = INK): Stroke => ({ path: new Path2D(d), line });
const shadow = (r: number) => wash(disc(r / 3, 0, r, r / 3), '#1c200c40');

const oak = (leaf: string): Sprite => [
  shadow(6.5),
  solid('M-1 0V-5H1V0Z', '#6b4423'),
  solid('M-4 -3C-9 -4 -8 -10 -5 -10C-5 -16 4 -16 5 -11C9 -10 9 -3 4 -3Q0 -1.5 -4 -3Z', leaf),
  wash('M-4 -3Q4 -5 5 -11C9 -10 9 -3 4 -3Q0 -1.5 -4 -3Z', '#1a200c48'),
  wash(disc(-2, -10.5, 2.6, 2), '#fffbb055'),
];

const fir = (needle: string, tip = '#ffffff30'): Sprite => [
  shadow(5),
  solid('M0 -18L3.5 -11H2.2L5 -6H3.5L6 -1.5H1V1H-1V-1.5H-6L-3.5 -6H-5L-2.2 -11H-3.5Z', needle),
  wash('M0 -18L3.5 -11H2.2L5 -6H3.5L6 -1.5H1Z', '#08182055'),
  wash('M0 -17L1.5 -13L-3 -11.5ZM-2 -10L0 -8L-4.5 -6.5Z', tip),
];

const palm = (leaf: string): Sprite => [
  shadow(5),
  solid('M-1.2 0Q-1.5 -7 1 -12H2Q.5 -6 1.2 0Z', '#9a6a34'),
  solid(
    'M1 -12Q-6 -13 -7 -6Q-10 -15 -1 -14Q-4 -17 -7 -16Q-1 -21 1.5 -14Q5 -20 10 -16Q6 -16 4 -13.5Q11 -13 8 -5Q7 -11 1 -12Z',
    leaf,
  ),
];

const peak = (rock: string, cap: string): Sprite => [
  wash('M-18 0Q4 6 24 0L10 -8Z', '#20141030'),
  wash('M-18 0L-10 -13L-7 -12L0 -28L6 -17L9 -18L19 0Q0 3 -18 0Z', rock),
  wash('M0 -28L4.5 -19.5L2 -17L-1 -20L-3 -16L-4.5 -18Z', cap),
  wash('M0 -28L6 -17L9 -18L19 0L4 1.5L0 -6L2.5 -12L-1 -19Z', '#1c143458'),
  pen('M-18 0L-10 -13L-7 -12L0 -28L6 -17L9 -18L19 0M-7 -12L-5 -6M9 -18L8 -10L11 -5M-11 -8L-10 -3'),
];

const mesa: Sprite = [
  wash('M-18 0Q4 6 24 0L10 -8Z', '#20141030'),
  wash('M-18 0L-11 -7L-9 -20L-3 -22L7 -21L9 -13L12 -12L13 -6L19 0Q0 3 -18 0Z', '#df8f4e'),
  wash('M2 -19L7 -21L9 -13L12 -12L13 -6L19 0L5 1.5L2 -7Z', '#4a142858'),
  wash('M-9 -20L-3 -22L7 -21L2 -18.5Z', '#fbd394'),
  pen('M-18 0L-11 -7L-9 -20L-3 -22L7 -21L9 -13L12 -12L13 -6L19 0M-6 -17L-7 -9M-2 -15V-7'),
];

const hill = (turf: string): Sprite => [
  wash('M-15 0Q-7 -13 0 -12Q7 -12 15 0Q0 3 -15 0Z', turf),
  wash('M0 -12Q7 -12 15 0L3 1.5Q7 -6 0 -12Z', '#2a201038'),
  wash('M-11 -4Q-6 -11 -1 -10.5Q-6 -8 -7 -3Z', '#fffbd060'),
  pen('M-15 0Q-7 -13 0 -12Q7 -12 15 0M7 -6L6 -3M10 -3.5L9 -1'),
];

const tuft: Sprite = [pen('M-2 0L-3.5 -3M0 0V-4.5M2 0L3.5 -3', '#4c5a1e99')];

const blooms = (petal: string): Sprite => [
  pen('M-3 0V-3M1 1V-4M4 0V-2', '#4c5a1e99'),
  wash(disc(-3, -3.5, 1.3) + disc(1, -5, 1.4) + disc(4, -2.5, 1.2), petal),
];

const cottage = (roof: string): Sprite => [
  shadow(7),
  solid('M-6 0V-5L-3 -9L0 -5H7V0Z', '#fff3d6'),
  solid('M-3 -9.5H5L8 -4.5H0Z', roof),
  wash('M-4 0V-3.5H-2V0ZM2.5 -3H4.5V-1.5H2.5Z', '#4a2c18'),
];

const field = (crop: string): Sprite => [
  wash('M-12 0L-6 -9L13 -8L8 2Z', crop),
  pen('M-8.5 0L-3 -8M-5 .5L.5 -8M-1.5 1L4 -7.5M2 1L7 -7.5M5.5 1.5L10.5 -7.5', '#6a4a1a55'),
];

const reeds: Sprite = [
  pen('M-2 0L-4 -7M0 0V-10M2 0L4.5 -6', '#2c4420'),
  wash(disc(0, -9, 1, 2.4) + disc(-4, -7, 0.9, 2), '#6b3a1a'),
];

const puddle: Sprite = [
  { ...wash('M-9 -2Q-8 -6 -1 -5Q9 -7 9 -3Q11 1 2 1Q-8 2 -9 -2Z', '#5fa3a4'), line: '#2f565088' },
  pen('M-4 -2.5H2', '#e6fff5aa'),
];

const dune: Sprite = [
  wash('M0 -8Q7 -6 14 0Q6 2 -1 0Q4 -4 0 -8Z', '#b5702c66'),
  wash('M-15 0Q-6 -3 0 -8Q4 -4 -1 0Z', '#fff4c888'),
  pen('M-15 0Q-6 -3 0 -8Q7 -6 14 0', '#8a541ebb'),
];

const cactus: Sprite = [
  shadow(3),
  solid(
    'M-1.3 0V-4Q-5 -4 -5 -9H-3Q-3 -6 -1.3 -6V-11Q0 -13 1.3 -11V-7Q3 -7 3 -10H5Q5 -5 1.3 -5V0Z',
    '#5f9a48',
  ),
];

export const ripple: Sprite = [pen('M-6 0q1.5 -2.5 3 0q1.5 -2.5 3 0q1.5 -2.5 3 0', '#eaffffcc')];

export const boat: Sprite = [
  solid('M-6 -2H6L4 1H-4Z', '#8a5228'),
  solid('M0 -3V-14Q6 -9 6 -3ZM-1.5 -3V-11L-5.5 -3Z', '#fff8e6'),
];

export interface Country {
  /** The kingdom's own colour, washed along its borders. */
  tint: string;
  grounds: Record<Terrain, string>;
  sprites: Record<Terrain, Sprite[]>;
}

interface Climate {
  tint: string;
  grass: string;
  wood: string;
  upland: string;
  rock: string;
  bloom: string;
  trees: Sprite[];
  peaks: Sprite[];
}

function country({ tint, grass, wood, upland, rock, bloom, trees, peaks }: Climate): Country {
  return {
    tint,
    grounds: {
      plains: grass,
      forest: wood,
      hills: upland,
      mountains: rock,
      marsh: '#93a878',
      desert: '#f3d48a',
      lake: grass,
    },
    sprites: {
      plains: [
        tuft,
        blooms(bloom),
        field('#efcf62'),
        tuft,
        cottage(tint),
        blooms('#fffdf0'),
        field('#a9bd55'),
        tuft,
        trees[0],
      ],
      forest: trees,
      hills: [hill(upland), hill(grass), hill(upland), hill(wood), trees[0]],
      mountains: peaks,
      marsh: [puddle, reeds, puddle, reeds, tuft],
      desert: [dune, dune, cactus, dune],
      lake: [],
    },
  };
}

/** A kingdom's colour sets its season: autumn, winter, high summer or spring. */
export const COUNTRIES: Record<Colour, Country> = {
  red: country({
    tint: '#c8322c',
    grass: '#ecc584',
    wood: '#c48a4e',
    upland: '#e0a468',
    rock: '#c4917a',
    bloom: '#e02a24',
    trees: [oak('#d8502a'), oak('#ee8f2a'), oak('#b8322c'), oak('#e9b23a'), fir('#6b7034')],
    peaks: [peak('#c9806a', '#fbe0c8'), peak('#a9706a', '#f7cdb0')],
  }),
  blue: country({
    tint: '#2f62c8',
    grass: '#c5dcc4',
    wood: '#7fae9f',
    upland: '#a9c6c4',
    rock: '#b4c0d8',
    bloom: '#4a62e0',
    trees: [fir('#2f7a6e', '#ffffffdd'), fir('#3f8f8a', '#ffffffdd'), fir('#2a6270', '#ffffff99')],
    peaks: [peak('#a3b2d4', '#fff'), peak('#c4d0e8', '#fff')],
  }),
  yellow: country({
    tint: '#dd9a10',
    grass: '#e9dc7e',
    wood: '#b9c062',
    upland: '#e8bd62',
    rock: '#e5b273',
    bloom: '#f08a12',
    trees: [palm('#4f9a3c'), palm('#7cb340'), palm('#37854a')],
    peaks: [mesa, peak('#e5a45e', '#fde4ae'), mesa],
  }),
  green: country({
    tint: '#23864a',
    grass: '#b9da7c',
    wood: '#6fa650',
    upland: '#9bc86a',
    rock: '#a4b496',
    bloom: '#f078b4',
    trees: [oak('#4a9c3c'), oak('#76b83e'), oak('#2f8548'), fir('#2c7444'), oak('#5fae48')],
    peaks: [peak('#9aab9c', '#f4fff0'), peak('#b2bba4', '#fff')],
  }),
};
