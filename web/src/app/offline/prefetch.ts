import type { Pace } from "./pace";
import type { ReleaseCache } from "./release-cache";

export const retryMs = 30_000;

export interface PrefetchParts {
  /** The page's own URL, with a final slash. */
  server: string;
  /** What offline play needs, as the page lists it. */
  files: readonly string[];
  /** Whether a file may be fetched at all. */
  wanted(url: string): boolean;
  pace: Pace;
  /** Without one, the browser's HTTP cache keeps the files for a page that is open already. */
  cache: Pick<ReleaseCache, "has" | "put" | "finish"> | undefined;
}

/** The server has been upgraded, and has none of this release left to fetch. */
class Outdated extends Error {}

/** Fetches a release's files one at a time, and its page last. It waits out a network or a server that is down. */
export async function prefetch({ server, files, wanted, pace, cache }: PrefetchParts): Promise<void> {
  const download = async (url: string, keep: (response: Response) => Promise<unknown>) => {
    const attempt = async (signal: AbortSignal) => {
      const response = await fetch(url, { signal, priority: "low" });
      // A redirect leads to somebody else's page, such as a proxy's login.
      if (response.status === 404 || response.redirected) throw new Outdated();
      if (!response.ok) throw new TypeError(`HTTP ${response.status}`);
      await keep(response);
    };
    for (;;) {
      try {
        return await pace.run(attempt);
      } catch (error) {
        if (!isNetworkError(error)) throw error;
        await pace.rest(retryMs);
      }
    }
  };

  const urls = files.map((file) => new URL(file, server).href).filter(wanted);
  for (const url of [...urls.filter((url) => !isLarge(url)), ...urls.filter(isLarge)]) {
    if (!(await cache?.has(url))) await download(url, (response) => cache?.put(url, response) ?? response.blob());
  }
  if (!cache || (await cache.has(server))) return;
  await download(server, async (page) => {
    const html = await page.clone().text();
    if (!files.every((file) => html.includes(file))) throw new Outdated();
    await cache.finish(page);
  });
}

/** The host's core is more than twice the size of all else together, so it comes last. */
function isLarge(url: string): boolean {
  return url.endsWith(".wasm");
}

/** `fetch` rejects with the first, and a cache with the second if the body breaks off. */
function isNetworkError(error: unknown): boolean {
  return error instanceof TypeError || (error instanceof DOMException && error.name === "NetworkError");
}
