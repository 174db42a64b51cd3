<script lang="ts" module>
  const across = (y: number) => `M3.2 ${y}l2.6-2.400h12.400l2.6 2.400l-2.6 2.400h-12.400Z`;
  const down = (x: number, y: number) => `M${x} ${y}l2.4 2.600v10.400l-2.4 2.600l-2.4-2.600v-10.400Z`;
  const SEGMENTS = {
    a: across(2.4),
    b: down(21.6, 3.2),
    c: down(21.6, 20.4),
    d: across(36.8),
    e: down(2.4, 20.4),
    f: down(2.4, 3.2),
    g: across(19.6),
  };
  const LIT: Record<string, string> = {
    0: 'abcdef',
    1: 'bc',
    2: 'abdeg',
    3: 'abcdg',
    4: 'bcfg',
    5: 'acdfg',
    6: 'acdefg',
    7: 'abc',
    8: 'abcdefg',
    9: 'abcdfg',
    '-': 'g',
    C: 'adef',
    L: 'def',
    P: 'abefg',
  };

  const shape = (character: string) =>
    [...(LIT[character] ?? '')].map((segment) => SEGMENTS[segment as keyof typeof SEGMENTS]).join('');
</script>

<script lang="ts">
  const { digits, flashing = false }: { digits: string; flashing?: boolean } = $props();

  const pair = $derived([...digits.padStart(2).slice(-2)]);
  const place = (i: number) => `translate(${11 + 31 * i} 5) skewX(-6)`;
</script>

<div class="digits" aria-hidden="true" data-digits={digits} data-flashing={flashing || undefined}>
  <svg viewBox="0 0 73 49">
    {#each [0, 1] as i (i)}
      <path d={shape('8')} transform={place(i)} fill="#340a10" />
    {/each}
  </svg>
  <!-- New digits start their flash lit. -->
  {#key digits}
    <svg viewBox="0 0 73 49" class={{ flashing }} stroke="#ff2010" stroke-linejoin="round">
      {#each pair as character, i (i)}
        {#each [9, 6, 3] as glow (glow)}
          <path d={shape(character)} transform={place(i)} stroke-width={glow} opacity=".13" />
        {/each}
        <path d={shape(character)} transform={place(i)} fill="#ff5a40" stroke-width=".9" />
      {/each}
    </svg>
  {/key}
</div>

<style>
  .digits {
    position: relative;
    width: 100%;
    aspect-ratio: 73 / 49;
    border-radius: 6% / 9%;
    background: linear-gradient(160deg, #2a0d14, #0d0306 45%);
  }

  svg {
    position: absolute;
    inset: 0;
  }

  /* Once a second, and never fully dark, so it can be read at a glance. */
  .flashing {
    animation: flash 1s steps(1) infinite;
  }

  @keyframes flash {
    65% {
      opacity: 0.25;
    }
  }
</style>
