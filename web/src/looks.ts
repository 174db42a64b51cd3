/** Each game's cover and look, found by the name of its folder. */
import type { Component } from 'svelte';
import plain from './plain/look';
import type { Look, Theme } from './table/look';

const covers = import.meta.glob<Component>('./games/*/Cover.svelte', { eager: true, import: 'default' });
const looks = import.meta.glob<Look>('./games/*/look.ts', { import: 'default' });

export const coverOf = (game: string): Component | undefined => covers[`./games/${game}/Cover.svelte`];

export const lookOf = async (game: string): Promise<Look> =>
  (await looks[`./games/${game}/look.ts`]?.()) ?? plain;

export const themed = ({ backdrop, panel, ink, accent, onAccent }: Theme) =>
  `--backdrop: ${backdrop}; --panel: ${panel}; --ink: ${ink}; --accent: ${accent}; --on-accent: ${onAccent}`;
