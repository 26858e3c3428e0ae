/** Where the page keeps its releases, and the service worker finds them. */

/** Several servers may share an origin, each under a sub-path of its own. */
export function cachePrefix(server: string): string {
  return `volley ${server} `;
}

/** The page in a cache. Only a release that is whole has one. */
export function pageOf(server: string, cacheName: string): Promise<Response | undefined> {
  return caches.match(server, { cacheName, ignoreVary: true });
}
