<svelte:options namespace="svg" />

<!-- Glasswork for use inside any <svg>. -->
<script lang="ts">
  import type { Work } from './art/glass';
  import { markup } from './art/markup';

  const { work }: { work: Work } = $props();
  const id = $props.id();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- panes are our own drawings, and hold no one's text -->
<g>{@html markup(work, id)}</g>
