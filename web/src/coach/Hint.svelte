<!-- @component Asks the coach what to do. -->
<script lang="ts">
  import Icon from '../shared/Icon.svelte';
  import { notify } from '../shared/notices.svelte';
  import type { Choice } from '../table/look';

  interface Props {
    ask: () => Promise<{ action: string; reason: string }>;
    choices: Choice[];
    /** Marks the action's control, and says the words. */
    suggest: (action: string, words: string) => void;
  }

  const { ask, choices, suggest }: Props = $props();
  let thinking = $state(false);

  async function hint() {
    if (thinking) return;
    thinking = true;
    try {
      const { action, reason } = await ask();
      const choice = choices.find((one) => one.action === action);
      if (choice) suggest(action, `${choice.label}. ${reason}`);
    } catch (trouble) {
      notify(trouble);
    }
    thinking = false;
  }
</script>

<button class="button" aria-label="Hint" title="Hint" aria-busy={thinking} onclick={hint}>
  <Icon name="bulb" />
</button>

<style>
  button {
    flex: none;
    padding: 0;
  }
</style>
