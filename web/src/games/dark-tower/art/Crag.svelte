<!-- @component The tower's setting, filling a box: a rock to stand on, and a moon to show up its dark stone. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="setting">
  <svg viewBox="0 0 300 600" preserveAspectRatio="xMidYMax" aria-hidden="true">
    <g fill="#ffd98a" opacity=".09">
      <circle cx="150" cy="180" r="215" /><circle cx="150" cy="180" r="188" />
    </g>
    <circle cx="150" cy="180" r="162" fill="#ffe6ae" />
    <path d="M12 176a13 13 0 1 0 .1 0M284 208a10 10 0 1 0 .1 0" fill="#f3c888" />
    <path
      d="M-4 586H304l16 30l30 14l18 62l44 36l46 130l60 70l30 600H-250l30-600l66-80l34-100l46-34l22-76l40-18Z"
      fill="#1c1234"
    />
    <path
      d="M-4 586H96L70 650L20 690L4 790l-70 80l-40 190l-114-132l66-80l34-100l46-34l22-76l40-18Z"
      fill="#33264f"
    />
    <path d="M304 586l16 30l30 14l18 62l44 36l46 130l-90-90l-30-90l-70-50Z" fill="#130a26" />
  </svg>
  {@render children()}
</div>

<style>
  .setting {
    position: relative;
    height: 100%;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
  }
</style>
