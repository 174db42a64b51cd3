<!-- The tower's masonry, which never changes. The windows and digits lie over the holes left for them. -->
<script lang="ts" module>
  import { times } from '../../../shared/maths';

  const SHAFT = 'M66 96H234L240 470Q243 530 266 572H34Q57 530 60 470Z';
  const COURSE = 17;

  /** Joints crowd together towards the edges, as on a round wall. */
  const joint = (row: number, i: number) => 150 + 104 * Math.sin((i - 5 + (row % 2) / 2) * 0.3);
  const stones = times(29 * 10, (n) => {
    const [row, i] = [Math.floor(n / 10), n % 10];
    const [left, right] = [joint(row, i), joint(row, i + 1)];
    const sag = (x: number) => 90 + row * COURSE + ((x - 150) / 40) ** 2 * (row / 14 - 1) * -0.8;
    const d = `M${left.toFixed(1)} ${sag(left).toFixed(1)}L${right.toFixed(1)} ${sag(right).toFixed(1)}v${COURSE}L${left.toFixed(1)} ${(sag(left) + COURSE).toFixed(1)}Z`;
    return { d, tint: (n * n * 7 + row * 3 + (n >> 2)) % 5 };
  });
  const TINTS = ['#fff1', '#0000', '#0003', '#8fa0ff12', '#0001'];
  const masonry = TINTS.map((_, tint) =>
    stones.flatMap((stone) => (stone.tint === tint ? stone.d : [])).join(''),
  );
</script>

<script lang="ts">
  const id = $props.id();
  const paint = (name: string) => `url(#${id}-${name})`;
</script>

{#snippet slit(x: number, y: number)}
  <circle cx={x} cy={y + 6} r="15" fill={paint('ember')} />
  <path d="M{x - 2.5} {y + 14}v-11q2.5-7 5 0v11Z" fill="#ffb347" stroke="#0b0812" />
{/snippet}

{#snippet turret(x: number, y: number, height: number)}
  <g transform="translate({x} {y})">
    <path
      d="M-15 0H15V{height}l-4 8l2 4L17 {height + 44}L-11 {height + 12}l1-4l-5-8Z"
      fill={paint('stone')}
    />
    <path
      d={times(height / 12, (i) => `M-15 ${12 * i + 10}q15 4 30 0m-${i % 2 ? 9 : 20} 2v-11`).join('')}
      fill="none"
      opacity=".5"
    />
    <path d="M-18 {height - 2}h36v6h-36Z" fill={paint('trim')} />
    <path d="M-21 2Q-6 -24 0 -66Q6 -24 21 2Q0 8 -21 2Z" fill={paint('slate')} />
    <path d="M-14 -11Q0 -6 14 -11M-9 -23Q0 -19 9 -23M-5 -36Q0 -33 5 -36" fill="none" opacity=".6" />
    <path d="M0 -76l3 7l-3 6l-3-6Z" fill={paint('gilt')} stroke-width=".7" />
    {@render slit(0, 20)}
  </g>
{/snippet}

{#snippet half()}
  <path d="M62 388L44 410V470L30 492V540L14 580H70Z" fill={paint('stone')} />
  <path d="M62 388L41 408v6L62 400ZM46 468L27 490v6L50 478Z" fill={paint('trim')} />
  <path
    d="M44 432H60M44 452H60M30 512H56M30 532H52M24 554H46M46 496V512M40 532V554"
    fill="none"
    opacity=".5"
  />
  {@render turret(49, 262, 60)}
  {@render turret(53, 92, 60)}
{/snippet}

{#snippet ornament()}
  <!-- A dragon's wing spreads from each side of the digits. -->
  <path
    d="M104 106Q92 96 66 100Q76 108 70 120Q82 120 80 134Q92 132 92 148Q98 144 104 150Z"
    fill={paint('slate')}
  />
  <path d="M103 110L72 119M103 112L81 133M103 114L92 146" fill="none" opacity=".7" />
  <path d="M104 106Q92 96 66 100" fill="none" stroke="#d9a441" stroke-width="2" />
  <path d="M75 176h7V560h-7Z" fill={paint('trim')} />
  {#each [170, 296, 426, 552] as y (y)}
    <path d="M72 {y}h13v9h-13Z" fill={paint('gilt')} />
  {/each}
  <path d="M0 600L6 574L22 562L34 570L50 556L72 574L92 570L112 584L150 580V600Z" fill={paint('rock')} />
  <path d="M22 562L26 584L14 600M50 556L54 580L76 598M54 580L40 596M92 570L96 590" fill="none" opacity=".7" />
  <path
    d="M7 575L22 563L25 582ZM35 571L50 557L53 579ZM74 575L92 571L95 588Z"
    fill="#aab4ff"
    opacity=".16"
    stroke="none"
  />
{/snippet}

<svg viewBox="0 0 300 600" aria-hidden="true" stroke="#0b0812" stroke-width="1.2" stroke-linejoin="round">
  <linearGradient id="{id}-stone">
    <stop stop-color="#8d93c9" />
    <stop offset=".07" stop-color="#565478" />
    <stop offset=".35" stop-color="#3b3653" />
    <stop offset=".85" stop-color="#1b1629" />
    <stop offset="1" stop-color="#5b2c3a" />
  </linearGradient>
  <linearGradient id="{id}-trim">
    <stop stop-color="#a3a6d4" />
    <stop offset=".3" stop-color="#5f5a82" />
    <stop offset="1" stop-color="#2b2440" />
  </linearGradient>
  <linearGradient id="{id}-slate">
    <stop stop-color="#b8486a" />
    <stop offset=".45" stop-color="#5f1a3d" />
    <stop offset="1" stop-color="#260c22" />
  </linearGradient>
  <linearGradient id="{id}-gilt" x2="1" y2="1">
    <stop stop-color="#ffe79a" />
    <stop offset=".5" stop-color="#c48a2a" />
    <stop offset="1" stop-color="#6b4014" />
  </linearGradient>
  <linearGradient id="{id}-rock" x2="0" y2="1">
    <stop stop-color="#3d3856" />
    <stop offset="1" stop-color="#120e1c" />
  </linearGradient>
  <linearGradient id="{id}-eaves" x2="0" y2="1">
    <stop stop-opacity=".75" />
    <stop offset=".12" stop-opacity="0" />
    <stop offset=".8" stop-opacity="0" />
    <stop offset="1" stop-opacity=".5" />
  </linearGradient>
  <radialGradient id="{id}-ember">
    <stop stop-color="#ff8a2a" stop-opacity=".6" />
    <stop offset="1" stop-color="#ff8a2a" stop-opacity="0" />
  </radialGradient>
  <clipPath id="{id}-shaft"><path d={SHAFT} /></clipPath>

  <path d="M108 60Q140 42 150 6Q160 42 192 60Z" fill={paint('slate')} />
  <path d="M150 14V1q10-1 16 3t18 1q-6 8-17 6t-17 3Z" fill="#e0333c" stroke-width=".8" />

  {@render half()}
  <g transform="matrix(-1 0 0 1 300 0)">{@render half()}</g>

  <path d={SHAFT} fill={paint('stone')} />
  <g clip-path={paint('shaft')} stroke-opacity=".55" stroke-width="1">
    {#each masonry as d, i (i)}<path {d} fill={TINTS[i]} />{/each}
  </g>
  <path d={SHAFT} fill={paint('eaves')} />

  <path
    d="M58 86V50l6-12l8 9v13l9-2V42l11-14l11 11v16l11-1V36l12-14l11 13v18h26V35l11-13l12 14v18l11 1V39l11-11l11 14v16l9 2V47l8-9l6 12V86l-8 14H66Z"
    fill={paint('stone')}
  />
  <path d="M58 68Q150 56 242 68M92 64V44M126 62V38M174 62V38M208 64V44" fill="none" opacity=".5" />
  <path d="M55 76Q150 62 245 76v7Q150 69 55 83Z" fill={paint('trim')} />
  {#each times(11, (i) => 150 + 92 * Math.sin((i - 5) * 0.23)) as x (x)}
    <path d="M{x - 4.5} {93 + ((x - 150) / 34) ** 2}v-8q4.5-9 9 0v8Z" fill="#0b0812" stroke="none" />
  {/each}
  <circle cx="150" cy="48" r="22" fill={paint('ember')} stroke="none" />

  {@render ornament()}
  <g transform="matrix(-1 0 0 1 300 0)">{@render ornament()}</g>

  <path d="M101 102H138L150 92L162 102H199V167H101Z" fill={paint('gilt')} />
  <path d="M150 95l4 5l-4 5l-4-5Z" fill="#e0333c" stroke-width=".7" />
  <path d="M83 168H217V566H83Z" fill="#0b0812" />
  {#each [173, 303, 433] as y (y)}
    <rect x="86" y={y - 2} width="128" height="128" rx="6" fill={paint('gilt')} opacity=".7" />
  {/each}
  <path d="M78 564H222v9H78ZM68 573H232v9H68ZM56 582H244v10H56Z" fill={paint('trim')} />
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
  }

  circle {
    stroke: none;
  }
</style>
