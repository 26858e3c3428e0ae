/**
 * Opens the page and its assets with no network. It only reads what src/app/offline has stored, so it is the same in
 * every release, and an upgrade never waits for a new one. All other requests, the API's among them, pass it by.
 */

import { cachePrefix, pageOf } from "./cache-names";
import { kindOf } from "./routes";

declare const self: ServiceWorkerGlobalScope;

/** A network that is there but carries nothing would otherwise keep the page blank for minutes. */
const patienceMs = 4000;

const server = self.registration.scope;

self.addEventListener("install", () => void self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const kind = kindOf(event.request, server);
  if (kind === "page") event.respondWith(page(event.request));
  else if (kind === "asset") event.respondWith(asset(event.request));
});

/** The server's page comes first, so that an upgrade shows at the next load. */
async function page(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, patienceMs));
  const answer = await Promise.race([fresh.catch(() => undefined), late]);
  // A proxy answers for a server that is down.
  if (answer && answer.status < 500) return answer;
  return (await storedPage().catch(() => undefined)) ?? fresh;
}

async function storedPage(): Promise<Response | undefined> {
  const releases = (await caches.keys()).filter((name) => name.startsWith(cachePrefix(server)));
  return (await Promise.all(releases.map((name) => pageOf(server, name)))).find(Boolean);
}

/** An asset is named by its content, so any copy is right. */
async function asset(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true }).catch(() => undefined)) ?? fetch(request);
}
