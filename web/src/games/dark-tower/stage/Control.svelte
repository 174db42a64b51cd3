<!-- @component A choice's button that shows pictures and figures, and is read out as the choice's label. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Act from '../../../shared/Act.svelte';
  import type { Props } from '../types';

  const { children: face, ...rest }: Props & { action: string; class?: string; children: Snippet } = $props();
</script>

<Act {...rest} aria-label={undefined}>
  {#snippet children({ label })}
    <span class="unseen">{label}</span>
    <span style:display="contents" aria-hidden="true">{@render face()}</span>
  {/snippet}
</Act>
