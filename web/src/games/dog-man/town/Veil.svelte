<!-- @component Dims the town, all but the spaces that may be chosen. -->
<script lang="ts">
  import type { TownMap } from './map';
  import { oval } from '../art/ink';
  import { BEYOND } from './ground';

  const { map, lit }: { map: TownMap; lit: string[] } = $props();
  const holes = $derived(
    lit
      .map(map.at)
      .map(({ x, y }) => oval(x, y, 43))
      .join(''),
  );
  const sheet = $derived(`M${-BEYOND} ${-BEYOND}H${map.width + BEYOND}V${map.height + BEYOND}H${-BEYOND}Z`);
</script>

{#if lit.length && lit.length < map.stops.length}
  <svg>
    <path d={sheet + holes} fill="#1c1552" fill-rule="evenodd" fill-opacity="0.3" />
  </svg>
{/if}

<style>
  /* A layer of its own, so that its coming and going repaints no piece. */
  svg {
    animation: appear calc(200ms * var(--pace));
    will-change: opacity;
  }
</style>
