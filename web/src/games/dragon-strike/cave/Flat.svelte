<!--
  @component
  Draws its children once and then shows them as one vector image. The browser would otherwise sort their
  thousands of shapes into layers again whenever anything starts to move. They cannot use the page's styles.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Box } from '../../../shared/maths';

  const { x, y, width, height, children }: Box & { children: Snippet } = $props();
  let src = $state<string>();

  function flatten(svg: SVGSVGElement) {
    const markup = new XMLSerializer().serializeToString(svg);
    src = URL.createObjectURL(new Blob([markup], { type: 'image/svg+xml' }));
  }

  $effect(() => () => src && URL.revokeObjectURL(src));
</script>

{#if src}
  <img {src} alt="" {width} {height} draggable="false" style:left="{x}px" style:top="{y}px" />
{:else}
  <svg viewBox="{x} {y} {width} {height}" {@attach flatten}>{@render children()}</svg>
{/if}

<style>
  img {
    position: absolute;
    pointer-events: none;
  }
</style>
