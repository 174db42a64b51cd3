import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { site } from './site.vite.ts';

export default defineConfig({
  base: './',
  plugins: [svelte(), ...site()],
  // The content security policy allows files only, not data: addresses.
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
});
