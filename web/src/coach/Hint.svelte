<!-- @component Asks the coach what to do, marks that action's control, and says why. -->
<script lang="ts">
  import Icon from '../shared/Icon.svelte';
  import type { Sitting } from '../table/sitting.svelte';

  const { sitting }: { sitting: Sitting } = $props();

  let thinking = $state(false);

  async function ask() {
    if (thinking) return;
    thinking = true;
    await sitting.hint();
    thinking = false;
  }
</script>

<button class="button" aria-label="Hint" title="Hint" aria-busy={thinking} onclick={ask}>
  <Icon name="bulb" />
</button>

<style>
  button {
    flex: none;
    padding: 0;
  }
</style>
