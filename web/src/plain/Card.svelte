<script lang="ts">
  import type { SeatProps } from '../table/look';

  const { scene, seat }: SeatProps = $props();
</script>

{scene.cards[seat]}
