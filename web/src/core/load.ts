/** Fetches and starts the two cores. */
import clientFile from "../../build/client.wasm";
import hostFile from "../../build/host.wasm";
import { Store } from "../store/store";
import { CoreInstance } from "./instance";
import type { Core, CoreListener } from "./types";

/** One core's code, fetched and compiled once however many games are mounted. */
class Download {
  /** How much has come, from 0 to 1. */
  readonly progress = new Store({ share: 0 });
  private compiled: Promise<WebAssembly.Module> | undefined;

  constructor(private readonly file: CoreFile) {}

  /** A download that has failed is tried again by the next call. */
  module(): Promise<WebAssembly.Module> {
    this.compiled ??= this.compile().catch((error) => {
      this.compiled = undefined;
      throw error;
    });
    return this.compiled;
  }

  private async compile(): Promise<WebAssembly.Module> {
    const response = unpacked(await fetch(await this.file.locate()));
    if (!response.ok) throw new Error(`the game's code is missing (HTTP ${response.status})`);
    // The browser caches compiled code only for the response itself, so a copy is what gets counted.
    const counted = response.clone().body?.pipeTo(this.counter());
    const [module] = await Promise.all([WebAssembly.compileStreaming(response), counted]);
    return module;
  }

  private counter(): WritableStream<Uint8Array> {
    let bytes = 0;
    return new WritableStream({
      write: (chunk) => {
        bytes += chunk.length;
        this.progress.update({ share: Math.min(1, bytes / this.file.size) });
      },
    });
  }
}

function unpacked(response: Response): Response {
  if (response.headers.get("Content-Type") !== "application/gzip") return response;
  const headers = { "Content-Type": "application/wasm" };
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip")), { headers });
}

export const clientCode = new Download(clientFile);

/** It also holds the room and the bots. Its module can be posted to a Worker. */
export const hostCode = new Download(hostFile);

/** The client's core, which waits for a host's packets. */
export async function loadCore(listener: CoreListener): Promise<Core> {
  return CoreInstance.create(await clientCode.module(), listener);
}

/** The host's core, running a match of bots that its client watches. It needs no server. */
export async function loadExhibit(game: string, listener: CoreListener): Promise<Core> {
  const core = await CoreInstance.create(await hostCode.module(), listener);
  core.exhibit(game, Math.floor(Math.random() * 2 ** 31), performance.now());
  return core;
}
