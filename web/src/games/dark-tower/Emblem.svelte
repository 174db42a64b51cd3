<script lang="ts">
  import Art from './art/Art.svelte';
  import { armsOf, crest } from './art/crests';
  import type { OfSeat } from './types';

  const { scene, seat }: OfSeat = $props();
</script>

<Art work={crest(armsOf(scene.scenery, seat))} />
