export interface Key {
  name: string;
  words: string[];
  /** Its letter on a keyboard. */
  letter: string;
  colour: 'green' | 'sky' | 'red' | 'yellow' | 'blue' | 'white' | 'orange' | 'ochre';
  use: string;
}

/** The keypad, row by row. */
export const KEYS: Key[] = [
  {
    name: 'yes',
    words: ['Yes', 'Buy'],
    letter: 'Y',
    colour: 'green',
    use: 'Choose what is showing, or buy one more.',
  },
  { name: 'repeat', words: ['Repeat'], letter: 'R', colour: 'sky', use: 'See what just happened again.' },
  {
    name: 'no',
    words: ['No', 'End'],
    letter: 'N',
    colour: 'red',
    use: 'Show the next choice, pay, or pass the turn on. In a battle, retreat.',
  },
  {
    name: 'haggle',
    words: ['Haggle'],
    letter: 'H',
    colour: 'yellow',
    use: 'Ask for a lower price. The bazaar may close! While L or P flashes, change between the 1981 rules and the rulebook’s.',
  },
  { name: 'bazaar', words: ['Bazaar'], letter: 'B', colour: 'blue', use: 'Your pawn is at a bazaar.' },
  {
    name: 'clear',
    words: ['Clear'],
    letter: 'C',
    colour: 'white',
    use: 'Take back this turn, or leave the bazaar.',
  },
  {
    name: 'tomb',
    words: ['Tomb', 'Ruin'],
    letter: 'T',
    colour: 'blue',
    use: 'Your pawn is at a tomb or a ruin.',
  },
  { name: 'move', words: ['Move'], letter: 'M', colour: 'blue', use: 'Your pawn is on open land.' },
  {
    name: 'sanctuary',
    words: ['Sanctuary', 'Citadel'],
    letter: 'S',
    colour: 'blue',
    use: 'Your pawn is at a sanctuary or your own citadel.',
  },
  {
    name: 'tower',
    words: ['Dark Tower'],
    letter: 'D',
    colour: 'orange',
    use: 'Attack, once you are home with three keys.',
  },
  { name: 'frontier', words: ['Frontier'], letter: 'F', colour: 'blue', use: 'Your pawn is on a frontier.' },
  {
    name: 'inventory',
    words: ['Inventory'],
    letter: 'I',
    colour: 'ochre',
    use: 'Spend the turn counting what you have.',
  },
];
