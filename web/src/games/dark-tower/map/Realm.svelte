<!-- @component The map, with the tower at its heart and the pieces on it. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import Viewport from '../../../shared/Viewport.svelte';
  import { lastPicture, restingDigits } from '../stage/display.svelte';
  import Tower from '../tower/Tower.svelte';
  import type { Event, Props } from '../types';
  import { MIDDLE, placeOf, RADIUS, regionsOf, SIDE } from './land';
  import Landmarks from './Landmarks.svelte';
  import Painting from './Painting.svelte';
  import Pieces from './Pieces.svelte';
  import Rim from './Rim.svelte';

  const { scene }: Props = $props();
  const regions = untrack(() => regionsOf(scene.scenery));
  const places = regions.map(placeOf);
  const byId = new Map(regions.map((region) => [region.id, region]));
  const viewBox = `${-MIDDLE} ${-MIDDLE} ${SIDE} ${SIDE}`;
  const last = lastPicture(() => scene);
  let viewport: Viewport;
  let pieces = $state<Pieces>();

  const standing = $derived(scene.view.seat === null ? null : scene.view.players[scene.view.seat].space);
  const focus = $derived(places.find(({ id }) => id === standing));
  const offered = $derived(
    Object.keys(scene.spots)
      .flatMap((id) => byId.get(id)?.path ?? [])
      .join(''),
  );

  export async function animate(event: Event) {
    await tick();
    await pieces?.animate(event);
    last.note(event);
  }
</script>

<Viewport {scene} width={SIDE} height={SIDE} {places} {focus} bind:this={viewport}>
  {#snippet art()}
    <svg {viewBox}><Rim {regions} kingdoms={scene.scenery.kingdoms} /></svg>
    <Painting {regions} />
    <svg {viewBox} class="landmarks">
      {#each regions as { id, name, path } (id)}
        <path class="space" d={path} data-space={id}><title>{name}</title></path>
      {/each}
      <Landmarks {regions} />
    </svg>
  {/snippet}
  <svg {viewBox} class="glow">
    <path class="halo" d={offered} />
    <path class="edge" d={offered} />
  </svg>
  <div
    class="round"
    style:left="{MIDDLE}px"
    style:top="{MIDDLE - RADIUS - 19}px"
    data-about="This is round {scene.view.round}. The quicker your win, the higher your score."
  >
    Round {scene.view.round}
  </div>
  <div
    class="tower"
    style:left="{MIDDLE}px"
    style:top="{MIDDLE}px"
    style:z-index={MIDDLE}
    data-about="The Dark Tower. Bring three keys to your own gate to attack it."
  >
    <Tower digits={restingDigits(scene.view)} picture={last.picture} />
  </div>
  <Pieces {scene} regions={byId} follow={(...points) => viewport.follow(...points)} bind:this={pieces} />
</Viewport>

<style>
  .landmarks {
    pointer-events: none;
  }

  .landmarks :global([data-space]) {
    pointer-events: fill;
  }

  .space {
    fill: none;
  }

  .glow {
    stroke-linejoin: round;
    will-change: transform;
  }

  .halo {
    fill: #fffbe040;
    stroke: #ffc93c77;
    stroke-width: 11;
  }

  .edge {
    fill: none;
    stroke: #fffdf0;
    stroke-width: 3.5;
  }

  .round,
  .tower {
    position: absolute;
  }

  .round {
    min-height: 0;
    padding: 3px 18px;
    border: 3px solid #e3ac3e;
    border-radius: 20px;
    background: #190f24;
    color: #fff3cf;
    font: 22px var(--display);
    translate: -50% -50%;
    white-space: nowrap;
  }

  .tower {
    --bloom: 1.35;

    width: 124px;
    height: 248px;
    margin: -200px -62px;
    background: radial-gradient(closest-side, #000a 60%, #0000) 50% 100% / 100% 24% no-repeat;
  }
</style>
