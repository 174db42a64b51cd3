<script lang="ts">
  import { dice, times } from '../../shared/maths';
  import Explorer from './art/Explorer.svelte';
  import Grotto from './art/Grotto.svelte';
  import Item from './art/Item.svelte';
  import Head from './dragon/Head.svelte';
  import Joint from './dragon/Joint.svelte';
  import Wing from './dragon/Wing.svelte';

  const NECK = [
    [262, 196, 160],
    [272, 174, 190],
    [276, 150, 180],
    [272, 126, 160],
    [260, 106, 135],
    [242, 92, 110],
    [222, 88, 80],
  ];

  const roll = dice(90210);

  function coin() {
    const x = roll(150, 400);
    const y = roll(216 + (x - 285) ** 2 / 400, 276);
    return `M${x} ${y}a6.5 4 0 1 0 13 0a6.5 4 0 1 0-13 0`;
  }
</script>

<svg viewBox="0 0 400 300" preserveAspectRatio="xMidYMid slice" width="100%" height="100%">
  <Grotto />
  <g transform="translate(262 170)rotate(-14)scale(.66 .8)"><Wing /></g>
  <g transform="translate(250 170)rotate(16)scale(-.85 .85)"><Wing /></g>
  <ellipse cx="262" cy="212" rx="50" ry="44" fill="#178a51" stroke="#10221c" stroke-width="3" />
  {#each NECK as [x, y, turn] (y)}<g transform="translate({x} {y})rotate({turn})scale(.9)">
      <Joint />
    </g>{/each}
  <path
    d="M140 268Q190 214 236 222 262 204 292 220 350 208 404 250V276Q280 290 140 268Z"
    fill="#d98a12"
    stroke="#7a3f0c"
    stroke-width="2"
  />
  {#each ['#f5b121', '#ffd447', '#ffe98c'] as fill (fill)}
    <path d={times(44, coin).join('')} {fill} stroke="#9c560c" />
  {/each}
  <g transform="translate(200 94)rotate(26)scale(.92)"><Head mood="roaring" /></g>
  <g transform="translate(70 278)rotate(-9)scale(1.45)"><Explorer seat={0} carrying="eggs" startled /></g>
  <g transform="translate(228 256)rotate(-14)scale(.8)"><Item item="red" /></g>
  <g transform="translate(330 252)rotate(12)scale(.8)"><Item item="blue" /></g>
</svg>
