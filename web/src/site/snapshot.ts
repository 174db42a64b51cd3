/** A copy of Python's memory once it has started, which spares later visits most of the wait. */

// The copy is only a saving, so it must never take room that games need.
const SPARE_ROOM = 200e6;

/** `address` names the release whose Python this is. */
export async function findSnapshot(root: string, address: string): Promise<ArrayBuffer | undefined> {
  try {
    return await (await (await cacheOf(root)).match(address))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

export async function keepSnapshot(root: string, address: string, memory: Uint8Array): Promise<void> {
  try {
    const cache = await cacheOf(root);
    for (const older of await cache.keys()) await cache.delete(older);
    const { quota = 0, usage = 0 } = await navigator.storage.estimate();
    if (quota - usage > SPARE_ROOM) await cache.put(address, new Response(memory as Uint8Array<ArrayBuffer>));
  } catch {
    // The next visit starts as slowly as this one did.
  }
}

const cacheOf = (root: string) => caches.open(`rumpus-python ${root}`);
