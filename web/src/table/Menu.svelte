<script lang="ts">
  import Dialog from '../shared/Dialog.svelte';
  import Icon from '../shared/Icon.svelte';
  import Preferences from '../shared/Preferences.svelte';
  import Switch from '../shared/Switch.svelte';
  import { download } from './download';
  import type { Sitting } from './sitting.svelte';

  const { sitting, onclose }: { sitting: Sitting; onclose: () => void } = $props();
</script>

<Dialog title="Settings" {onclose}>
  <Preferences {onclose} />
  {#if sitting.room.host}
    <Switch
      label="Allow hints"
      bind:on={() => sitting.room.hints, (on) => sitting.send({ type: 'hints', on })}
    />
  {/if}
  {#if sitting.room.can_download || sitting.latest.result}
    <button class="button" onclick={() => download(sitting)}>
      <Icon name="download" />Download this game
    </button>
  {/if}
  <details>
    <summary>The story so far</summary>
    {#each sitting.story.all as { number, text } (number)}<p>{text}</p>{/each}
  </details>
</Dialog>

<style>
  p {
    padding: 0.2rem 0;
  }
</style>
