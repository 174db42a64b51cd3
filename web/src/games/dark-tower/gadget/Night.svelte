<!-- The land behind the tower. -->
<script lang="ts">
  import { times } from '../../../shared/maths';
  import { disc } from '../tower/art/glass';

  const id = $props.id();
  const stars = times(110, (i) =>
    disc((i * i * 37 + i * 211) % 1600, (i * i * 19 + i * 53) % 560, 0.8 + (i % 3) * 0.6),
  );
  const firs = times(54, (i) => {
    const [x, tall] = [i * 31 - 20, 46 + ((i * i * 7) % 44)];
    return `M${x - 22} 900V790l12-${tall / 2}h-6l16-${tall}l16 ${tall}h-6l12 ${tall / 2}V900Z`;
  });
</script>

<svg viewBox="0 0 1600 900" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
  <linearGradient id="{id}-sky" x2="0" y2="1">
    <stop stop-color="#0e0916" />
    <stop offset=".35" stop-color="#221c52" />
    <stop offset=".6" stop-color="#5a2a62" />
    <stop offset=".76" stop-color="#c2564a" />
  </linearGradient>
  <radialGradient id="{id}-moon">
    <stop offset=".33" stop-color="#c9cfff" stop-opacity=".45" />
    <stop offset="1" stop-color="#8f8cff" stop-opacity="0" />
  </radialGradient>
  <linearGradient id="{id}-ground" x2="0" y2="1">
    <stop stop-color="#171230" />
    <stop offset="1" stop-color="#0e0916" />
  </linearGradient>
  <path d="M0 0H1600V900H0Z" fill="url(#{id}-sky)" />
  <path d={stars.join('')} fill="#e6e4ff" opacity=".75" />
  <circle cx="640" cy="170" r="210" fill="url(#{id}-moon)" />
  <circle cx="640" cy="170" r="72" fill="#f1edd8" />
  <path d={disc(616, 146, 13) + disc(660, 196, 17) + disc(606, 196, 7) + disc(668, 140, 8)} fill="#d5cfbd" />
  <path
    d="M380 232q90-34 200-12t190 4q-80 26-190 16t-200-8ZM880 330q120-40 230-16t240 6q-110 28-240 16t-230-6ZM40 380q140-36 260-12t260 8q-140 24-270 12t-250-8Z"
    fill="#2c2358"
    opacity=".85"
  />
  <path
    d="M0 640l130-130l70 60l120-120l150 160l90-70l90 70l150 20l150-110l60 50l110-130l140 150l90-60l120 90l130-110V900H0Z"
    fill="#3a2658"
  />
  <path
    d="M320 450l-20 90l40 30l-30 80L200 570ZM1120 440l-14 100l30 30l-40 70L1010 570ZM950 520l-16 70l-60 50l-74-10Z"
    fill="#54356f"
  />
  <path d="M0 720q200-110 420-40t400-10t380 0t400-10V900H0Z" fill="#251b45" />
  <path d="M0 745H1600V900H0Z{firs.join('')}" fill="url(#{id}-ground)" />
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    will-change: transform;
  }
</style>
