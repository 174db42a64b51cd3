<!-- @component A backdrop for pictures: the cave seen from inside, 400 by 300, glowing in the middle. -->
<script lang="ts">
  import Crystals from './Crystals.svelte';

  const id = $props.id();
</script>

<radialGradient {id} cy=".58" r=".7">
  <stop stop-color="#2fd0c0" />
  <stop offset=".4" stop-color="#17679a" />
  <stop offset="1" stop-color="#1d1244" />
</radialGradient>
<path d="M0 0H400V300H0Z" fill="url(#{id})" />
<path
  d="M0 0H400V250L378 190 368 215 352 120 338 150 322 60 306 104 290 40 262 30 250 64 236 24 160 22 146 58 130 32 104 42 92 108 76 62 60 146 46 112 30 212 18 184 0 250Z"
  fill="#2a1d5c"
  opacity=".75"
/>
<path
  d="M0 0H400V150L388 84 376 118 360 44 346 78 330 20 286 10 276 36 262 6 124 6 112 40 100 12 66 20 54 84 40 46 24 128 12 80 0 150Z"
  fill="#150d33"
/>
<path
  d="M0 236 50 224 130 232 210 224 300 232 360 222 400 230V300H0Z"
  fill="#54427c"
  stroke="#b394b8"
  stroke-width="2"
/>
<path d="M0 272 70 280 170 274 290 284 400 270V300H0Z" fill="#150d33" />
<g transform="translate(16 238)scale(.8)"><Crystals hue={285} /></g>
<g transform="translate(386 234)scale(-.9 .9)"><Crystals hue={165} /></g>
