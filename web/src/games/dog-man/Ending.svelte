<script lang="ts">
  import { finale } from './art/stories';
  import Drawing from './Drawing.svelte';
  import type { DogScene } from './types';

  const { scene }: { scene: DogScene } = $props();
</script>

<Drawing
  art={finale(scene.view.ending, scene.scenery.cast, scene.view.robot.pieces)}
  box="0 0 480 240"
  crop
/>
