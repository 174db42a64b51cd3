<!-- @component Lights up the spaces on offer: a solid edge for a walk, a dotted one for a flight. -->
<script lang="ts">
  import type { Choice } from '../../../table/look';
  import { fineness, VIEW_BOX, type Region } from './land';

  const { spots, regions }: { spots: Record<string, Choice>; regions: Map<string, Region> } = $props();

  const outlines = (aloft: boolean) =>
    Object.entries(spots)
      .filter(([, { action }]) => /^(fly|dragon):/.test(action) === aloft)
      .map(([id]) => regions.get(id)?.path)
      .join('');
  const unit = $derived(fineness(regions.size));
  const [near, far] = $derived([outlines(false), outlines(true)]);
</script>

<svg viewBox={VIEW_BOX}>
  <path
    d={far}
    fill="#fff2"
    stroke="#fff"
    stroke-width={2.5 * unit}
    stroke-dasharray="1 7"
    stroke-linecap="round"
  />
  <path d={near} fill="#fff6c044" stroke="#ffb300" stroke-opacity=".45" stroke-width={15 * unit} />
  <path d={near} fill="none" stroke="#3a1a08" stroke-width={7.5 * unit} />
  <path d={near} fill="none" stroke="#fff3b0" stroke-width={4 * unit} />
</svg>

<style>
  svg {
    stroke-linejoin: round;
    will-change: transform;
  }
</style>
