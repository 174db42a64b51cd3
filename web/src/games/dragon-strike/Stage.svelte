<!-- @component The die, which rests in a corner of the board between throws. -->
<script lang="ts">
  import Die from './Die.svelte';
  import type { CaveScene, Event } from './types';

  const { scene }: { scene: CaveScene } = $props();
  const { die: faces, green } = $derived(scene.scenery);
  let die: Die;
  let thrown = $state<number>();
  const face = $derived((scene.busy ? thrown : null) ?? scene.view.roll ?? thrown ?? faces.at(-1)!);
  const ready = $derived(scene.choices.some(({ action }) => action === 'roll'));
  const about = $derived(`The die. A green ${green.join(' or ')} wakes the dragon.`);

  export async function animate(event: Event) {
    if (event.type !== 'rolled' && event.type !== 'opening-roll') return;
    thrown = event.face;
    await die.tumble(-2.6, 2.2);
  }

  // A reload or a replay can show a roll that was never thrown here.
  $effect(() => {
    if (!scene.busy && scene.view.roll) thrown = scene.view.roll;
  });
</script>

<!-- A short cut for fingers: the button under the prompt is the control. -->
<div
  class={{ ready }}
  aria-hidden="true"
  data-cover
  data-about={ready || !green.length ? undefined : about}
  onclick={({ detail }) => ready && detail < 2 && scene.choose('roll')}
>
  <Die bind:this={die} {face} {faces} {green} />
</div>

<style>
  div {
    position: absolute;
    top: 0.1em;
    right: 0.1em;
    padding: 0.22em;
    border-radius: 50%;
    background: radial-gradient(closest-side, #0d0820 55%, #0d082000);
    font-size: max(32px, 8.5cqmin);
    pointer-events: auto;
  }

  .ready {
    background: radial-gradient(closest-side, #ffd75e 45%, #ffd75e00);
    cursor: pointer;
  }
</style>
