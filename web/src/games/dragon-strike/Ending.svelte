<!-- @component The winner out in the sunshine with the eggs, and the dragon left fuming in its cave. -->
<script lang="ts">
  import { times } from '../../shared/maths';
  import Explorer from './art/Explorer.svelte';
  import Head from './dragon/Head.svelte';
  import Joint from './dragon/Joint.svelte';
  import { ORIGIN, sector } from './geometry';
  import type { CaveScene } from './types';

  const { scene }: { scene: CaveScene } = $props();
  const [winner] = $derived(scene.view.winners);
  const others = $derived(scene.names.map((_, seat) => seat).filter((seat) => seat !== winner));
  const rays = times(12, (ray) => sector(ORIGIN, ray * 30, ray * 30 + 14, 100)).join('');
</script>

<div>
  <svg class="rays" viewBox="-100 -100 200 200"><path d={rays} fill="#fff" opacity=".35" /></svg>
  <svg viewBox="0 0 400 200" stroke-linejoin="round">
    <path d="M120 150Q190 110 250 140 330 100 400 132V200H120Z" fill="#8fd88a" />
    <path d="M-4-4H96L138 22 166 76 178 170H-4Z" fill="#54427c" stroke="#1c1030" stroke-width="3" />
    <path d="M96-4 138 22 166 76 140 48 118 24 70 0Z" fill="#9682b8" />
    <path d="M-4 170V30Q70-6 120 50 150 100 146 170Z" fill="#150d33" stroke="#1c1030" stroke-width="3" />
    {#each [0, 1, 2] as joint (joint)}
      <g
        transform="translate({6 + joint * 19} {70 + joint * joint * 1.5})rotate({-88 + joint * 14})scale(.66)"
      >
        <Joint />
      </g>
    {/each}
    <g transform="translate(62 82)rotate(-38)scale(.64)"><Head mood="roaring" /></g>
    <path d="M-4 168Q140 150 250 164T404 156V204H-4Z" fill="#5cbb45" stroke="#1c1030" stroke-width="3" />
    <path
      d="M40 186h0m70-6h0m84 10h0m120 2h0m62-14h0"
      stroke="#fff"
      stroke-width="5"
      stroke-linecap="round"
    />
    {#each others as seat, place (seat)}
      <g transform="translate({[336, 184, 374][place]} {176 - place * 3})scale(.78)"><Explorer {seat} /></g>
    {/each}
  </svg>
  <svg class="winner" viewBox="0 0 400 200">
    <g transform="translate(260 182)scale(1.55)"><Explorer seat={winner} carrying="eggs" /></g>
  </svg>
</div>

<style>
  div {
    position: relative;
    background: radial-gradient(circle at 65% 30%, #fffbe0, #ffe17a 18%, #7fd0ff 60%);
  }

  svg {
    position: absolute;
    inset: 0;
  }

  .rays {
    inset: -70% auto auto 15%;
    width: 100%;
    animation: turn 60s linear infinite;
  }

  .winner {
    animation: leap 0.45s ease-out 8 alternate;
  }

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }

  @keyframes leap {
    to {
      translate: 0 -6%;
    }
  }
</style>
