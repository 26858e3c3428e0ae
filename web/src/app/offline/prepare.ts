/** Makes Volley's own page ready to play with no network. A site that embeds the game, and volley.html, have none of this. */

import type { Page } from "../ui/page";
import { Pace, type Traffic } from "./pace";
import { prefetch } from "./prefetch";
import { ReleaseCache } from "./release-cache";

/** It never rejects: a browser that refuses any step plays online all the same, and the next visit tries again. */
export async function prepareForOffline(page: Page, server: string, lifetime: AbortSignal): Promise<void> {
  const files = document.querySelector<HTMLMetaElement>("meta[name=volley-files]")?.content.split(" ") ?? [];
  const pace = new Pace(() => trafficOf(page), lifetime);
  try {
    await pace.turn();
    const cache = await install(server, files).catch(() => undefined);
    await prefetch({ server, files, pace, cache, wanted: savesData() ? isLoaded : () => true });
  } catch {
    // The storage is full, the server has been upgraded, or the game has been destroyed.
  }
}

/** It rejects on plain HTTP, where there is no service worker, and where the player has blocked site data. */
async function install(server: string, files: readonly string[]): Promise<ReleaseCache> {
  const cache = await ReleaseCache.open(server, files);
  await navigator.serviceWorker.register(new URL("service-worker.js", server));
  return cache;
}

function trafficOf({ lobby, screen, focus }: Page): Traffic {
  // A view is up once the front page's match, or the room's, has all that it needs.
  if (!screen.view) return "loading";
  const online = lobby.session !== undefined && lobby.session.uplink.state.value.host !== "browser";
  return online && focus.mode !== "menu" && !document.hidden ? "playing" : "idle";
}

function savesData(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  return connection?.saveData === true || matchMedia("(prefers-reduced-data: reduce)").matches;
}

/** Such a file is in the HTTP cache, and costs no data to keep. */
function isLoaded(url: string): boolean {
  return performance.getEntriesByName(url).length > 0;
}
