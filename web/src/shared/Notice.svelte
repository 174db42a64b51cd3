<script lang="ts">
  import Icon from './Icon.svelte';
  import { notice } from './notices.svelte';
</script>

{#if notice.text}
  <div class="notice">
    <p role="alert">{notice.text}</p>
    <button class="bare" aria-label="Dismiss" onclick={() => (notice.text = '')}>
      <Icon name="close" />
    </button>
  </div>
{/if}

<style>
  .notice {
    position: fixed;
    z-index: 20;
    top: 0.5rem;
    right: 0.5rem;
    left: 0.5rem;
    display: flex;
    align-items: center;
    width: fit-content;
    max-width: min(36rem, 100vw - 1rem);
    margin: auto;
    padding-left: 1rem;
    border: 2px solid #fff;
    border-radius: 1rem;
    background: #8f1d2c;
    box-shadow: 0 6px 20px #0007;
    color: #fff;
  }

  p {
    padding: 0.5rem 0;
    overflow-wrap: anywhere;
  }

  p::first-letter {
    text-transform: uppercase;
  }

  button {
    display: grid;
    flex: none;
    place-content: center;
  }
</style>
