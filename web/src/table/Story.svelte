<script lang="ts">
  import type { Line } from './lines.svelte';

  const { lines, names, colours }: { lines: Line[]; names: string[]; colours: string[] } = $props();

  /** The colour of the first player that a line names, to make turns easy to tell apart. */
  function colourOf(text: string): string | undefined {
    const places = names.map((name) => text.indexOf(name));
    return colours[places.indexOf(Math.min(...places.filter((place) => place >= 0)))];
  }
</script>

<!-- A reversed column stays scrolled to its end by itself. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div class="story" role="log" aria-label="The story so far" tabindex="0">
  <div>
    {#each lines as { number, text } (number)}<p style:border-color={colourOf(text)}>{text}</p>{/each}
  </div>
</div>

<style>
  .story {
    display: flex;
    flex: 0 1 1.6rem;
    flex-direction: column-reverse;
    min-height: 1.6rem;
    padding: 0 0.5rem 0 0;
    overflow-y: auto;
    border-bottom: 1px solid var(--line);
    background: var(--well);
    color: var(--soft-ink);
    font-size: 0.85rem;
    line-height: 1.25;
    scrollbar-width: thin;
    scrollbar-color: var(--line) transparent;
    contain: strict;
  }

  /* Older lines fade out at the top. */
  .story::after {
    position: sticky;
    top: 0;
    flex: 0 0 1rem;
    margin-bottom: auto;
    background: linear-gradient(var(--well) 15%, transparent);
    content: '';
  }

  .story:focus-visible {
    outline: 3px solid var(--ink);
    outline-offset: -3px;
    box-shadow: none;
  }

  .story > div:not(:has(p))::before {
    display: block;
    padding: 0.22rem 0.75rem;
    content: 'The story starts here…';
  }

  p {
    padding: 0.22rem 0 0.22rem 0.5rem;
    border-left: 0.25rem solid transparent;
    overflow-wrap: anywhere;
  }

  p:last-child {
    color: var(--ink);
    font-weight: 750;
  }

  @media (orientation: portrait) {
    .story {
      flex-basis: clamp(2.7rem, (100dvh - 100vw - 14rem) / 3.4, 6rem);
      height: clamp(2.7rem, (100dvh - 100vw - 14rem) / 3.4, 6rem);
    }
  }

  /* There is room for the latest sentence only. */
  @media (orientation: portrait) and (max-height: 699px) {
    .story {
      flex-basis: 2.25rem;
      height: 2.25rem;
      font-size: 0.8rem;
      line-height: 1.15;
    }

    .story::after {
      display: none;
    }

    p {
      align-content: center;
      min-height: calc(2.25rem - 1px);
      padding-block: 0.1rem;
    }
  }

  @media (orientation: landscape) {
    .story {
      flex-grow: 1;
    }
  }

  @media (min-width: 700px) and (min-height: 600px) {
    .story {
      font-size: 0.95rem;
    }
  }
</style>
