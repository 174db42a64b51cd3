<!-- @component A button that reads a text file from this device. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { notify } from './notices.svelte';

  interface Props {
    accept: string;
    onpick: (text: string, name: string) => unknown;
    children: Snippet;
  }

  const { accept, onpick, children }: Props = $props();
  const LARGEST = 8_000_000;
  let input: HTMLInputElement;

  async function read() {
    const file = input.files?.[0];
    if (!file) return;
    // So that the same file can be picked again once it is mended.
    input.value = '';
    try {
      if (file.size > LARGEST) throw new Error(`${file.name} is too big: the limit is ${LARGEST / 1e6} MB.`);
      await onpick(await file.text(), file.name);
    } catch (trouble) {
      notify(trouble);
    }
  }
</script>

<button type="button" class="button" onclick={() => input.click()}>{@render children()}</button>
<input type="file" hidden {accept} bind:this={input} onchange={read} />
