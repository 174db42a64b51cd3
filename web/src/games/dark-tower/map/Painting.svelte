<!-- @component The land, painted with enough pixels to be zoomed in on this screen. -->
<script lang="ts">
  import { clamp } from '../../../shared/camera';
  import { MIDDLE, RADIUS, type Region } from './land';
  import { paint } from './paint';

  const { regions }: { regions: Region[] } = $props();
  const pixels = clamp(Math.round(1.8 * devicePixelRatio * Math.min(innerWidth, innerHeight)), 1200, 2400);
</script>

<canvas
  style:margin="{MIDDLE - RADIUS}px"
  style:width="{2 * RADIUS}px"
  {@attach (canvas) => paint(canvas, regions, pixels)}
></canvas>

<style>
  canvas {
    position: absolute;
    border-radius: 50%;
  }
</style>
