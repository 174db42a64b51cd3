<!-- @component The part of the cave that a sweep strikes, with an arrow for the way that it swings. -->
<script lang="ts">
  import type { Point } from '../../shared/maths';
  import { sector, toward, xy } from './geometry';
  import type { Sweep } from './types';

  const { centre, neck, sweep }: { centre: Point; neck: number; sweep: Sweep } = $props();
  const id = $props.id();
  const { start, end, reach } = $derived(sweep);
  const radius = $derived((neck * reach) / 100);
  const d = $derived(sector(centre, start, end, radius));
  const way = $derived(Math.sign(end - start));
</script>

<radialGradient {id} gradientUnits="userSpaceOnUse" cx={centre.x} cy={centre.y} r={radius}>
  <stop offset=".2" stop-color="#ffe14d" stop-opacity=".5" />
  <stop offset=".55" stop-color="#ff7a14" stop-opacity=".8" />
  <stop offset=".85" stop-color="#ff3524" stop-opacity=".45" />
  <stop offset="1" stop-color="#ff3524" stop-opacity=".7" />
</radialGradient>
<g stroke-linejoin="round">
  <path {d} fill="url(#{id})" stroke="#1c1030" stroke-width="10" stroke-opacity=".6" />
  <path {d} fill="none" stroke="#ffe9a0" stroke-width="4" />
  <path
    d="M0 0-30-15v30Z"
    transform="translate({xy(toward(centre, end, radius))})rotate({end})scale({way} 1)"
    fill="#ffe9a0"
    stroke="#1c1030"
    stroke-width="3"
  />
</g>
