import { cachePrefix, pageOf } from "../../service-worker/cache-names";

/**
 * One release's files in the Cache Storage, for the service worker to answer from. The page goes in last, and replaces
 * the release before, so what opens with no network is always whole.
 */
export class ReleaseCache {
  /** Also removes what other releases left unfinished, so there are never more than two. */
  static async open(server: string, files: readonly string[]): Promise<ReleaseCache> {
    const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(files.join()));
    const name = cachePrefix(server) + new DataView(digest).getBigUint64(0).toString(36);
    const release = new ReleaseCache(server, name, await caches.open(name));
    for (const other of await release.others()) if (!(await pageOf(server, other))) await caches.delete(other);
    return release;
  }

  private constructor(
    private readonly server: string,
    private readonly name: string,
    private readonly cache: Cache,
  ) {}

  async has(url: string): Promise<boolean> {
    return (await this.cache.match(url, { ignoreVary: true })) !== undefined;
  }

  put(url: string, response: Response): Promise<void> {
    return this.cache.put(url, response);
  }

  /** Makes this the release that opens with no network. */
  async finish(page: Response): Promise<void> {
    // A tab of another release may have removed this one as unfinished.
    if (!(await caches.has(this.name))) return;
    for (const other of await this.others()) await caches.delete(other);
    await this.put(this.server, page);
  }

  private async others(): Promise<string[]> {
    return (await caches.keys()).filter((name) => name.startsWith(cachePrefix(this.server)) && name !== this.name);
  }
}
