<!-- @component A wing, spread to the right of a body that faces downwards. -->
<script lang="ts">
  const id = $props.id();
  const SKIN = 'M30-2 88-14 142 34Q206 22 236-44 196-44 196-116 158-92 126-148 106-104 66-120 62-88 30-78Z';
  const FINGERS = 'M142 34Q206 22 236-44M142 34Q190-30 196-116M142 34Q146-60 126-148M88-14Q84-70 66-120';
  const ARM = 'M30 2Q62 0 88-14 108 18 142 34';
</script>

<radialGradient {id} gradientUnits="userSpaceOnUse" cx="130" cy="24" r="175">
  <stop offset=".1" stop-color="#7d1638" />
  <stop offset=".55" stop-color="#e04338" />
  <stop offset=".95" stop-color="#ffab52" />
</radialGradient>
<g stroke="#10221c" stroke-linejoin="round" stroke-linecap="round" fill="none">
  <path d={SKIN} fill="#140a28" opacity=".35" stroke="none" transform="translate(-4 16)" />
  <path d={SKIN} fill="url(#{id})" stroke-width="3" />
  <path
    d="M142 34Q190-30 196-116 186-108 178-109 178-40 142 34M142 34Q146-60 126-148 120-132 113-126 136-50 142 34M142 34Q206 22 236-44L218-48Q198 8 142 34M88-14Q84-70 66-120L58-98Q76-60 76-10"
    fill="#5c0f30"
    opacity=".3"
    stroke="none"
  />
  <path
    d="M160 12q30-22 44-62m-22 36 22-6M150-8q12-50 6-100m0 56 12-20M122 6q-8-60-22-108m12 52 10-22M62-14q-2-30-14-62"
    stroke="#ffd08a"
    stroke-opacity=".45"
    stroke-width="1.5"
  />
  <path d={FINGERS} stroke-width="9" />
  <path d={ARM} stroke-width="21" />
  <path d={FINGERS} stroke="#22a65e" stroke-width="4.5" />
  <path d={ARM} stroke="#178a51" stroke-width="15.5" />
  <path d={ARM} stroke="#62d27a" stroke-width="4" transform="translate(0 -3)" />
  <path
    d="M135 39q2 18-8 28 22-6 22-29ZM232-42l13-17-4 20ZM192-114l5-20 4 20ZM122-145l-1-20 10 17Z"
    fill="#ffeec2"
    stroke-width="2"
  />
</g>
