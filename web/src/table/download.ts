import type { Sitting } from './sitting.svelte';

/** Save the game's record as a file. */
export async function download(sitting: Sitting): Promise<void> {
  const record = await sitting.send({ type: 'record' });
  if (!record) return;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([record.text], { type: 'application/json' }));
  link.download = record.filename;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
