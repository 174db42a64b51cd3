<!-- @component An explorer standing on 0, 0, about 75 tall, with any loot held overhead. Each has its own hat. -->
<script lang="ts">
  import type { Loot } from '../types';
  import Item from './Item.svelte';
  import { EXPLORERS, INK } from './palette';

  interface Props {
    seat: number;
    carrying?: Loot | null;
    startled?: boolean;
  }

  const { seat, carrying = null, startled = false }: Props = $props();
  const { coat, shade, skin, hair } = $derived(EXPLORERS[seat]);
  const raised = $derived(carrying !== null || startled);
  const arms = $derived(
    raised ? 'M-9-27Q-27-36-17-64M9-27Q27-36 17-64' : 'M-9-27Q-17-25-17-17M9-27Q17-26 20-23',
  );
</script>

<g stroke={INK} stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
  <ellipse cy="3" rx="21" ry="9" fill="#0006" stroke="none" />
  <path d="M-17-2v3a17 7 0 0 0 34 0v-3" fill={shade} />
  <ellipse cy="-2" rx="17" ry="7" fill={coat} />
  <rect x="-15" y="-32" width="30" height="16" rx="6" fill="#8a5128" />
  <path d="M-8-13v7q-5 1-4 5H-1v-12M8-13v7q5 1 4 5H1v-12" fill="#5c331c" />
  <path d={arms} fill="none" stroke-width="9" />
  <path d={arms} fill="none" stroke={shade} stroke-width="5" />
  <path d="M-9-32H9L13-11Q0-7-13-11Z" fill={coat} />
  <path d="M4-31H8L12-12 5-10Z" fill={shade} stroke="none" />
  <path d="M-11-18H11" stroke="#4a2814" stroke-width="3.5" />
  <rect x="-2.5" y="-20.5" width="5" height="5" rx="1" fill="#ffe27a" stroke-width="1" />
  {#if !raised}
    <circle cx="22" cy="-13" r="14" fill="#ffd75e" opacity=".3" stroke="none" />
    <path d="M18-18h8l1 11H17Z" fill="#fff1a8" stroke-width="1.6" />
    <path d="M18-18l4-4 4 4Z" fill="#8a5128" stroke-width="1.6" />
    <circle cx="-17" cy="-16" r="3.4" fill={skin} stroke-width="1.6" />
    <circle cx="21" cy="-23" r="3.4" fill={skin} stroke-width="1.6" />
  {/if}

  {#if seat === 0}
    <circle cx="-14" cy="-41" r="6" fill={hair} /><circle cx="14" cy="-41" r="6" fill={hair} />
  {:else if seat === 2}
    <path d="M-14-50Q-21-36-17-27L-9-31H9L17-27Q21-36 14-50Z" fill={hair} />
  {:else if seat === 3}
    <path d="M-14-44q-6 7-3 15l5-1V-42M14-44q6 7 3 15l-5-1V-42" fill={hair} />
  {/if}
  <ellipse cy="-43" rx="14.5" ry="13.5" fill={skin} />
  <g stroke="none">
    <path
      d="M-12-37a3 2 0 1 0 0-.1M6-37a3 2 0 1 0 0-.1"
      fill="#ff5a5a"
      opacity=".35"
      transform="translate(0 0)"
    />
    {#each [-5.5, 5.5] as x (x)}
      <ellipse cx={x} cy="-42" rx="3.6" ry={startled ? 5 : 4} fill="#fff" />
      <circle cx={x * 0.92} cy="-41.5" r={startled ? 1.5 : 2.4} fill={INK} />
    {/each}
  </g>
  {#if startled}
    <ellipse cy="-34" rx="2.6" ry="2.8" fill={INK} stroke="none" />
  {:else}
    <path
      d={carrying ? 'M-4-36q4 7 8 0Z' : 'M-3.5-35.5q3.5 3 7 0'}
      fill={carrying ? '#fff' : 'none'}
      stroke-width="1.5"
    />
  {/if}

  {#if seat === 0}
    <path d="M-22-48Q0-57 22-48 12-45 0-48-12-45-22-48Z" fill={shade} />
    <path d="M-15-51C-16-71 16-71 15-51Q0-55-15-51Z" fill={coat} />
    <circle cy="-58" r="4.5" fill="#fffbe0" />
  {:else if seat === 1}
    <path d="M-14-49l-3 8 6-4 3-4M14-49l3 8-6-4-3-4" fill={hair} stroke-width="1.5" />
    <path d="M5-57Q9-74 25-76 24-61 8-54Z" fill="#ff5a48" />
    <path d="M-20-48Q-10-58-3-68 10-64 18-49Z" fill={coat} />
    <path d="M-22-47Q-2-56 17-56L19-47Q0-51-22-47Z" fill={shade} />
  {:else if seat === 2}
    <path d="M-13-53Q-8-70 2-76 13-78 19-68 11-71 9-67L14-53Z" fill={coat} />
    <path d="M-23-49Q0-62 23-49 0-46-23-49Z" fill={shade} />
    <path
      d="M0-68l1.5 3.5 3.5 .5-2.7 2.4 .8 3.6-3.1-2-3.1 2 .8-3.6-2.7-2.4 3.5-.5Z"
      fill="#ffe27a"
      stroke="none"
    />
  {:else}
    <path d="M-12-53Q-27-55-23-72-19-61-9-61M12-53Q27-55 23-72 19-61 9-61" fill="#fff3d6" />
    <path d="M-15-50C-15-70 15-70 15-50Z" fill={shade} />
    <path d="M-16-53Q0-57 16-53v5Q0-52-16-48ZM-2-64h4v9h-4Z" fill={coat} stroke-width="1.6" />
  {/if}

  {#if carrying}
    <circle cy="-81" r="27" fill="#fff3b0" opacity=".25" stroke="none" />
    <g transform="translate(0 -81)scale(.95)" stroke="none"><Item item={carrying} /></g>
  {/if}
  {#if raised}
    <circle cx="-16" cy="-67" r="3.8" fill={skin} stroke-width="1.6" />
    <circle cx="16" cy="-67" r="3.8" fill={skin} stroke-width="1.6" />
  {/if}
</g>
