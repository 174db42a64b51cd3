<!-- @component The dragon's head from above: the neck joins at 0, 0 and the snout ends at 0, 110. -->
<script lang="ts" module>
  export type Mood = 'asleep' | 'awake' | 'roaring';
</script>

<script lang="ts">
  const { mood }: { mood: Mood } = $props();
  const SKULL =
    'M0-24C18-25 37-15 43 4 49 20 44 35 35 46 28 55 25 62 26 72 32 82 31 97 21 105 14 110 6 111 0 111-6 111-14 110-21 105-31 97-32 82-26 72-25 62-28 55-35 46-44 35-49 20-43 4-37-15-18-25 0-24Z';
</script>

{#snippet behind()}
  <path d="M36-4 84-32Q74-8 96 2 74 12 82 36 58 30 36 42Z" fill="#f2603d" />
  <path d="M40 2 72-16Q68-2 78 5 64 12 68 27L40 32Z" fill="#ffa04f" stroke="none" />
  <path d="M38 2 84-32M40 16 96 2M38 30l44 6" fill="none" stroke="#0e5c43" stroke-width="4" />
  <path d="M38 38 56 56 30 52Z" fill="#ffeec2" />
  {#if mood === 'roaring'}
    <path d="M0 50H30Q38 90 31 122 22 146 0 148" fill="#17874f" />
    <path d="M0 60H24Q30 96 24 120 17 137 0 139" fill="#8f1130" stroke-width="2" />
    <path d="M27 112l-10 1 7 9-11 0 3 10-9-4-3 10 12-4 9-12Z" fill="#fff" stroke-width="1.5" />
  {/if}
  <path d="M24 74q13 6 13 24Q29 92 24 92M14 104q7 6 4 17l-11-13" fill="#fff" stroke-width="2" />
{/snippet}

{#snippet face()}
  <path
    d="M43 6C47 21 42 34 34 45 27 54 23 62 24 72 30 82 29 96 20 103 26 90 17 80 17 68 18 50 40 40 43 6Z"
    fill="#0f6f49"
    stroke="none"
  />
  <path d="M0-16Q16-14 18 2 8 18 7 44 10 70 13 82 8 102 0 104Z" fill="#62d27a" stroke="none" />
  <path d="M10-10C11-40 26-66 58-88 46-60 44-32 37-3Q22 2 10-10Z" fill="#ffeec2" />
  <path d="M56-85C45-60 43-32 36-4L27-3C30-36 39-62 56-85Z" fill="#d9a765" stroke="none" />
  <path d="M13-25q13 8 27 5M19-42q11 7 24 5M29-58q8 5 18 4" fill="none" stroke="#9c6a36" stroke-width="2" />
  {#if mood === 'asleep'}
    <path d="M10 38Q18 20 39 20 36 44 10 38Z" fill="#17874f" stroke="none" />
    <path d="M10 37Q30 46 39 23M22 40l-1 5M30 37l2 5M36 31l4 3" fill="none" />
    <path d="M6 26Q16 8 42 10 24 16 6 26Z" fill="#0b4d39" stroke-width="2" />
  {:else}
    <circle cx="25" cy="31" r="21" fill="#ffe14d" opacity=".25" stroke="none" />
    <path d="M9 42Q14 22 40 16 42 46 9 42Z" fill="#ffdf3d" />
    <path d="M14 41Q35 42 38 24 32 37 14 41Z" fill="#ff8a1f" stroke="none" />
    <path d="M25 22q-6 10-1 19 6-9 1-19Z" fill="#10221c" stroke-width="1" />
    <circle cx="31" cy="26" r="2.4" fill="#fff" stroke="none" />
    <path d="M5 43Q8 16 47 6 43 17 27 23 15 29 5 43Z" fill="#0b4d39" stroke-width="2" />
  {/if}
  <path d="M6 92Q8 78 22 80 26 92 15 98Z" fill="#2fb566" stroke-width="2" />
  <path d="M11 92q2-8 9-8 1 8-9 8Z" fill={mood === 'asleep' ? '#10221c' : '#ff7a29'} stroke-width="2" />
  <path
    d="M0 55q7-1 12-6M0 64q7-1 13-5M0 73q6 0 12-4M24 54q4-1 6-4M37 38l3-5"
    fill="none"
    stroke="#0f6f49"
    stroke-width="2"
  />
{/snippet}

<g stroke="#10221c" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
  {@render behind()}
  <g transform="scale(-1 1)">{@render behind()}</g>
  {#if mood === 'roaring'}
    <path d="M-6 104Q-10 128-2 146L-10 168 1 156 11 168 6 144Q2 126 7 104Z" fill="#ff6584" stroke-width="2" />
  {/if}
  <path d={SKULL} fill="#22a65e" />
  {@render face()}
  <g transform="scale(-1 1)">{@render face()}</g>
  <path d="M0 12l4 14-4 7-4-7ZM0-12l6 17-6 9-6-9ZM0-42l8 26-8 10-8-10Z" fill="#ffc93c" stroke-width="2" />
</g>
