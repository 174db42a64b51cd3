<!-- @component Boulders, stalagmites, crystals and mushrooms, from the back to the front. -->
<script lang="ts">
  import Crystals from '../art/Crystals.svelte';
  import { xy } from '../geometry';
  import type { Prop } from './terrain';

  const { scattered }: { scattered: Prop[] } = $props();
  const id = $props.id();

  // Not red or blue, so that nothing here is taken for a jewel.
  const HUES = [165, 285, 310];
  // Each is an outline, a lit face and a shaded one.
  const BOULDERS = [
    [
      'M-40 14-36-14-14-32 18-30 38-10 41 16 16 29-20 28Z',
      'M-36-14-14-32 18-30 26-12 2 0-24-2Z',
      'M26-12 38-10 41 16 16 29 6 28 2 0Z',
    ],
    [
      'M-42 16-30-20-4-38 24-24 42 6 32 25-12 30Z',
      'M-30-20-4-38 24-24 8-8-16-6Z',
      'M24-24 42 6 32 25 4 28 8-8Z',
    ],
    [
      'M-44 10-38-12-20-24 10-27 36-18 44 10 26 27-26 26Z',
      'M-38-12-20-24 10-27 36-18 20 0-18 3Z',
      'M36-18 44 10 26 27 14 27 20 0Z',
    ],
  ];
  const SPIRE = [
    'M-26 10-15-22-10-26-2-76 6-60 10-28 16-24 26 10Q0 22-26 10Z',
    'M-26 10-15-22-10-26-2-76-3-24-12 14Z',
    'M6-60 10-28 16-24 26 10 8 16Z',
  ];

  const tint = ({ gloom, variety }: Prop) =>
    `hsl(${252 + variety * 2} ${30 + gloom * 16}% ${33 - gloom * 25}%)`;
  const glowing = $derived(scattered.filter(({ kind }) => kind === 'crystals' || kind === 'mushrooms'));
  const hueOf = ({ kind, variety }: Prop) => (kind === 'crystals' ? variety % 3 : 0);
</script>

<defs>
  {#each [...BOULDERS, SPIRE] as [outline, lit, shaded], shape (shape)}
    <g id="{id}rock{shape}">
      <path d={outline} stroke="#0d0820" stroke-width="3" stroke-linejoin="round" />
      <path d={lit} fill="currentColor" />
      <path d={shaded} fill="#0d0820" opacity=".38" />
    </g>
  {/each}
  {#each HUES as hue, index (hue)}
    <g id="{id}crystals{index}"><Crystals {hue} /></g>
    <radialGradient id="{id}glow{index}">
      <stop stop-color="hsl({hue} 100% 68%)" stop-opacity=".42" />
      <stop offset=".5" stop-color="hsl({hue} 100% 60%)" stop-opacity=".13" />
      <stop offset="1" stop-color="hsl({hue} 100% 60%)" stop-opacity="0" />
    </radialGradient>
  {/each}
  <g id="{id}cap" stroke="#0d2a30" stroke-width="2" stroke-linejoin="round">
    <path d="M-3-14-4 4q4 3 8 0L3-14" fill="#d8fff2" />
    <path d="M-14-12C-13-30 13-30 14-12Q0-7-14-12Z" fill="#3fe6bd" />
    <path d="M-6-18h0M2-21h0M7-15h0" stroke="#effff9" stroke-width="4" stroke-linecap="round" />
  </g>
</defs>

{#each scattered as prop (prop)}
  {const place = `translate(${xy(prop)})scale(${prop.variety % 2 && prop.kind !== 'boulder' ? -prop.size : prop.size} ${prop.size})`}
  {#if prop.kind === 'crystals'}
    <use href="#{id}crystals{hueOf(prop)}" transform={place} />
  {:else if prop.kind === 'mushrooms'}
    <g transform={place}>
      <use href="#{id}cap" transform="rotate(-8)" />
      <use href="#{id}cap" transform="translate(15 7)rotate(14)scale(.6)" />
    </g>
  {:else}
    <use
      href="#{id}rock{prop.kind === 'spire' ? 3 : prop.variety % 3}"
      transform={place}
      fill={tint(prop)}
      color={tint({ ...prop, gloom: prop.gloom * 1.35 - 0.45 })}
    />
  {/if}
{/each}
{#each glowing as prop (prop)}
  <circle
    cx={prop.x}
    cy={prop.y - 22}
    r={prop.size * (prop.kind === 'crystals' ? 105 : 48)}
    fill="url(#{id}glow{hueOf(prop)})"
  />
{/each}
