import type { MountOptions } from "../../api";
import { readCode, unescaped } from "../../net/code";
import { qualities } from "../../sdk/store/options";
import { findGame, type GameEntry } from "../games";

/** What follows the server's own address in a page's. */
export function pathWithin({ pathname }: URL, server: string): string {
  return pathname.slice(new URL(server).pathname.length);
}

/** The game whose own entrance the address names, unless it also names a room. */
export function readEntrance(address: URL, server: string): GameEntry | undefined {
  const game = findGame(pathWithin(address, server).replace(/\/$/, ""));
  return game?.entrance && !address.searchParams.get("room") ? game : undefined;
}

/** The options that the page's own address asks for. A value that makes no sense is left out. */
export function readAddress(address: URL, server: string): Omit<MountOptions, "server"> {
  const { searchParams } = address;
  const [, linked] = /^r\/(.*)/i.exec(pathWithin(address, server)) ?? [];
  const isOn = (parameter: string) => !/^(0|false)$/.test(searchParams.get(parameter) ?? "0") || undefined;
  return {
    room: readCode(linked ? unescaped(linked) : (searchParams.get("room") ?? "")) || undefined,
    game: findGame(searchParams.get("game") ?? "")?.name,
    offline: searchParams.has("offline") || undefined,
    watch: isOn("watch"),
    hideCode: isOn("hidecode"),
    name: searchParams.get("name")?.trim() || undefined,
    quality: qualities.find((quality) => quality === searchParams.get("quality")),
    transport: (["relay", "websocket"] as const).find((transport) => transport === searchParams.get("transport")),
    lagMs: Number(searchParams.get("lag")) || undefined,
    lossPercent: Number(searchParams.get("loss")) || undefined,
  };
}
