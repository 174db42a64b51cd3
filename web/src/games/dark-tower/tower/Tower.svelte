<script lang="ts">
  import { paced, play as animate, skippable, wait } from '../../../shared/motion.svelte';
  import { tracery } from './art';
  import { DRUM, type Cue, type PictureName } from './cue';
  import Digits from './Digits.svelte';
  import Picture from './Picture.svelte';
  import { silence, playSound, whirr } from './speaker';
  import Stonework from './Stonework.svelte';

  interface Props {
    /** What shows between cues. */
    digits?: string;
    flashing?: boolean;
    picture?: PictureName | null;
    /** A cue's window has lit, or (with null) gone dark. */
    onshow?: (cue: Cue | null) => void;
  }

  const { digits = '', flashing = false, picture = null, onshow }: Props = $props();

  const WINDOWS = [0, 1, 2];
  const BLANK = DRUM.length - 1;
  /** The drum unrolled, with its first position again at the end so that it can turn past the join. */
  const STRIP: (readonly PictureName[])[] = [...DRUM, DRUM[0]];
  const positionOf = (name: PictureName) => STRIP.findIndex((pictures) => pictures.includes(name));

  let playing = $state.raw<Cue | null>(null);
  let turning = $state(false);
  let turned = $state(BLANK);
  /** The last picture to be lit, which stays in its lamp to fade. */
  let fading = $state<PictureName>();
  let latest = 0;
  const strips: HTMLElement[] = $state([]);

  const shown = $derived(turning ? null : (playing ?? { digits, flashing, picture }));
  const lit = $derived(shown?.picture);
  const position = $derived(lit ? positionOf(lit) : turned);

  const slid = (to: number) => `translateX(${(-100 * to) / STRIP.length}%)`;

  async function turn(to: number, from: number) {
    const steps = (to - from + DRUM.length) % DRUM.length;
    turned = to;
    if (!steps) return;
    const join = (DRUM.length - from) / steps;
    const past = [
      { transform: slid(DRUM.length), offset: join },
      { transform: slid(0), offset: join },
    ];
    const keyframes = [{ transform: slid(from) }, ...(to < from ? past : []), { transform: slid(to) }];
    // However quick the pace, the pictures slide past dimly, so they make no flash.
    const ms = 300 + 130 * steps;
    whirr(paced(ms));
    await Promise.all(strips.map((strip) => animate(strip, keyframes, ms)));
  }

  /** Turn the drum, light the window and sound the cue. A picture stays lit for `ms`, or until its sound ends. */
  export async function play(cue: Cue, ms = 1500): Promise<void> {
    const mine = ++latest;
    if (cue.picture) {
      const from = position;
      turning = true;
      await turn(positionOf(cue.picture), from);
    }
    if (mine !== latest) return;
    turning = false;
    playing = cue;
    onshow?.(cue);
    const sounds = cue.sound ? playSound(cue.sound) : 0;
    const held = wait(Math.max(sounds, cue.picture ? ms : cue.digits ? ms / 2 : 0));
    await skippable((done) => void held.then(done), silence);
    if (mine !== latest) return;
    playing = null;
    onshow?.(null);
  }

  $effect(() => {
    if (lit) [turned, fading] = [positionOf(lit), lit];
  });
  $effect(() => silence);
</script>

<div class="room">
  <div class="tower" data-lit={lit}>
    <div class="stone"><Stonework /></div>
    <div class="digits"><Digits digits={shown?.digits ?? ''} flashing={shown?.flashing} /></div>
    {#each WINDOWS as window (window)}
      {const name = $derived(STRIP[position][window])}
      <div class={['window', { lit: name && name === lit }]} style:--window={window}>
        <div class="glass">
          <div class="strip" bind:this={strips[window]} style:transform={slid(position)}>
            {#each STRIP as pictures, i (i)}
              {#if pictures[window]}<Picture name={pictures[window]} />{:else}<img
                  src={tracery}
                  alt=""
                />{/if}
            {/each}
          </div>
        </div>
        <div class="lamp">
          {#if name && name === (lit ?? fading) && !turning}<Picture {name} />{/if}
        </div>
      </div>
    {/each}
  </div>
</div>

<style>
  .room {
    display: grid;
    width: 100%;
    height: 100%;
    container-type: size;
    place-items: end center;
    pointer-events: none;
  }

  .tower {
    --unit: min(100cqw / 300, 100cqh / 600);

    position: relative;
    isolation: isolate;
    width: calc(300 * var(--unit));
    height: calc(600 * var(--unit));
  }

  .stone {
    height: 100%;
    will-change: transform;
  }

  .digits,
  .window {
    position: absolute;
  }

  .digits {
    z-index: 2;
    top: calc(105 * var(--unit));
    left: calc(105.5 * var(--unit));
    width: calc(89 * var(--unit));
  }

  .window {
    top: calc((173 + 130 * var(--window)) * var(--unit));
    left: calc(88 * var(--unit));
    width: calc(124 * var(--unit));
    height: calc(124 * var(--unit));
  }

  .glass,
  .glass::after,
  .lamp {
    position: absolute;
    inset: 0;
    border-radius: 4%;
  }

  .glass {
    overflow: hidden;
    background: #150d20;
  }

  /* Smoked glass over a round drum. */
  .glass::after {
    background:
      linear-gradient(125deg, #fff0 18%, #b9c4ff1c 19% 30%, #fff0 31% 35%, #b9c4ff12 36% 39%, #fff0 40%),
      linear-gradient(90deg, #07040d, #0d0818d0 25%, #0d0818b8 50%, #0d0818d0 75%, #07040d);
    content: '';
  }

  .strip {
    display: grid;
    width: 900%;
    grid-template-columns: repeat(9, minmax(0, 1fr));
    will-change: transform;
  }

  img {
    width: 100%;
  }

  .lamp {
    transform-origin: 50% calc(50% * var(--window));
    opacity: 0;
    box-shadow:
      0 0 calc(14 * var(--unit)) calc(2 * var(--unit)) #ffd98acc,
      0 0 calc(60 * var(--unit)) calc(20 * var(--unit)) #ff9a3c70;
    transition:
      opacity calc(200ms * var(--pace)),
      scale calc(260ms * var(--pace)) ease-out;
  }

  .lamp:not(:has(:global(svg))) {
    visibility: hidden;
  }

  .lit {
    z-index: 1;
  }

  /* Set --bloom to have the lit picture swell out of a small tower. */
  .lit .lamp {
    opacity: 1;
    scale: var(--bloom, 1.08);
  }
</style>
