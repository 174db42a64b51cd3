/** The drum's positions in the order they turn, each with its pictures from top to bottom. */
export const DRUM = [
  ['warrior', 'food', 'beast'],
  ['scout', 'healer', 'gold'],
  ['gold-key', 'silver-key', 'brass-key'],
  ['dragon', 'sword', 'pegasus'],
  ['wizard', 'bazaar-closed', 'key-missing'],
  ['victory', 'warriors', 'brigands'],
  ['cursed', 'lost', 'plague'],
  [],
] as const;

export type PictureName = (typeof DRUM)[number][number];

export type SoundName =
  | 'valkyries'
  | 'siege'
  | 'funeral'
  | 'bazaar'
  | 'horn'
  | 'round-won'
  | 'round-lost'
  | 'denied'
  | 'frontier'
  | 'sanctuary'
  | 'dragon'
  | 'slain'
  | 'pegasus'
  | 'low-food'
  | 'clear'
  | 'end-turn'
  | 'door'
  | 'door-closes'
  | 'beep';

/** One thing for the tower to show and sound. */
export interface Cue {
  picture: PictureName | null;
  digits: string;
  flashing: boolean;
  sound: SoundName | null;
  text: string;
}
