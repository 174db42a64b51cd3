<!-- @component One side of the die, 100 across and centred on 0, 0. A green side's pips are dragon's eyes. -->
<script lang="ts">
  import { INK } from './palette';

  const { face, green }: { face: number; green: boolean } = $props();
  // Places on a three by three grid, read like a page.
  const PIPS = ['4', '26', '246', '0268', '02468', '023568'];
</script>

<rect
  x="-48"
  y="-48"
  width="96"
  height="96"
  rx="17"
  fill={green ? '#139447' : '#fff6e0'}
  stroke={green ? '#0a5a30' : '#cdb48c'}
  stroke-width="4"
/>
<path
  d="M-39 20V-28q0-11 11-11H20"
  fill="none"
  stroke="#fff"
  stroke-opacity={green ? 0.3 : 0.9}
  stroke-width="4"
  stroke-linecap="round"
/>
{#each PIPS[face - 1] ?? '' as place (place)}
  <g transform="translate({((+place % 3) - 1) * 25} {(Math.floor(+place / 3) - 1) * 25})">
    {#if green}
      <circle r="12" fill="#ffe75c" stroke="#073d22" stroke-width="2" />
      <path d="M0-10q-6 10 0 20 6-10 0-20" fill={INK} />
    {:else}
      <circle r="10" fill={INK} />
    {/if}
  </g>
{:else}
  <text
    y="21"
    text-anchor="middle"
    fill={green ? '#ffe75c' : INK}
    text-decoration={green ? 'underline' : null}
  >
    {face}
  </text>
{/each}

<style>
  text {
    font: 400 62px var(--display);
  }
</style>
