<!-- @component A picture for each page of the how-to-play. -->
<script lang="ts">
  import Art from './art/Art.svelte';
  import { building } from './art/buildings';
  import { ARMS, crest } from './art/crests';
  import { ICONS } from './art/icons';
  import Keep from './art/Keep.svelte';
  import { keyIn } from './art/locks';
  import { merchant } from './art/merchant';
  import Night from './art/Night.svelte';
  import { knight } from './art/pieces';
  import type { Work } from './tower/art/glass';
  import type { PictureName } from './tower/cue';
  import Picture from './tower/Picture.svelte';
  import { KEY_PICTURES } from './types';

  type Figure = [art: PictureName | Work, x: number, y: number, size: number];

  const hero = knight(ARMS[0]);

  const PAGES: { keep?: number; figures: Figure[] }[] = [
    {
      keep: 270,
      figures: [
        [hero, 36, 132, 66],
        ...KEY_PICTURES.flatMap((key, i): Figure[] => [
          [key, 94 + i * 52, 62, 46],
          [crest(ARMS[i + 1]), 94 + i * 52, 114, 42],
        ]),
      ],
    },
    {
      keep: 150,
      figures: [
        [hero, 40, 126, 70],
        [ICONS.end, 92, 134, 26],
        ['brigands', 226, 60, 52],
        ['plague', 284, 60, 52],
        ['dragon', 226, 118, 52],
        ['lost', 284, 118, 52],
      ],
    },
    {
      figures: [
        [building('tomb', 'ruby'), 52, 52, 78],
        [building('ruin', 'ruby'), 52, 130, 78],
        [ICONS.end, 110, 90, 24],
        ['brass-key', 166, 90, 72],
        [ICONS.end, 222, 90, 24],
        [crest(ARMS[2]), 276, 90, 68],
      ],
    },
    {
      figures: [
        ['warriors', 82, 90, 116],
        ['brigands', 238, 90, 116],
        [ICONS.clash, 160, 90, 62],
      ],
    },
    {
      figures: [
        [building('bazaar', 'ruby'), 56, 128, 94],
        [merchant, 160, 132, 96],
        [building('sanctuary', 'ruby'), 266, 128, 94],
        ...(['warrior', 'food', 'beast', 'scout', 'healer'] as const).map((ware, i): Figure => [
          ware,
          48 + i * 56,
          42,
          50,
        ]),
      ],
    },
    {
      keep: 160,
      figures: [
        [keyIn('gold'), 66, 50, 56],
        [hero, 66, 128, 84],
        ['brigands', 262, 52, 64],
        ['victory', 262, 126, 64],
      ],
    },
  ];

  const { page }: { page: number } = $props();
  const { keep, figures } = $derived(PAGES[page]);
</script>

<Night dawn={page === 2 || page === 4} />
<svg viewBox="0 0 320 180">
  {#if keep}<Keep x={keep} y={178} height={170} />{/if}
  {#each figures as [art, x, y, size], i (i)}
    {#if typeof art === 'string'}
      <svg x={x - size / 2} y={y - size / 2} width={size} height={size}><Picture name={art} /></svg>
    {:else}<Art work={art} {x} {y} {size} />{/if}
  {/each}
</svg>

<style>
  svg {
    position: relative;
  }
</style>
