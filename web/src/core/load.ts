/** Fetches and starts the two cores. */
import clientUrl from "../../build/client.wasm";
import hostUrl from "../../build/host.wasm";
import { CoreInstance } from "./instance";
import type { Core, CoreListener } from "./types";

async function load(url: string, listener: CoreListener): Promise<CoreInstance> {
  return CoreInstance.create(await WebAssembly.compileStreaming(fetch(new URL(url, import.meta.url))), listener);
}

/** The client's core, which waits for a host's packets. */
export function loadCore(listener: CoreListener): Promise<Core> {
  return load(clientUrl, listener);
}

/** The host's core, running a match of bots that its client watches. It needs no server. */
export async function loadExhibit(game: string, listener: CoreListener): Promise<Core> {
  const core = await load(hostUrl, listener);
  core.exhibit(game, Math.floor(Math.random() * 2 ** 31), performance.now());
  return core;
}
