<!--
  @component
  A drawing on its square, as wide as its box, or placed in another `<svg>` by its middle. It is one
  image, so that its many panes cost nothing when something else on the page moves.
-->
<script lang="ts">
  import { at, type Work } from '../tower/art/glass';
  import { asImage } from '../tower/art/markup';

  const { work, x = 0, y = 0, size }: { work: Work; x?: number; y?: number; size?: number } = $props();
  // At half size, to leave room for flags and wings that stray off the square.
  const href = $derived(asImage(at(25, 25, 0.5, 0, work)));
</script>

<svg
  viewBox="0 0 100 100"
  aria-hidden="true"
  x={size && x - size / 2}
  y={size && y - size / 2}
  width={size ?? '100%'}
  height={size}
>
  <image {href} x="-50" y="-50" width="200" height="200" />
  <rect width="100" height="100" fill="#0000" />
</svg>

<style>
  svg {
    overflow: visible;
  }

  image {
    pointer-events: none;
  }
</style>
