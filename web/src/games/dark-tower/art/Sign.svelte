<!-- @component An icon the size of a letter, with a number after it if there is one. -->
<script lang="ts" module>
  import { asImage } from '../tower/art/markup';
  import { ICONS, type IconName } from './icons';

  const drawn: Partial<Record<IconName, string>> = {};
</script>

<script lang="ts">
  const { name, count, label = '' }: { name: IconName; count?: number | string; label?: string } = $props();
  const source = (icon: IconName) => (drawn[icon] ??= asImage(ICONS[icon]));
</script>

<span><img src={source(name)} alt={label} />{count}</span>

<style>
  span {
    display: inline-flex;
    gap: 0.08em;
    align-items: center;
    font-family: var(--display);
    font-weight: 400;
    line-height: 1;
  }

  img {
    width: 1.2em;
    height: 1.2em;
  }
</style>
