<!-- @component The town, in ruins as far as the robot has been. Each lot is its own picture, so a wreck repaints little. -->
<script lang="ts">
  import { backOut } from 'svelte/easing';
  import type { TransitionConfig } from 'svelte/transition';
  import { paced } from '../../../shared/motion.svelte';
  import { faint, ink } from '../art/ink';
  import Drawing from '../Drawing.svelte';
  import type { Scenery } from '../types';
  import { ground } from './ground';
  import { lots } from './lots';
  import type { TownMap } from './map';

  const { map, scenery, furthest }: { map: TownMap; scenery: Scenery; furthest: number } = $props();
  const flat = $derived(ground(map, scenery));
  const standing = $derived(lots(map));

  const crumble: (node: Element) => TransitionConfig = () => ({
    duration: paced(380),
    easing: backOut,
    css: (t: number) => `transform: scaleY(${1.7 - 0.7 * t})`,
  });
</script>

<svg {@attach ink(flat)}></svg>
{#each standing as { x, y, w, h, art, wreck }, index (index)}
  {const box = $derived(`${-w / 2} ${-h} ${w} ${h}`)}
  <div style:left="{x - w / 2}px" style:top="{y - h}px" style:width="{w}px" style:height="{h}px">
    {#if wreck && furthest >= wreck.along}
      <span in:crumble><Drawing art={faint(wreck.art)} {box} /></span>
    {:else}
      <Drawing art={faint(art)} {box} />
    {/if}
  </div>
{/each}

<style>
  div {
    position: absolute;
  }

  span {
    display: block;
    height: 100%;
    transform-origin: bottom;
  }
</style>
