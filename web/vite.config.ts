import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { site } from './site.vite.ts';

export default defineConfig({
  base: './',
  plugins: [svelte(), ...site()],
  build: {
    // The content security policy allows fonts as files only.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: 'licences.txt' },
  },
});
