/** Small things that this browser remembers. A browser may refuse, and then play goes on without them. */
const FORMAT = 1;

export function kept<T>(key: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(`rumpus.${key}`) ?? '{}').value;
  } catch {
    return undefined;
  }
}

/** Returns whether it was stored. */
export function keep(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(`rumpus.${key}`, JSON.stringify({ format: FORMAT, value }));
    return true;
  } catch {
    return false;
  }
}
