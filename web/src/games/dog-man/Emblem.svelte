<script lang="ts">
  import { emblem } from './art/buddies';
  import Drawing from './Drawing.svelte';
  import type { DogScene } from './types';

  const { scene, seat }: { scene: DogScene; seat: number } = $props();
  const buddy = $derived(scene.scenery.cast[seat]);
</script>

<Drawing art={emblem(buddy)} box="-52 -52 104 104" />
