<!-- @component A cluster of crystals that grows from 0, 0, about 70 tall. -->
<script lang="ts">
  const { hue }: { hue: number } = $props();
  const SHARDS = [
    [-48, 0.55],
    [42, 0.62],
    [-20, 0.82],
    [8, 1],
    [-4, 0.42],
  ];
</script>

{#each SHARDS as [lean, size] (lean)}
  <g transform="rotate({lean})scale({size})">
    <path
      d="M-7 4-11-52 0-70 11-52 7 4Z"
      fill="hsl({hue} 80% 62%)"
      stroke="hsl({hue} 70% 16%)"
      stroke-width="3"
      stroke-linejoin="round"
      paint-order="stroke"
    />
    <path d="M-7 4-11-52 0-70-3-50-2 4Z" fill="hsl({hue} 100% 87%)" />
    <path d="M7 4 11-52 0-70 5-50 3 4Z" fill="hsl({hue} 65% 42%)" />
  </g>
{/each}
