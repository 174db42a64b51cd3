<!-- @component Opens a table, and stands in for it while it is loading or changing hands. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { go, route } from '../route.svelte';
  import { stayAwake } from '../shared/awake';
  import Waiting from '../shared/Waiting.svelte';
  import HandOver from './HandOver.svelte';
  import Layout from './Layout.svelte';
  import { Sitting } from './sitting.svelte';

  const { table }: { table: string } = $props();
  const sitting = new Sitting(untrack(() => table));
  onDestroy(() => sitting.close());
  $effect(stayAwake);

  // A link that moves a seat to this device works once, so it is taken out of the address.
  $effect(() => {
    const [, , word, seat, key] = route.parts;
    if (word !== 'seat') return;
    void sitting.send({ type: 'sit', seat: Number(seat), key });
    go(`table/${table}`, { replace: true });
  });
</script>

{#if sitting.trouble}
  <Waiting trouble={sitting.trouble} />
{:else if sitting.show}
  <div inert={!!sitting.handOver} style:visibility={sitting.handOver && 'hidden'}>
    <Layout {sitting} show={sitting.show} />
  </div>
{:else if !sitting.handOver}
  <Waiting words="Setting the table…" />
{/if}

{#if sitting.handOver}
  {#key sitting.handOver}<HandOver {...sitting.handOver} name={sitting.names[sitting.handOver.to]} />{/key}
{/if}
