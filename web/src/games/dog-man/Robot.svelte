<!-- @component The robot, in a box 5 wide and 4 high with its feet at the bottom. Each part is a layer that can move. -->
<script lang="ts">
  import { play } from '../../shared/motion.svelte';
  import { body, cage, farLegs, head, nearLegs, neckStump, tail, tailStump } from './art/robot';
  import { border, type Art } from './art/ink';
  import Drawing from './Drawing.svelte';

  const { pieces, jailed, west }: { pieces: number; jailed: boolean; west?: boolean } = $props();
  let frame: HTMLElement;
  // Worked out apart, so that nothing is drawn again until a piece is lost.
  const rear = $derived(pieces > 2 ? tail : tailStump);
  const front = $derived(pieces > 1 ? head : neckStump);
  const parts: Record<string, Art> = $derived({
    far: farLegs,
    tail: rear,
    head: front,
    body,
    near: nearLegs,
  });

  /** A part and its border move as one. */
  async function move(name: string, ...how: [Keyframe[], number, KeyframeAnimationOptions?]) {
    await Promise.all([...frame.querySelectorAll(`.${name}`)].map((layer) => play(layer, ...how)));
  }
  const moving = (...transforms: string[]) => transforms.map((transform) => ({ transform }));

  export function stride(ms: number) {
    void move('near', moving('none', 'translate(5%, -6%)', 'none'), ms);
    void move('far', moving('none', 'translate(-5%, -2%)', 'none'), ms);
    void move('head', moving('none', 'rotate(-9deg)', 'rotate(5deg)', 'none'), ms);
    void move('tail', moving('none', 'rotate(14deg)', 'none'), ms);
  }

  export const shudder = (ms: number) =>
    move('whole', moving('none', 'rotate(-5deg)', 'rotate(5deg)', 'none'), ms / 4, { iterations: 4 });

  /** The piece that is next to go shrinks and spins away. The last one goes with a bang instead. */
  export async function shrink() {
    const away = pieces > 2 ? '-45%, -45%' : '35%, -60%';
    const frames = moving('none', 'scale(1.2)', `translate(${away}) rotate(300deg) scale(0)`);
    if (pieces > 1) await move(pieces > 2 ? 'tail' : 'head', frames, 800);
    else await move('whole', moving('none', 'scale(0.6)', 'scale(0.7)', 'scale(0.4)', 'scale(1.25)'), 800);
  }

  export const lockUp = () =>
    move('cage', [{ transform: 'translateY(-130%)', opacity: 0 }, { transform: 'none' }], 320, {
      easing: 'ease-in',
    });

  export const release = () => move('cage', [{}, { transform: 'translateY(-90%)', opacity: 0 }], 380);
</script>

{#snippet part(name: string, art: Art)}
  <span class={name}><Drawing {art} box="-130 -208 260 208" /></span>
{/snippet}

<span class={['facing', { west }]} bind:this={frame}>
  <span class="whole">
    {#each Object.entries(parts) as [name, art] (name)}{@render part(name, border(art, 5))}{/each}
    {#each Object.entries(parts) as [name, art] (name)}{@render part(name, art)}{/each}
  </span>
  {#if jailed}{@render part('cage', cage)}{/if}
</span>

<style>
  span {
    position: absolute;
    inset: 0;
  }

  .facing {
    transition: transform calc(250ms * var(--pace));
  }

  .facing::before {
    position: absolute;
    inset: 93% 20% -7%;
    border-radius: 50%;
    background: #2b145c55;
    content: '';
  }

  .west {
    transform: scaleX(-1);
  }

  .whole {
    transform-origin: 50% 90%;
  }

  .head {
    transform-origin: 65% 60%;
  }

  .tail {
    transform-origin: 30% 68%;
  }
</style>
