<!-- @component One armoured section of the neck or tail, centred on 0, 0. The head's end is downwards. -->
<script lang="ts"></script>

<g stroke="#10221c" stroke-width="2.5" stroke-linejoin="round">
  <path d="M22 8 39-19 22-12M-22 8-39-19-22-12" fill="#f2603d" />
  <path
    d="M-23 20Q-30 2-27-15-18-13-14-19-6-19 0-26 6-19 14-19 18-13 27-15 30 2 23 20 0 30-23 20Z"
    fill="#22a65e"
  />
  <path
    d="M-22 19Q-28 2-26-13L-19-14Q-20 4-15 22ZM22 19Q28 2 26-13L19-14Q20 4 15 22Z"
    fill="#0f6f49"
    stroke="none"
  />
  <path d="M-11-17Q-5-18 0-23 5-18 11-17L9 24H-9Z" fill="#62d27a" stroke="none" />
  <path d="M0-33l7 23-7 10-7-10Z" fill="#ffc93c" stroke-width="2" />
  <path d="M0-30l6 20-6 8Z" fill="#e08c0b" stroke="none" />
</g>
