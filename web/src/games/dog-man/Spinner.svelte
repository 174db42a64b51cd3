<!-- @component The spinner, filling a square. It rests on `value`, or wherever it last stopped. -->
<script lang="ts" module>
  export const SPIN_MS = 900;
</script>

<script lang="ts">
  import { play } from '../../shared/motion.svelte';
  import { arrow, dial } from './art/spinner';
  import Drawing from './Drawing.svelte';
  import { whirr } from './sounds';

  const { sectors, value }: { sectors: number[]; value: number | null } = $props();
  let pointer: HTMLElement;
  let stopped = $state(0);
  const sector = $derived(value === null || sectors[stopped] === value ? stopped : sectors.indexOf(value));
  const angle = (place: number) => (360 * (place + 0.5)) / sectors.length;

  export async function spin(to: number, ms = SPIN_MS) {
    const from = angle(sector);
    const places = sectors.flatMap((number, place) => (number === to ? [place] : []));
    stopped = places[Math.floor(Math.random() * places.length)];
    whirr(ms);
    const turns = [from, angle(stopped) + 1080].map((degrees) => ({ transform: `rotate(${degrees}deg)` }));
    await play(pointer, turns, ms, { easing: 'cubic-bezier(0.2, 0.7, 0.3, 1)' });
  }
</script>

<span><Drawing art={dial(sectors)} /></span>
<span bind:this={pointer} style:transform="rotate({angle(sector)}deg)"><Drawing art={arrow} /></span>

<style>
  span {
    position: absolute;
    inset: 0;
  }
</style>
