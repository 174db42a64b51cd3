<!-- @component The town, in ruins as far as the robot has been. -->
<script lang="ts">
  import { backOut } from 'svelte/easing';
  import type { TransitionConfig } from 'svelte/transition';
  import { times } from '../../../shared/maths';
  import { paced } from '../../../shared/motion.svelte';
  import { faint, place } from '../art/ink';
  import { print } from '../art/press';
  import type { Scenery } from '../types';
  import { ground } from './ground';
  import { lots, type Lot } from './lots';
  import type { TownMap } from './map';

  // A wreck repaints only the band of lots that it is in.
  const BAND = 20;

  const { map, scenery, furthest }: { map: TownMap; scenery: Scenery; furthest: number } = $props();
  const all = $derived(lots(map));
  const bands = $derived(times(Math.ceil(all.length / BAND), (i) => all.slice(i * BAND, (i + 1) * BAND)));

  const wrecked = ({ wreck }: Lot) => !!wreck && furthest >= wreck.along;

  const crumble: (node: Element) => TransitionConfig = () => ({
    duration: paced(380),
    easing: backOut,
    css: (t) => `transform: scaleY(${1.7 - 0.7 * t})`,
  });
</script>

<svg {@attach print(ground(map, scenery))}></svg>
{#each bands as band (band)}
  <svg>
    {#each band as lot (lot)}
      {#if !wrecked(lot)}
        <g {@attach print(faint(place(lot.x, lot.y, 1, lot.art)))}></g>
      {/if}
    {/each}
  </svg>
{/each}
<!-- Each is an svg of its own, so that it crumbles without repainting the town. -->
{#each all.filter(wrecked) as lot (lot)}
  <div class="wreck" style:left="{lot.x}px" style:top="{lot.y}px">
    <svg width="1" height="1" in:crumble {@attach print(faint(lot.wreck!.art))}></svg>
  </div>
{/each}

<style>
  svg {
    pointer-events: none;
  }

  .wreck {
    position: absolute;
  }

  .wreck svg {
    overflow: visible;
  }
</style>
