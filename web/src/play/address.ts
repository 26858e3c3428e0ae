import type { MountOptions } from "../mount";
import { readCode } from "../net/rooms";
import { qualities } from "../store/options";

/** The options that the page's own address asks for. A value that makes no sense is left out. */
export function readAddress({ pathname, searchParams }: URL): MountOptions {
  return {
    room: pathname.startsWith("/r/") ? readCode(pathname) : undefined,
    name: searchParams.get("name")?.trim() || undefined,
    quality: qualities.find((quality) => quality === searchParams.get("quality")),
    transport: (["relay", "websocket"] as const).find((transport) => transport === searchParams.get("transport")),
    lagMs: Number(searchParams.get("lag")) || undefined,
    lossPercent: Number(searchParams.get("loss")) || undefined,
  };
}
