/** Serves one release's page, scripts and styles from a cache. Data files are kept by wasm/downloads.ts. */
import { APP_CACHE_PREFIX, FILE_CACHE } from "./cacheNames.ts";

/** Set by tools/build.ts. */
declare const SITE: { version: string; app: string[]; files: string[] };

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// TypeScript cannot check the types of a page and a service worker in one project.
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(name: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
// Copies of the site under other paths of this host have caches too.
const ownPrefix = `${APP_CACHE_PREFIX}${scope} `;
const appCache = ownPrefix + SITE.version;
const inScope = (address: string) => new URL(address, scope).href;

async function install() {
  const isNamedByContent = (address: string) => address.startsWith("assets/");
  const requests = SITE.app.map(
    (address) => new Request(address, { cache: isNamedByContent(address) ? "default" : "reload" }),
  );
  await (await caches.open(appCache)).addAll(requests);
}

async function dropOldReleases() {
  const files = await caches.open(FILE_CACHE);
  const wanted = SITE.files.map(inScope);

  for (const name of await caches.keys()) {
    if (name.startsWith(ownPrefix) && name !== appCache) await caches.delete(name);
  }
  for (const { url } of await files.keys()) {
    if (url.startsWith(inScope("files/")) && !wanted.includes(url)) await files.delete(url);
  }
  await self.clients.claim();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/index\.html$/, "");

  if (!SITE.app.map(inScope).includes(address)) return;
  event.respondWith(
    caches.match(address, { cacheName: appCache }).then((kept) => kept ?? fetch(event.request)),
  );
});
