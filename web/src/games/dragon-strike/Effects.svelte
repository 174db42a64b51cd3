<!-- @component Things that cross the board and are gone: flying loot, sparks and shouts. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { between, times, type Point } from '../../shared/maths';
  import { paced, play } from '../../shared/motion.svelte';
  import Item from './art/Item.svelte';
  import { toward } from './geometry';
  import type { Loot } from './types';

  type Look = { item: Loot } | { words: string } | { spark: string };

  let live = $state.raw<{ look: Look; element?: HTMLElement }[]>([]);

  const placed = ({ x, y }: Point, rest: string) => `translate(${x}px, ${y}px) ${rest}`;

  async function show(look: Look, frames: Keyframe[], ms: number, easing = 'linear') {
    if (!paced(ms)) return;
    const effect: (typeof live)[number] = { look };
    live = [...live, effect];
    await tick();
    await play(effect.element, frames, ms, { easing, fill: 'forwards' });
    live = live.filter((other) => other !== effect);
  }

  /** Throw an item in an arc that is `lift` high, turning it over `spins` times. */
  export function fly(
    item: Loot,
    from: Point,
    to: Point,
    { ms = 420, lift = 50, spins = 0, drift = 0 } = {},
  ) {
    const frames = times(17, (frame) => {
      const t = frame / 16;
      const [{ x, y }, up] = [between(from, to, t), 4 * t * (1 - t)];
      const turned = `rotate(${spins * 360 * t}deg) scale(${1 + (up * Math.min(lift, 200)) / 220})`;
      return { transform: placed({ x: x + drift * up, y: y - lift * up }, turned), opacity: 1 };
    });
    return show({ item }, frames, ms);
  }

  export function burst(at: Point, spark: string, count = 8, radius = 64) {
    const sparks = times(count, (i) => {
      const to = toward(at, (360 * (i + Math.random())) / count, radius * (0.6 + Math.random() * 0.5));
      const frames = [
        { transform: placed(at, 'rotate(0deg) scale(1.3)'), opacity: 1 },
        { opacity: 1, offset: 0.7 },
        { transform: placed(to, 'rotate(140deg) scale(0.4)'), opacity: 0 },
      ];
      return show({ spark }, frames, 620, 'ease-out');
    });
    return Promise.all(sparks);
  }

  export function shout(at: Point, words: string) {
    const frame = (offset: number, rise: number, size: number, opacity: number) => ({
      offset,
      opacity,
      transform: placed(toward(at, 0, rise), `rotate(-6deg) scale(${size})`),
    });
    const frames = [frame(0, 0, 0.3, 0), frame(0.14, 18, 1.15, 1), frame(0.8, 28, 1, 1), frame(1, 40, 1, 0)];
    return show({ words }, frames, 950);
  }
</script>

{#each live as effect (effect)}
  <div {@attach (element) => void (effect.element = element)}>
    {#if 'item' in effect.look}
      <svg viewBox="-30 -30 60 60"><Item item={effect.look.item} /></svg>
    {:else if 'words' in effect.look}
      <b>{effect.look.words}</b>
    {:else}
      <i style:background={effect.look.spark}></i>
    {/if}
  </div>
{/each}

<style>
  div {
    position: absolute;
    z-index: 20001;
    top: 0;
    left: 0;
    opacity: 0;
  }

  div > * {
    position: absolute;
    translate: -50% -50%;
  }

  svg {
    width: 60px;
  }

  b {
    color: #ffe14d;
    font: 400 42px var(--display);
    white-space: nowrap;
    -webkit-text-stroke: 9px #1c1030;
    paint-order: stroke;
  }

  i {
    width: 24px;
    height: 24px;
    clip-path: polygon(50% 0, 62% 38%, 100% 50%, 62% 62%, 50% 100%, 38% 62%, 0 50%, 38% 38%);
  }
</style>
