import type { PictureName } from '../cue';
import { beast, dragon, pegasus } from './creatures';
import { FRAME, GLASS, panes, ROSE, type Glass, type Pane, type Work } from './glass';
import { bazaarClosed, cursed, keyMissing, lost, plague } from './mishaps';
import { brigands, healer, scout, warrior, warriors, wizard } from './people';
import { brassKey, food, gold, goldKey, silverKey, sword, victory } from './things';

const PICTURES: Record<PictureName, Work> = {
  warrior,
  food,
  beast,
  scout,
  healer,
  gold,
  'gold-key': goldKey,
  'silver-key': silverKey,
  'brass-key': brassKey,
  dragon,
  sword,
  pegasus,
  wizard,
  'bazaar-closed': bazaarClosed,
  'key-missing': keyMissing,
  victory,
  warriors,
  brigands,
  cursed,
  lost,
  plague,
};

const gradient = (glass: Glass) =>
  `<radialGradient id="${glass}" cx=".4" cy=".32" r=".8">${GLASS[glass]
    .map((colour, i) => `<stop offset="${i / 2}" stop-color="${colour}"/>`)
    .join('')}</radialGradient>`;

function path({ glass, fill = 'none', width, dashes, ...rest }: Pane): string {
  const all = {
    ...rest,
    fill: glass ? `url(#${glass})` : fill,
    'stroke-width': width,
    'stroke-dasharray': dashes,
  };
  const given = Object.entries(all).filter(([, value]) => value !== undefined);
  return `<path ${given.map(([name, value]) => `${name}="${value}"`).join(' ')}/>`;
}

/** As an image, a picture's hundred panes are made once and stay out of the page's own tree. */
function draw(work: Work): string {
  const all = panes(work);
  const glasses = [...new Set(all.flatMap((pane) => pane.glass ?? []))];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">${glasses.map(gradient).join('')}${all.map(path).join('')}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

const drawn: Partial<Record<PictureName, string>> = {};

export const image = (name: PictureName): string => (drawn[name] ??= draw([PICTURES[name], FRAME]));

/** What the windows show at the drum's blank position. */
export const tracery = draw(ROSE);
