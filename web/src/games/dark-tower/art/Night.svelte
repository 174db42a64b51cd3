<!-- @component The sky and mountains behind the tower. It fills a positioned box of any shape. -->
<script lang="ts">
  import { times } from '../../../shared/maths';
  import { disc, star } from '../tower/art/glass';

  const { dawn = false }: { dawn?: boolean } = $props();
  const id = $props.id();
  const sky = $derived(
    dawn ? ['#3d6fd0', '#8fb4ee', '#ffc9a0', '#ffe98a'] : ['#0e0a2a', '#2a1656', '#6e2668', '#e0624a'],
  );
  const stars = times(60, (i) => {
    const [x, y] = [(i * 173.3) % 400, (i * i * 7.7) % 170];
    return i % 6 ? disc(x, y, 0.5) : star(x, y, 2.6, 4, 0.25);
  }).join('');
  const firs = times(34, (i) => {
    const [x, size] = [i * 12.3 - 4, 4 + ((i * i) % 5)];
    const y = 284 - 12 * Math.cos(i / 5.3);
    return `M${x} ${y - size * 4}l${size * 0.7} ${size * 2}h-2l${size * 0.6} ${size * 2.5}h${8 - size * 2.6 - 4}l${size * 0.6} ${-size * 2.5}h-2Z`;
  }).join('');
</script>

<svg viewBox="0 0 400 300" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
  <linearGradient id="{id}-sky" x2="0" y2=".85">
    {#each sky as colour, i (i)}<stop offset={i / 3} stop-color={colour} />{/each}
  </linearGradient>
  <rect width="400" height="300" fill="url(#{id}-sky)" />
  {#if !dawn}<path d={stars} fill="#fff3d6" opacity=".8" />{/if}
  <path
    d="M-10 190q30-14 60-4q30-16 70 2q30-2 40 8H-10ZM250 170q20-12 44-5q30-18 62-2q30-6 54 12H240Z"
    fill="#ffb9a0"
    opacity=".16"
  />
  <path
    d="M0 232l28-34l16 14l30-42l34 48l20-14l36 30l40-22l30 16l38-50l22 24l16-12l34 36l30-46l26 34v86H0Z"
    fill={dawn ? '#9a86c4' : '#46205e'}
  />
  <path
    d="M74 170l34 48l-22 24l-4-34l-10-14ZM272 178l22 24l-6 40l-14-32l3-14ZM374 180l26 34v30l-22-30ZM28 198l16 14l-10 28Z"
    fill="#1c0c38"
    opacity=".35"
  />
  <path
    d="M0 252l44-22l50 24l56-12l60 16l64-20l48 14l44-20l34 16v52H0Z"
    fill={dawn ? '#5f8f7a' : '#2a1446'}
  />
  <path d="M0 272q100 18 200 22q100-6 200-22v28H0Z{firs}" fill={dawn ? '#24553c' : '#130a26'} />
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>
