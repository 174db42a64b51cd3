<script lang="ts">
  import { LESSONS } from './art/stories';
  import Drawing from './Drawing.svelte';

  const { page }: { page: number } = $props();
</script>

<Drawing art={LESSONS[page]} box="0 0 480 270" crop />
