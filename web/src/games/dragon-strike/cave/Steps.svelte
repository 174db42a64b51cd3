<!-- @component The steps up to the nest, and the slide down from it. -->
<script lang="ts">
  import { times } from '../../../shared/maths';
  import { INK } from '../art/palette';
  import { bearing, line, ORIGIN, toward, xy } from '../geometry';
  import type { Layout } from '../layout';

  const { layout }: { layout: Layout } = $props();
  const { steps, nest, slide, at } = $derived(layout);
  const foot = $derived(steps[0].links.map(at).find((space) => space !== steps[1])!);
  const flight = $derived([foot, ...steps]);
  const chute = $derived(line(slide));
  const twigs = times(26, (i) => {
    const [from, to] = [
      toward(ORIGIN, i * 83, 27 + (i % 3) * 6),
      toward(ORIGIN, i * 83 + 55, 43 - (i % 4) * 4),
    ];
    return `M${xy(from)}Q${xy(toward(ORIGIN, i * 83 + 25, 42))} ${xy(to)}`;
  });
</script>

<g fill="none" stroke-linejoin="round" stroke-linecap="round">
  <path d={chute} stroke="#07102a" stroke-opacity=".4" stroke-width="36" transform="translate(5 18)" />
  <path d={chute} stroke={INK} stroke-width="39" />
  <path d={chute} stroke="#f0d6ff" stroke-width="34" />
  <path d={chute} stroke="#8a55d6" stroke-width="25" />
  <path d={chute} stroke="#b586f5" stroke-width="15" />
  {#each [5, 8, 11, 14, 17, 20] as i (i)}
    <path
      d="M-6 3 0-4 6 3"
      transform="translate({xy(slide[i])})rotate({bearing(slide[i], slide[i + 1])})"
      stroke="#fff"
      stroke-width="3.5"
    />
  {/each}

  <path d={line(flight)} stroke={INK} stroke-width="56" transform="translate(0 12)" />
  <path d={line(flight)} stroke="#4a3466" stroke-width="51" transform="translate(0 11)" />
  <path d={line(flight)} stroke="#8a6a8c" stroke-width="51" />
  {#each steps.slice(0, -1) as step, i (step.id)}
    {const turn = $derived(`rotate(${bearing(flight[i], flight[i + 2])})`)}
    <g transform="translate({xy(step)})" stroke={INK} stroke-width="2.5">
      <rect x="-32" y="-23" width="64" height="46" rx="8" transform="translate(0 9){turn}" fill="#a9691c" />
      <g transform={turn}>
        <rect x="-32" y="-23" width="64" height="46" rx="8" fill="#ffe6a3" />
        <rect x="-26" y="-17" width="52" height="34" rx="4" stroke="#e0a63a" stroke-width="2" />
        <path d="M-11 9 0 1 11 9M-11-1 0-9 11-1" stroke="#c9821c" stroke-width="4" />
      </g>
    </g>
  {/each}

  <g transform="translate({xy(nest)})scale(1 .9)">
    <circle cy="9" r="44" fill="#3d2114" stroke={INK} stroke-width="3" />
    <circle r="43" fill="#7a4420" stroke={INK} stroke-width="3" />
    <circle r="27" fill="#3d2114" />
    <path d={twigs.slice(0, 13).join('')} stroke="#b9772f" stroke-width="4" />
    <path d={twigs.slice(13).join('')} stroke="#ecb45c" stroke-width="2.5" />
  </g>
</g>
