import type { PictureName } from '../cue';
import { beast, dragon, pegasus } from './creatures';
import { FRAME, ROSE, type Work } from './glass';
import { asImage } from './markup';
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

const drawn: Partial<Record<PictureName, string>> = {};

export const image = (name: PictureName): string => (drawn[name] ??= asImage([PICTURES[name], FRAME]));

/** What the windows show at the drum's blank position. */
export const tracery = asImage(ROSE);
