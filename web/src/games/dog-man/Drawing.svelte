<!-- @component Art that fills its box: by default, the square from -50 to 50. -->
<script lang="ts">
  import type { Art } from './art/ink';
  import { print } from './art/press';

  const { art, box = '-50 -50 100 100', crop }: { art: Art; box?: string; crop?: boolean } = $props();
</script>

<svg
  viewBox={box}
  preserveAspectRatio={crop ? 'xMidYMid slice' : undefined}
  style:overflow={crop ? 'hidden' : 'visible'}
  aria-hidden="true"
  {@attach print(art)}
></svg>

<style>
  svg {
    width: 100%;
    height: 100%;
  }
</style>
