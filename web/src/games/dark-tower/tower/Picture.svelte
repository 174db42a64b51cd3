<script lang="ts">
  import { image } from './art';
  import type { PictureName } from './cue';

  const { name, label }: { name: PictureName; label?: string } = $props();
</script>

<svg viewBox="0 0 100 100" role={label && 'img'} aria-label={label} aria-hidden={!label} data-picture={name}>
  <image href={image(name)} width="100" height="100" />
</svg>

<style>
  svg {
    width: 100%;
    aspect-ratio: 1;
    border-radius: 4%;
  }
</style>
