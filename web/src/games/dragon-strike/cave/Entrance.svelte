<!-- @component The way out: a rock arch full of daylight, behind a patch of grass centred on 0, 0. -->
<script lang="ts">
  import { INK } from '../art/palette';

  const id = $props.id();
</script>

<linearGradient {id} x2="0" y2="1">
  <stop stop-color="#58c2ff" />
  <stop offset=".8" stop-color="#fff6c9" />
</linearGradient>
<g stroke={INK} stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
  <path d="M-76 10-74-42-56-82-22-104 16-102 46-80 60-44 60 4Z" fill="#6a5690" />
  <path d="M-74-42-56-82-22-104 16-102 46-80 22-88-20-90-50-70Z" fill="#9682b8" stroke="none" />
  <path d="M-56 6C-62-108 48-108 44 6Z" fill="url(#{id})" />
  <g stroke="none">
    <circle cx="10" cy="-48" r="19" fill="#fff" opacity=".45" />
    <circle cx="10" cy="-48" r="11" fill="#fff3a0" />
    <path d="M-38-44a6 6 0 0 1 6-8 8 8 0 0 1 15 1 4 4 0 0 1 1 7Z" fill="#fff" />
    <path d="M-53-18Q-30-40-6-22 18-36 42-22V4H-54Z" fill="#7fcf7a" />
  </g>
  <path
    d="M-74-42l21 6M-56-82l18 20M-22-104l5 27M16-102l-5 26M46-80 29-62M60-44l-19 7"
    fill="none"
    stroke-width="2"
  />
  <path d="M-64 6v8a60 40 0 0 0 120 0V6" fill="#5c3a24" />
  <path d="M-64 6Q-62-16-4-16T56 6A60 40 0 0 1-64 6Z" fill="#6cc74d" />
  <ellipse cx="-4" cy="6" rx="44" ry="22" fill="#b4ea78" stroke="none" />
  <path d="M-52 22l-2-8m5 9 2-8M38 26l-1-8m4 7 4-7M-12 40l-2-7m6 7 2-7" stroke="#2f8a2c" stroke-width="2" />
  <path d="M-34 33h0M20 36h0M47 12h0" stroke="#fff" stroke-width="5" />
  <path
    d="M-46-74q-8 20-2 40M-34-86q3 14-3 26M34-76q8 16 4 30"
    fill="none"
    stroke="#4fb849"
    stroke-width="7"
    stroke-dasharray="1 8"
  />
</g>
