<script lang="ts">
  import { colour } from './colours';

  const { seat, mark }: { seat: number | null; mark?: string } = $props();
</script>

<svg viewBox="0 0 40 40">
  <circle cx="20" cy="21.5" r="18" fill="#0005" />
  <circle
    cx="20"
    cy="19.5"
    r="17.5"
    fill={seat === null ? '#33202a' : colour(seat)}
    stroke="#fff"
    stroke-width="2"
  />
  <circle cx="20" cy="19.5" r="13.5" fill="none" stroke="#fff6" stroke-dasharray="3 2.3" />
  <text x="20" y="26.5">{seat === null ? mark : seat + 1}</text>
</svg>

<style>
  text {
    fill: #fff;
    font: 20px var(--display);
    text-anchor: middle;
  }
</style>
