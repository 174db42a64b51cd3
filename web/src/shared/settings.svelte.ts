/** This device's preferences. */
import { keep, kept } from './storage';

export const PACES = { slow: 1.6, normal: 1, fast: 0.45, instant: 0 } as const;

const defaults = { pace: 'normal' as keyof typeof PACES, muted: false, readAloud: false, name: '' };

export const settings = $state({ ...defaults, ...kept<Partial<typeof defaults>>('settings') });

$effect.root(() => {
  $effect(() => void keep('settings', settings));
});
