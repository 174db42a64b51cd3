import type { SoundName } from './cue';

/** A pitch in hertz, or 0 for silence, and how many milliseconds it lasts. */
export type Step = [hz: number, ms: number];

const rest = (ms: number): Step => [0, ms];
const repeated = (times: number, steps: Step[]): Step[] => Array.from({ length: times }, () => steps).flat();
const level = (ms: number, ...pitches: number[]): Step[] => pitches.map((hz) => [hz, ms]);

/** From one pitch to another in audible steps, whose length may change on the way. */
function run(from: number, to: number, count: number, firstMs: number, lastMs = firstMs): Step[] {
  return Array.from({ length: count }, (_, i) => {
    const along = i / (count - 1);
    return [from * (to / from) ** along, firstMs + (lastMs - firstMs) * along];
  });
}

/** Notes such as "F#4:3": a name, an octave and a length in beats. */
function melody(beatMs: number, notes: string): Step[] {
  return [...notes.matchAll(/([A-G])(#?)(\d):(\d+)/g)].flatMap(([, name, sharp, octave, beats]): Step[] => {
    const semitones = 'C D EF G A B'.indexOf(name) + sharp.length + 12 * Number(octave);
    return [[440 * 2 ** ((semitones - 57) / 12), beatMs * Number(beats) - 18], rest(18)];
  });
}

/** Single pulses, far enough apart to be heard as a creak. */
const clicks = (from: number, to: number): Step[] =>
  run(from, to, 44, 0).flatMap(([rate]): Step[] => [[900, 1.2], rest(1000 / rate)]);

export const SOUNDS: Record<SoundName, Step[]> = {
  valkyries: melody(
    68,
    `F#4:2 B4:3 F#4:1 B4:2 D5:6 B4:6  D5:3 B4:1 D5:2 F#5:6 D5:6
     F#5:3 D5:1 F#5:2 A5:6 A4:6  D5:3 A4:1 D5:2 F#5:12`,
  ),
  siege: repeated(2, melody(107, 'G4:1 C5:1 D5:1 E5:1 D5:1 C5:1 D5:1 E5:2 C5:2 C5:3')),
  funeral: melody(100, 'A#3:4 A#3:3 A#3:1 A#3:4 C#4:3 C4:1 C4:3 A#3:1 A#3:3 A3:1 A#3:6'),
  bazaar: melody(185, 'D5:1 E5:1 F5:2 E5:2 D5:2 D5:1 E5:1 F5:1 A5:1 E5:1 F5:1 D5:2'),
  horn: repeated(2, [[521, 150], [787, 400], rest(90)]),
  'round-won': run(277, 407, 8, 45),
  'round-lost': run(279, 204, 8, 60),
  denied: run(738, 192, 9, 60, 220),
  frontier: repeated(4, level(85, 545, 611, 805)),
  sanctuary: repeated(14, level(34, 1180, 1480)),
  dragon: repeated(5, [...run(1860, 1040, 12, 15), ...run(1040, 1860, 6, 12)]),
  slain: run(708, 150, 48, 40),
  pegasus: run(260, 2500, 36, 42, 22),
  'low-food': repeated(3, [...run(300, 900, 14, 17), rest(110)]),
  clear: repeated(4, level(130, 443, 885)),
  'end-turn': level(110, 279, 545, 1042),
  door: clicks(14, 110),
  'door-closes': [...clicks(110, 14), [70, 110]],
  beep: [[738, 130]],
};

export const length = (name: SoundName): number => SOUNDS[name].reduce((sum, [, ms]) => sum + ms, 0);
