<!-- @component A drawing on its square, as wide as its box, or placed in another `<svg>` by its middle. -->
<script lang="ts">
  import type { Work } from '../tower/art/glass';
  import Panes from '../tower/Panes.svelte';

  const { work, x = 0, y = 0, size }: { work: Work; x?: number; y?: number; size?: number } = $props();
</script>

<svg
  viewBox="0 0 100 100"
  aria-hidden="true"
  x={size && x - size / 2}
  y={size && y - size / 2}
  width={size ?? '100%'}
  height={size}
>
  <Panes {work} />
</svg>

<style>
  svg {
    overflow: visible;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
