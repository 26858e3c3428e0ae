import type { MountOptions } from "../mount";
import { readCode } from "../net/rooms";
import { qualities } from "../store/options";

/** What follows the server's own address in a page's. */
export function pathWithin({ pathname }: URL, server: string): string {
  return pathname.slice(new URL(server).pathname.length);
}

/** The options that the page's own address asks for. A value that makes no sense is left out. */
export function readAddress(address: URL, server: string): MountOptions {
  const { searchParams } = address;
  const [page, code = ""] = pathWithin(address, server).split("/");
  return {
    room: page === "r" ? readCode(code) : undefined,
    name: searchParams.get("name")?.trim() || undefined,
    quality: qualities.find((quality) => quality === searchParams.get("quality")),
    transport: (["relay", "websocket"] as const).find((transport) => transport === searchParams.get("transport")),
    lagMs: Number(searchParams.get("lag")) || undefined,
    lossPercent: Number(searchParams.get("loss")) || undefined,
  };
}
