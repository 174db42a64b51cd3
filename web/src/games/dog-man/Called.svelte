<!-- @component The number that was spun, in a burst that fills a square. -->
<script lang="ts">
  import { backOut } from 'svelte/easing';
  import { scale } from 'svelte/transition';
  import { paced } from '../../shared/motion.svelte';
  import { burst, PAPER, RED, shape, STEEL, words, YELLOW } from './art/ink';
  import Drawing from './Drawing.svelte';

  const { spin, most, robot }: { spin: number; most?: number; robot?: boolean } = $props();
  const art = $derived([
    shape(burst(10, 56, 42), robot ? STEEL : YELLOW, 5),
    words(most ? `${spin}–${most}` : `${spin}`, 0, 0, most ? 48 : 66, robot ? PAPER : RED, 0.18, 80),
  ]);
</script>

<span in:scale|global={{ duration: paced(220), easing: backOut }}><Drawing {art} /></span>

<style>
  span {
    display: block;
    height: 100%;
  }
</style>
