<script lang="ts">
  import { emblem } from './art/buddies';
  import Drawing from './Drawing.svelte';
  import type { DogScene } from './types';

  const { scene, seat }: { scene: DogScene; seat: number } = $props();
</script>

<Drawing art={emblem(scene.scenery.cast[seat])} box="-52 -52 104 104" />
