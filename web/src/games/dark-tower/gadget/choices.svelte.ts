import { keep, kept } from '../../../shared/storage';

const defaults = { cards: false, patient: false };

/** Help that the 1981 tower lacks, as this device likes it. */
export const choices = $state({ ...defaults, ...kept<Partial<typeof defaults>>('tower-help') });

$effect.root(() => {
  $effect(() => void keep('tower-help', choices));
});
