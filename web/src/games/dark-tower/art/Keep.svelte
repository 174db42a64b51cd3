<!-- @component The tower as scenery, its windows aglow, to stand in an `<svg>` with its foot at `x`, `y`. -->
<script lang="ts">
  import { ROSE } from '../tower/art/glass';
  import Stonework from '../tower/Stonework.svelte';
  import Panes from '../tower/Panes.svelte';

  const { x, y, height }: { x: number; y: number; height: number } = $props();
</script>

<svg x={x - height / 4} y={y - height} width={height / 2} {height} viewBox="0 0 300 600">
  <Stonework />
  {#each [173, 303, 433] as top (top)}<svg x="88" y={top} width="124" height="124" viewBox="0 0 100 100">
      <Panes work={ROSE} />
    </svg>{/each}
  <path d="M106 105h88v54h-88Z" fill="#190608" />
  <path d="M114 122l28 12q-22 14-28-12ZM186 122l-28 12q22 14 28-12Z" fill="#ff4a30" />
</svg>
