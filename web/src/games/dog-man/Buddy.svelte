<!-- @component A buddy's pawn, standing on the middle of its box, with the tool it is using. -->
<script lang="ts">
  import { sticker } from './art/buddies';
  import { cutOut, place, shape, YELLOW } from './art/ink';
  import { TOOLS } from './art/tools';
  import Drawing from './Drawing.svelte';
  import type { BuddyName, Tool } from './types';

  const { name, acting, using }: { name: BuddyName; acting: boolean; using: Tool | null } = $props();
  const art = $derived([
    place(0, 0, 0.8, sticker(name)),
    using === 'chopper' && place(-6, -128, 1.15, cutOut(TOOLS.chopper, 3)),
  ]);
</script>

<span class={{ unseeable: using === 'spray' }}><Drawing {art} /></span>
{#if acting && using !== 'chopper'}
  <span class="marker"><Drawing art={cutOut(shape('M-15 -140H15L0 -118Z', YELLOW, 4), 3)} /></span>
{/if}

<style>
  span {
    position: absolute;
    inset: 0;
    transition: opacity calc(500ms * var(--pace));
  }

  .unseeable {
    opacity: 0.72;
  }

  .marker {
    animation: bob 0.6s ease-in-out infinite alternate;
  }

  @keyframes bob {
    to {
      transform: translateY(-10%);
    }
  }
</style>
