<script lang="ts">
  import { cover } from './art/panels';
  import Drawing from './Drawing.svelte';
</script>

<Drawing art={cover} box="0 0 480 360" crop />
