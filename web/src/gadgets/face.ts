/** What the frame and a game's `gadget/Face.svelte` expect of each other. */

/** A face or an event from Python: whatever else it holds, it has a caption. */
export interface Captioned {
  text: string;
}

export interface FaceProps<Face = Captioned> {
  /** What shows at rest. It changes once a key's events have played. */
  face: Face;
  /** Press a key. Any animation under way is skipped. */
  press: (key: string) => Promise<void>;
  /** A key's events are playing. */
  busy: boolean;
  /** The players asked for help that the boxed gadget lacks, such as score cards. */
  cards: boolean;
}

export interface FaceExports {
  /** Show one event on the way to the `next` face. */
  play(event: Captioned, next: Captioned): Promise<void>;
}
