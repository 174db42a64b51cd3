<!-- @component The dragon's island of gold, about 215 in radius and centred on 0, 0. -->
<script lang="ts">
  import { dice, times } from '../../../shared/maths';
  import { INK } from '../art/palette';
  import { line, lump, ORIGIN, rounded, toward, xy } from '../geometry';

  const id = $props.id();
  const roll = dice(4242);
  const rock = `${line(lump(ORIGIN, 216, 22, 0.05, roll))}Z`;
  const gold = rounded(lump(ORIGIN, 198, 20, 0.07, roll));
  const coin = () =>
    `M${xy(toward(ORIGIN, roll(0, 360), 204 * roll(0.1, 1) ** 0.45))}m-7 0a7 5 0 1 0 14 0a7 5 0 1 0-14 0`;
  const coins = ['#d98a12', '#f5b121', '#ffd447', '#ffe98c'].map((fill) => ({
    fill,
    d: times(105, coin).join(''),
  }));
  const glints = times(
    16,
    () => `M${xy(toward(ORIGIN, roll(0, 360), roll(110, 195)))}m0-9 2 7 7 2-7 2-2 7-2-7-7-2 7-2Z`,
  );
</script>

<radialGradient {id}>
  <stop offset=".3" stop-color="#ffd34d" />
  <stop offset="1" stop-color="#c26f10" />
</radialGradient>
<g stroke-linejoin="round" stroke-linecap="round">
  <path
    d={rock}
    transform="translate(0 14)"
    fill="none"
    stroke="#7ff5e6"
    stroke-opacity=".14"
    stroke-width="40"
  />
  <path
    d={rock}
    transform="translate(0 14)"
    fill="#2b1d4a"
    stroke="#a9fff0"
    stroke-opacity=".6"
    stroke-width="9"
    paint-order="stroke"
  />
  <path d={rock} fill="#7a5470" stroke={INK} stroke-width="2.5" />
  <path d={gold} fill="url(#{id})" stroke="#7a3f0c" stroke-width="3" />
  {#each coins as { fill, d } (fill)}<path {d} {fill} stroke="#9c560c" stroke-width="1.2" />{/each}
  <g stroke={INK} stroke-width="2.5">
    <g transform="translate(-146 104)rotate(-12)">
      <path d="M-30-8-26-38Q0-48 26-38L30-8Z" fill="#5c2a1c" />
      <path d="M-28-6Q-14-26 0-18 16-26 28-6Z" fill="#ffe066" />
      <path d="M-32-8H32L29 24H-29Z" fill="#9c4f26" />
      <path d="M-22-8v32h7V-8M22-8v32h-7V-8M-5-8V6H5V-8Z" fill="#ffc93c" stroke-width="2" />
    </g>
    <g transform="translate(-84 168)rotate(16)">
      <path d="M-18 10-23-14-10-4 0-20 10-4 23-14 18 10Q0 16-18 10Z" fill="#ffe066" />
      <path d="M-10 5h0M0 6h0M10 5h0" stroke="#9a3fe0" stroke-width="6" />
    </g>
    <g transform="translate(96 -164)rotate(24)">
      <path d="M-5 22V-22H5V22" fill="#dfeaf5" />
      <path d="M-16-22H16v-6H3v-14H-3v14H-16Z" fill="#b062f5" />
    </g>
    <g transform="translate(158 70)rotate(28)">
      <path d="M-14-20H14Q14 0 3 3V12L11 18H-11L-3 12V3Q-14 0-14-20Z" fill="#e8eef7" />
      <ellipse cy="-20" rx="14" ry="4" fill="#7d6f9c" />
    </g>
  </g>
  <path d={glints.join('')} fill="#fff" />
</g>
