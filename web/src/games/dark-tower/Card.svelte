<!-- @component A score card: supplies, the three keys' places, and helpers. -->
<script lang="ts">
  import Sign from './art/Sign.svelte';
  import { play } from '../../shared/motion.svelte';
  import { KEY_PICTURES, SUPPLIES, type OfSeat } from './types';

  const { scene, seat }: OfSeat = $props();
  const player = $derived(scene.view.players[seat]);

  const pulse = (count: number) => (total: Element) => void (count && play(total, { scale: [1.25, 1] }, 350));
</script>

<div class="card">
  <div class="supplies">
    {#each SUPPLIES as name (name)}
      {const count = $derived(player[name])}
      <span {@attach pulse(count)}><Sign {name} {count} /></span>
    {/each}
  </div>
  <div>
    {#each KEY_PICTURES as name, place (name)}
      <span class={['key', { missing: place >= player.keys }]}><Sign {name} /></span>
    {/each}
    {#each player.items as name (name)}<Sign {name} />{/each}
    {#if player.cursed}<Sign name="cursed" />{/if}
  </div>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }

  .card {
    gap: 0.1em 0.5em;
  }

  .supplies {
    flex-wrap: nowrap;
    gap: 0.25em;
  }

  span {
    display: flex;
  }

  .key {
    margin-inline: -0.12em;
  }

  .missing {
    opacity: 0.16;
    filter: brightness(0);
  }
</style>
