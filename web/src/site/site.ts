import type { Catalogue } from '../protocol';

/** What `rumpus site` wrote into the page. */
export interface Site {
  release: string;
  /** The archive of our Python. */
  engine: string;
  /** The bytes in each large download. */
  sizes: Record<string, number>;
  catalogue: Catalogue;
}

export const site: Site = JSON.parse(
  document.querySelector<HTMLMetaElement>('meta[name=rumpus-site]')!.content,
);
