<!-- @component Comic-book sounds that pop up on the board and fade. -->
<script lang="ts">
  import type { Point } from '../../shared/maths';
  import { paced, play } from '../../shared/motion.svelte';
  import type { Art } from './art/ink';
  import Drawing from './Drawing.svelte';

  interface Pow extends Point {
    art: Art;
    size: number;
    ms: number;
  }

  let pows = $state.raw<Pow[]>([]);

  /** Art that is drawn within 100 of the origin, shown `size` wide. */
  export function pop(art: Art, { x, y }: Point, size = 200, ms = 1000) {
    if (paced(ms)) pows = [...pows, { art, x, y, size, ms }];
  }

  const popping = (pow: Pow) => (element: Element) => {
    const frames = [
      { transform: 'scale(0.2) rotate(-14deg)', opacity: 1 },
      { transform: 'scale(1.12) rotate(3deg)', opacity: 1, offset: 0.16 },
      { transform: 'none', opacity: 1, offset: 0.28 },
      { transform: 'translateY(-6%)', opacity: 1, offset: 0.8 },
      { transform: 'translateY(-14%) scale(1.1)', opacity: 0 },
    ];
    void play(element, frames, pow.ms, { easing: 'linear' }).then(
      () => (pows = pows.filter((other) => other !== pow)),
    );
  };
</script>

{#each pows as pow (pow)}
  <div
    style:left="{pow.x - pow.size / 2}px"
    style:top="{pow.y - pow.size / 2}px"
    style:width="{pow.size}px"
    style:height="{pow.size}px"
    {@attach popping(pow)}
  >
    <Drawing art={pow.art} box="-100 -100 200 200" />
  </div>
{/each}

<style>
  div {
    position: absolute;
    z-index: 20000;
    opacity: 0;
  }
</style>
