import type { PluginOption } from 'vite';

/** What the build adds for `rumpus site`. */
export function site(): PluginOption[] {
  return [];
}
