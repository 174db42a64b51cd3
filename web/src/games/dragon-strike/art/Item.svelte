<!-- @component A jewel or the eggs, about 40 across and centred on 0, 0. The two jewels differ in cut. -->
<script lang="ts">
  import type { Loot } from '../types';
  import { INK } from './palette';

  /** `hollow` draws only the setting that it would fit. */
  const { item, hollow }: { item: Loot; hollow?: string } = $props();

  const CUTS = {
    red: 'M-11-15H11L20-4 0 19-20-4Z',
    blue: 'M0-20 16-11V11L0 20-16 11V-11Z',
    eggs: 'M0-21C9-21 16-7 16 3A16 16 0 0 1-16 3C-16-7-9-21 0-21Z',
  };
</script>

{#snippet egg(place: string)}
  <g transform={place}>
    <path d={CUTS.eggs} fill="#e08c0b" stroke={INK} stroke-width="3" />
    <path d="M-1-19C6-19 12-7 11 2A12 12 0 0 1-14 3C-14-7-8-19-1-19Z" fill="#ffcf33" />
    <path d="M-13 4l5-4 5 5 5-5 5 5 6-5" fill="none" stroke="#e08c0b" stroke-width="2" />
    <ellipse cx="-5" cy="-9" rx="3" ry="6" fill="#fffbe0" transform="rotate(22 -5 -9)" />
  </g>
{/snippet}

<g stroke-linejoin="round">
  {#if hollow}
    <path d={CUTS[item]} fill="#0003" stroke={hollow} stroke-width="3.5" />
  {:else if item === 'eggs'}
    {@render egg('translate(-13 1)rotate(-20)scale(.74)')}
    {@render egg('translate(13 1)rotate(20)scale(.74)')}
    {@render egg('translate(0 1)scale(.92)')}
  {:else}
    <path d={CUTS[item]} stroke="#fff" stroke-width="7" stroke-opacity=".55" />
    <path
      d={CUTS[item]}
      fill={item === 'red' ? '#f2203f' : '#2480ff'}
      stroke={INK}
      stroke-width="3.5"
      paint-order="stroke"
    />
    {#if item === 'red'}
      <path d="M-11-15-8-4H-20ZM0-15 8-4H-8Z" fill="#ff9d9d" />
      <path d="M8-4H20L0 19Z" fill="#9c0a33" />
      <path d="M-8-4H8L0 19ZM11-15 20-4H8Z" fill="#ff4f5e" />
    {:else}
      <path d="M0-20V-11L-9-6V6L-16 11V-11Z" fill="#a5e2ff" />
      <path d="M16-11V11L0 20V11L9 6V-6Z" fill="#1342b8" />
      <path d="M0-11 9-6V6L0 11-9 6V-6Z" fill="#55b4ff" />
    {/if}
    <path d="M-7-18l1.6 6.4 6.4 1.6-6.4 1.6-1.6 6.4-1.6-6.4-6.4-1.6 6.4-1.6Z" fill="#fff" />
  {/if}
</g>
