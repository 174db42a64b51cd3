/** What the build adds for `rumpus site`. A served page never asks for any of it. */
import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { version } from 'pyodide';
import type { Plugin } from 'vite';

const here = import.meta.dirname;
const RUNTIME = `pyodide-${version}`;
// Some web hosts do not know that a name ending in .mjs is a script.
const RENAMED = {
  'pyodide.mjs': 'loader.js',
  'pyodide.asm.mjs': 'pyodide.asm.js',
  'pyodide.asm.wasm': 'pyodide.asm.wasm',
  'python_stdlib.zip': 'python_stdlib.zip',
};

const runtime: Plugin = {
  name: 'rumpus:runtime',
  config: () => ({ define: { RUNTIME: JSON.stringify(RUNTIME) } }),
  async writeBundle({ dir = '' }) {
    const [from, to] = [join(here, 'node_modules/pyodide'), join(dir, RUNTIME)];
    await mkdir(to, { recursive: true });
    for (const [name, copy] of Object.entries(RENAMED)) await cp(join(from, name), join(to, copy));
    // We load no packages, so the site need not carry their list.
    const { info } = JSON.parse(await readFile(join(from, 'pyodide-lock.json'), 'utf8'));
    await writeFile(join(to, 'pyodide-lock.json'), JSON.stringify({ info, packages: {} }));
    await cp(join(here, 'src/site/static'), dir, { recursive: true });
  },
};

const serviceWorker: Plugin = {
  name: 'rumpus:service-worker',
  apply: 'build',
  buildStart() {
    this.emitFile({ type: 'chunk', id: join(here, 'src/site/sw.ts'), fileName: 'sw.js' });
  },
};

export const site = (): Plugin[] => [runtime, serviceWorker];
