<script lang="ts">
  import Dialog from '../shared/Dialog.svelte';
  import Icon from '../shared/Icon.svelte';
  import Segments from '../shared/Segments.svelte';
  import { PACES, settings } from '../shared/settings.svelte';
  import { canSpeak, stopSpeaking } from '../shared/speech';
  import Switch from '../shared/Switch.svelte';
  import { download } from './download';
  import type { Sitting } from './sitting.svelte';

  const { sitting, onclose }: { sitting: Sitting; onclose: () => void } = $props();
  const paces = (Object.keys(PACES) as (keyof typeof PACES)[]).map((value) => ({
    value,
    label: value[0].toUpperCase() + value.slice(1),
  }));

  function readAloud(on: boolean) {
    settings.readAloud = on;
    if (!on) stopSpeaking();
  }
</script>

<Dialog title="Settings" {onclose}>
  <Segments label="Pace" choices={paces} bind:value={settings.pace} />
  {#if canSpeak()}
    <Switch label="Read aloud" bind:on={() => settings.readAloud, readAloud} />
  {:else}
    <p>Reading aloud needs an English voice, and this device has none.</p>
  {/if}
  {#if sitting.room.host}
    <Switch
      label="Allow hints"
      bind:on={() => sitting.room.hints, (on) => sitting.send({ type: 'hints', on })}
    />
  {/if}
  {#if document.fullscreenEnabled}
    <button
      class="button"
      onclick={() =>
        (document.fullscreenElement
          ? document.exitFullscreen()
          : document.documentElement.requestFullscreen()
        ).then(onclose)}
    >
      <Icon name="screen" />Full screen
    </button>
  {/if}
  {#if sitting.room.can_download || sitting.latest.result}
    <button class="button" onclick={() => download(sitting)}>
      <Icon name="download" />Download this game
    </button>
  {/if}
  <details>
    <summary>The story so far</summary>
    {#each sitting.story as { number, text } (number)}<p>{text}</p>{/each}
  </details>
</Dialog>

<style>
  p {
    color: var(--soft-ink);
  }

  details p {
    padding: 0.2rem 0;
  }
</style>
