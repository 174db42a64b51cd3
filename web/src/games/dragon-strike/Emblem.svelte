<!-- @component An explorer's portrait. -->
<script lang="ts">
  import Explorer from './art/Explorer.svelte';
  import { EXPLORERS } from './art/palette';

  const { seat }: { seat: number } = $props();
</script>

<svg viewBox="-30 -80 60 60" style:--coat={EXPLORERS[seat].coat}><Explorer {seat} /></svg>

<style>
  svg {
    width: 100%;
    height: 100%;
    border-radius: 28%;
    background: radial-gradient(at 50% 60%, var(--coat), color-mix(in srgb, var(--coat) 35%, #1c1030) 85%);
  }
</style>
