<script lang="ts">
  import Art from './art/Art.svelte';
  import { ARMS } from './art/crests';
  import Keep from './art/Keep.svelte';
  import Night from './art/Night.svelte';
  import { dragon, knight } from './art/pieces';
</script>

<div>
  <Night />
  <svg viewBox="0 0 400 300" preserveAspectRatio="xMidYMax" aria-hidden="true">
    <circle cx="200" cy="118" r="112" fill="#ffd98a" opacity=".12" />
    <circle cx="200" cy="118" r="92" fill="#ffe6ae" />
    <path d="M130 96a12 12 0 1 0 .1 0M262 70a8 8 0 1 0 .1 0M268 128a13 13 0 1 0 .1 0" fill="#f3c888" />
    <Keep x={200} y={284} height={268} />
    <Art work={knight(ARMS[1])} x={108} y={226} size={74} />
    <Art work={knight(ARMS[0])} x={52} y={238} size={98} />
    <Art work={dragon} x={330} y={222} size={124} />
  </svg>
</div>

<style>
  div,
  svg {
    position: relative;
    width: 100%;
    height: 100%;
  }
</style>
