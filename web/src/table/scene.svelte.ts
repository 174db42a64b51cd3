/** The table as a look sees it. */
import type { Choice, Scene } from './look';
import type { Show } from './show.svelte';
import type { Sitting } from './sitting.svelte';

export interface Offer {
  /** Tapped on the board. */
  spots: Record<string, Choice>;
  /** Under the prompt. */
  buttons: Choice[];
}

/** `replaying` says whether a replay's events are playing. */
export function sceneOf(sitting: Sitting, show: Show, replaying: () => boolean): Scene & Offer {
  const choices = $derived(sitting.ready && !sitting.playing ? show.scene.choices : []);

  // Each choice gets exactly one control: the look's own, a spot or a button.
  const offer = $derived.by(() => {
    const offer: Offer = { spots: Object.create(null), buttons: [] };
    for (const choice of choices) {
      if (show.look.presents?.(choice, show.view)) continue;
      if (choice.space === null || offer.spots[choice.space]) offer.buttons.push(choice);
      else offer.spots[choice.space] = choice;
    }
    return offer;
  });

  // A welcome comes again after every lost link, and the art need not be drawn again for it.
  const { scenery, spaces, options } = sitting.welcome;
  const names = $derived(sitting.names);

  // prettier-ignore
  return {
    scenery,
    spaces,
    options,
    get names() { return names; },
    get view() { return show.view; },
    get after() { return show.after; },
    get pieces() { return show.scene.pieces; },
    get cards() { return show.scene.cards; },
    get busy() { return sitting.playing || replaying(); },
    get choices() { return choices; },
    get spots() { return offer.spots; },
    get buttons() { return offer.buttons; },
    get hinted() { return sitting.hinted; },
    choose: (action) => sitting.choose(action),
    tell: (words) => sitting.tell(words),
    async ask(space) {
      const about = await sitting.send({ type: 'about', space });
      if (about) sitting.tell(about.text);
    },
  };
}
