<script lang="ts">
  interface Props {
    ask: (onprogress: (fraction: number) => void) => Promise<Record<string, unknown>>;
    names: string[];
    colours: string[];
    /** The replay's place: 0 is the start, and n follows move n. */
    move: number;
    seek: (move: number) => void;
  }

  const { names }: Props = $props();
</script>

<p>{names.join(', ')}</p>
