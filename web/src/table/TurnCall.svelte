<!-- @component Calls a player back to the table: the tab's title, and a chime when others are waiting. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { tune } from '../shared/sound';
  import type { Sitting } from './sitting.svelte';

  const { sitting }: { sitting: Sitting } = $props();
  const ours = $derived(sitting.plays(sitting.show?.scene.seat ?? null));
  const called = $derived(ours && !sitting.playing);
  let rung = false;

  $effect(() => {
    if (called && !rung) {
      untrack(() => {
        if (sitting.company || document.hidden) tune([19, 24], 140, { wave: 'sine', ms: 600, gain: 0.3 });
      });
    }
    rung = ours && (rung || called);
  });
</script>

<svelte:head><title>{ours ? '● Your turn! · ' : ''}{sitting.welcome.title} · Rumpus</title></svelte:head>
