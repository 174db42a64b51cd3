<!-- @component The map, if there is one. With the tower alone, the stage takes its place. -->
<script lang="ts">
  import Realm from './map/Realm.svelte';
  import type { Event, Props } from './types';

  const { scene }: Props = $props();
  let realm = $state<Realm>();

  export const animate = (event: Event) => realm?.animate(event);
</script>

{#if scene.scenery.spaces.length}<Realm {scene} bind:this={realm} />{/if}
