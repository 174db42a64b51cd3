<!-- @component What a choice on the map is: a walk, a flight, a stay or a place for the dragon. -->
<script lang="ts">
  import Sign from '../art/Sign.svelte';

  /** `built` says that the space has a building, which the marker leaves in view. */
  const { action, built }: { action: string; built: boolean } = $props();

  const [verb] = $derived(action.split(':'));
</script>

{#if verb === 'stay'}
  <b class="stay">Stay</b>
{:else if verb === 'fly'}
  <b class={['aloft', { built }]}><Sign name="pegasus" /></b>
{:else if verb === 'dragon'}
  <b class={['aloft roost', { built }]}><Sign name="flame" /></b>
{:else}
  <b class={['walk', { built }]}><Sign name="boot" /></b>
{/if}

<style>
  b {
    display: flex;
    padding: 0.1em;
    border: 2px solid #fff;
    border-radius: 1em;
    background: var(--accent);
    box-shadow:
      0 0 0 1.5px #1a1020,
      0 2px 4px 1px #0008;
  }

  .walk {
    font-size: 0.4em;
    animation: beckon 0.9s ease-in-out infinite alternate;
  }

  .aloft {
    border-width: 1.5px;
    background: #2f7fdb;
    font-size: 0.29em;
  }

  .roost {
    background: #520c30;
  }

  .built {
    translate: 45% -45%;
  }

  .stay {
    padding: 0 0.5em;
    color: var(--on-accent);
    font: max(11px, 0.3em) / 1.25 var(--display);
    translate: 0 1.7em;
  }

  @keyframes beckon {
    to {
      transform: scale(1.14);
    }
  }
</style>
