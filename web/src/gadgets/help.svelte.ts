import { keep, kept } from '../shared/storage';

const defaults = { captions: true, shortcuts: true };

/** Help that the boxed gadgets lack, as this device likes it. */
export const help = $state({ ...defaults, ...kept<Partial<typeof defaults>>('gadget-help') });

$effect.root(() => {
  $effect(() => void keep('gadget-help', help));
});
