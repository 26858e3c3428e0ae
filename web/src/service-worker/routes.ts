import { games } from "../generated/catalog";

/** The paths at which the server gives the page. The connection check is left out, being no use without the server. */
const pagePaths = new RegExp(`^(|index\\.html|r/.*|(${games.map(({ name }) => name).join("|")})/?)$`);

/** What a request is for, if it is one that the service worker answers. Other sites may lie under the same path. */
export function kindOf(
  { url, method, mode }: Pick<Request, "url" | "method" | "mode">,
  server: string,
): "page" | "asset" | undefined {
  if (method !== "GET" || !url.startsWith(server)) return undefined;
  const path = new URL(url).pathname.slice(new URL(server).pathname.length);
  if (mode === "navigate") return pagePaths.test(path) ? "page" : undefined;
  return path.startsWith("assets/") ? "asset" : undefined;
}
