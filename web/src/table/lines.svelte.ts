/** The sentences that a table has told so far. */

const MOST = 200;

export interface Line {
  number: number;
  text: string;
}

export class Lines {
  all = $state.raw<Line[]>([]);
  #count = 0;

  add(sentences: string[]): void {
    const added = sentences.map((text) => ({ text, number: this.#count++ }));
    if (added.length) this.all = [...this.all, ...added].slice(-MOST);
  }

  /** After a lost link, add only the lines that were missed, so that a screen reader does not start again. */
  retell(story: string[]): void {
    const tail = this.all.slice(-5).map(({ text }) => text);
    const end = story.findLastIndex((_, at) =>
      tail.every((text, i) => story[at + 1 - tail.length + i] === text),
    );
    if (!tail.length || end < 0) this.all = [];
    this.add(tail.length ? story.slice(end + 1) : story);
  }
}
