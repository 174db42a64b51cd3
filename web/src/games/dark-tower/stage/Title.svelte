<!-- @component A set piece's heading, on a ribbon. -->
<script lang="ts">
  const { words }: { words: string } = $props();
</script>

<h2>{words}</h2>

<style>
  h2 {
    justify-self: center;
    padding: 0.25em 1.3em;
    border-block: 0.08em solid #ffc93c;
    background: linear-gradient(#b02844, #70142f);
    clip-path: polygon(0 0, 100% 0, calc(100% - 0.6em) 50%, 100% 100%, 0 100%, 0.6em 50%);
    font-size: 1.3em;
    text-align: center;
  }
</style>
