<!-- @component Fetches a game's gadget and switches it on, or goes on with the game that it holds. -->
<script lang="ts">
  import { untrack, type Component } from 'svelte';
  import { backend } from '../backend';
  import Waiting from '../shared/Waiting.svelte';
  import type { FaceExports, FaceProps } from './face';
  import Frame from './Frame.svelte';
  import { Working } from './working.svelte';

  const { game }: { game: string } = $props();

  const faces = import.meta.glob<Component<FaceProps, FaceExports>>('../games/*/gadget/Face.svelte', {
    import: 'default',
  });
  const helps = import.meta.glob<Component>('../games/*/gadget/Help.svelte', { import: 'default' });

  const working = new Working(untrack(() => game));
  $effect(() => () => working.close());

  async function fetchAll() {
    const folder = `../games/${working.name}/gadget`;
    const face = faces[`${folder}/Face.svelte`];
    if (!face) throw new Error('There is no gadget at this address.');
    const [Face, Help, { games }] = await Promise.all([
      face(),
      helps[`${folder}/Help.svelte`]?.(),
      backend.catalogue(),
      working.look(),
    ]);
    return { Face, Help, title: games.find(({ name }) => name === working.name)?.gadget ?? '' };
  }

  const fetched = fetchAll();
</script>

<svelte:window onstorage={({ key }) => key?.endsWith(working.storageKey) && working.look()} />

{#await fetched}
  <Waiting />
{:then parts}
  <Frame {working} {...parts} />
{:catch error}
  <Waiting trouble={error.message} />
{/await}
