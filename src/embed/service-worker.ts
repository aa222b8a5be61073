// Keeps one whole build of `dist/cdn/`. It answers for those files alone, so never for a server.
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { Router } from 'workbox-routing';

const NAME = 'parlour-sw.js';

/** A script that `importScripts` has brought is told nothing of its address, but an error is. */
const [folder] = /https?:\/\/[^\s?]*\/(?=parlour-sw\.js)/.exec(new Error().stack!) ?? [
  new URL('.', location.href).href,
];

const precache = new PrecacheController({ cacheName: `parlour ${folder}` });
precache.precache(PRECACHED.map((entry) => ({ ...entry, url: folder + entry.url })));

const router = new Router();
router.registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/^/] }));
router.addFetchListener();

// In a site's own worker, when to take over is the site's to decide.
if (location.pathname.endsWith(`/${NAME}`)) {
  const worker = self as unknown as { clients: { claim(): Promise<void> } };
  addEventListener('activate', () => void worker.clients.claim());
}
