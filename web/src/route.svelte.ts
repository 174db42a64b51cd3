/** Where on the page we are. It lives in the hash, so that the page works under any path. */
import { notice } from './shared/notices.svelte';

const read = () => location.hash.split('/').slice(1);

export const route = $state({ parts: read() });

addEventListener('hashchange', () => {
  route.parts = read();
  notice.text = '';
});

/** `replace` leaves the present address out of the history. */
export function go(path: string, { replace = false } = {}): void {
  location[replace ? 'replace' : 'assign'](`#/${path}`);
}
