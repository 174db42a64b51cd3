/** The service worker. It keeps one whole release, and never mixes it with another. */
import { addPlugins, precacheAndRoute } from 'workbox-precaching';

declare const self: EventTarget & {
  /** `rumpus site` writes this at the top of the script. */
  SITE: { release: string; integrity: Record<string, string> };
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

const { release, integrity } = self.SITE;
const PAGE = 'index.html';

// A file that is missing or not as listed, as while a site is being uploaded, fails the whole update.
precacheAndRoute(
  [
    { url: PAGE, revision: release },
    ...Object.entries(integrity).map(([url, hash]) => ({
      url,
      integrity: hash,
      // Whatever is in a folder is named after its version, so the browser's own cache may supply it.
      revision: url.includes('/') ? null : hash,
    })),
  ],
  { ignoreURLParametersMatching: [/./] },
);

// Some hosts add lines to a page, so it is known by the release that it names.
addPlugins([
  {
    async cacheWillUpdate({ request, response }) {
      const stale = request.url.endsWith(PAGE) && !(await response.clone().text()).includes(release);
      return response.ok && !stale ? response : null;
    },
  },
]);

self.addEventListener('activate', () => void self.clients.claim());
// The page sends a message when its user asks for the update.
self.addEventListener('message', () => void self.skipWaiting());
