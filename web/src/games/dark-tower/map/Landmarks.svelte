<!-- @component The buildings with their labels, and the arrows that show the way over each frontier. -->
<script lang="ts">
  import Art from '../art/Art.svelte';
  import { building } from '../art/buildings';
  import { FIELDS } from '../art/crests';
  import { depth, polar, type Region } from './land';

  const { regions }: { regions: Region[] } = $props();
  const standing = $derived(
    regions.filter(({ kind }) => kind !== 'open').sort((a, b) => a.centre.y - b.centre.y),
  );

  /** Places along a frontier, each turned to point counter-clockwise. */
  function arrows({ centre, outline }: Region) {
    const [far, angle] = [Math.hypot(centre.x, centre.y), Math.atan2(centre.y, centre.x)];
    return [-100, 0, 100].flatMap((step) => {
      const across = [-9, -6, -3, 0, 3, 6, 9].map((shift) => polar(far + step, angle + shift / (far + step)));
      const [at] = across.sort((a, b) => depth(b, outline) - depth(a, outline));
      return step && depth(at, outline) < 10
        ? []
        : `translate(${at.x} ${at.y}) rotate(${(angle * 180) / Math.PI})`;
    });
  }
</script>

{#each standing as region (region.id)}
  {const { kind, centre, room, realm } = $derived(region)}
  {#if kind !== 'frontier'}
    {const word = $derived(kind === 'tower' ? 'gate' : kind)}
    {const half = $derived(word.length * 3.7 + 5)}
    <g
      transform="translate({centre.x} {centre.y}) scale({Math.min(1, room / 22 + 0.15)})"
      data-space={region.id}
    >
      <Art work={building(kind, FIELDS[realm.colour])} y={-8} size={kind === 'citadel' ? 76 : 64} />
      <path class="ribbon" d="M{-half - 4} 21H{half + 4}l-4 7.500l4 7.500H{-half - 4}l4 -7.500Z" />
      <text y="33">{word}</text>
    </g>
  {:else}
    {#each arrows(region) as transform (transform)}
      <path class="arrow" {transform} d="M0 -12L15 1H6V10H-6V1H-15Z" />
    {/each}
  {/if}
{/each}

<style>
  .ribbon {
    fill: #fff3d2;
    stroke: #3d2418;
    stroke-width: 1.2;
  }

  text {
    fill: #3d2418;
    font: 12.5px var(--display);
    text-anchor: middle;
    text-transform: uppercase;
  }

  .arrow {
    fill: #ffe08a;
    pointer-events: none;
    stroke: #3d2418;
    stroke-linejoin: round;
    stroke-width: 1.5;
  }
</style>
