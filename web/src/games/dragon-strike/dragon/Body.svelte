<!-- @component The dragon's body, legs and tail from above, facing downwards. It turns about 0, 0. -->
<script lang="ts">
  import { mix, times } from '../../../shared/maths';
  import { bearing, bezier, xy } from '../geometry';
  import Joint from './Joint.svelte';

  const CURL = [
    { x: 0, y: -96 },
    { x: 0, y: -160 },
    { x: 10, y: -225 },
    { x: -100, y: -205 },
    { x: -104, y: -160 },
  ];
  const along = (t: number, size: number) =>
    `translate(${xy(bezier(CURL, t))})rotate(${bearing(bezier(CURL, t), bezier(CURL, t + 0.01))})scale(${size})`;
  const tail = times(12, (i) => along(1 - i / 11, mix(0.36, 1.15, (i / 11) ** 1.5)));
  const scales = times(7, (row) =>
    times(row % 6 ? 3 : 2, (i) => `M${9 + i * 13 + (row % 2) * 4} ${26 - row * 18}q6-13 12 0`).join(''),
  ).join('');
</script>

{#snippet foot(place: string)}
  <g transform={place}>
    <path
      d="M-18 8q-8 12-3 24l10-20ZM-5 14q-2 14 5 24l5-24ZM18 8q8 12 3 24l-10-20Z"
      fill="#ffeec2"
      stroke-width="2"
    />
    <path d="M-12-12Q-24 4-17 14-11 17-7 11-5 20 0 20 5 20 7 11 11 17 17 14 24 4 12-12" fill="#22a65e" />
  </g>
{/snippet}

{#snippet legs()}
  <path d="M30-104Q84-122 92-78L84-52 36-50Z" fill="#178a51" />
  <path d="M34 6Q78 8 86 44L84 80 60 82Q62 56 30 46Z" fill="#178a51" />
  <path d="M50 18Q74 24 76 50" fill="none" stroke="#62d27a" stroke-width="4" />
  <path d="M84 38l20-10-18 24Z" fill="#ffeec2" stroke-width="2" />
  {@render foot('translate(73 86)rotate(-10)')}
{/snippet}

{#snippet flank()}
  <path d="M51 8C58-30 52-86 24-112 42-70 44-10 30 44Q46 32 51 8Z" fill="#0f6f49" stroke="none" />
  <path d={scales} fill="none" stroke="#0b5a3e" stroke-width="2" />
{/snippet}

<g stroke="#10221c" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
  <ellipse cy="-14" rx="82" ry="112" fill="#5a2408" opacity=".35" stroke="none" />
  <path transform={along(1, 1)} d="M0-46Q8-24 24-8 8-12 0 6-8-12-24-8-8-24 0-46Z" fill="#f2603d" />
  {#each tail as place (place)}<g transform={place}><Joint /></g>{/each}
  {@render legs()}
  <g transform="scale(-1 1)">{@render legs()}</g>
  <path d="M0 56Q44 52 53 8C60-30 54-88 26-114Q0-128-26-114C-54-88-60-30-53 8Q-44 52 0 56Z" fill="#22a65e" />
  <ellipse cy="-30" rx="21" ry="84" fill="#62d27a" stroke="none" />
  {@render flank()}
  <g transform="scale(-1 1)">{@render flank()}</g>
  {#each [-100, -74, -46, -18, 8] as y (y)}
    <g transform="translate(0 {y})">
      <path d="M0-30l11 30-11 13-11-13Z" fill="#ffc93c" stroke-width="2.5" />
      <path d="M0-26l9 26-9 10Z" fill="#e08c0b" stroke="none" />
    </g>
  {/each}
</g>
