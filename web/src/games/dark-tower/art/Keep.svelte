<!-- @component The tower as scenery, its windows aglow, to stand in an `<svg>` with its foot at `x`, `y`. -->
<script lang="ts">
  import { ROSE } from '../tower/art/glass';
  import Stonework from '../tower/Stonework.svelte';
  import Art from './Art.svelte';

  const { x, y, height }: { x: number; y: number; height: number } = $props();
</script>

<svg x={x - height / 4} y={y - height} width={height / 2} {height} viewBox="0 0 300 600">
  <Stonework />
  {#each [235, 365, 495] as middle (middle)}<Art work={ROSE} x={150} y={middle} size={124} />{/each}
  <path d="M114 118l28 12q-22 14-28-12ZM186 118l-28 12q22 14 28-12Z" fill="#ff4a30" />
</svg>
