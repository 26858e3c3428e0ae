/** Fetches and starts the cores. */
import gameFiles from "game-cores";
import hostFile from "../../build/host.wasm";
import { Store } from "../sdk/store/store";
import { CoreInstance } from "./instance";
import { SwitchingCore } from "./switching-core";
import type { Core, CoreListener } from "./types";

/** How much has come, from 0 to 1, of the core that was last asked for. */
export const coreProgress = new Store<{ of: Download | undefined; share: number }>({ of: undefined, share: 0 });

/** One core's code, fetched and compiled once however many games are mounted. */
class Download {
  /** How much has come, from 0 to 1. */
  share = 0;
  private compiled: Promise<WebAssembly.Module> | undefined;

  constructor(private readonly file: CoreFile) {}

  /** A download that has failed is tried again by the next call. */
  module(): Promise<WebAssembly.Module> {
    coreProgress.update({ of: this, share: this.share });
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
        this.share = Math.min(1, bytes / this.file.size);
        if (coreProgress.value.of === this) coreProgress.update({ share: this.share });
      },
    });
  }
}

function unpacked(response: Response): Response {
  if (response.headers.get("Content-Type") !== "application/gzip") return response;
  if (!globalThis.DecompressionStream) throw new Error("this copy of the game needs Safari 16.4, to unpack its code");
  const headers = { "Content-Type": "application/wasm" };
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip")), { headers });
}

/** It holds every game, the room and the bots. Its module can be posted to a Worker. */
export const hostCode = new Download(hostFile);

const gameCode = new Map(Object.entries(gameFiles).map(([game, file]) => [game, new Download(file)]));

/** The smallest download that plays a game. The host's core is a client too, and costs nothing once it is here. */
function codeFor(game: string): Download {
  const own = gameCode.get(game);
  return own && (own.share === 1 || hostCode.share < 1) ? own : hostCode;
}

/** Fetches code that plays a game. With no network, the host's core is the one that the browser has kept. */
export function loadCode(game: string): Promise<WebAssembly.Module> {
  const code = codeFor(game);
  return code === hostCode ? code.module() : code.module().catch(() => hostCode.module());
}

async function startCore(game: string, listener: CoreListener): Promise<Core> {
  return CoreInstance.create(await loadCode(game), listener);
}

/** A client's core, which waits for a host's packets. It plays any game, and the one that is expected at once. */
export function loadCore(expected: string, listener: CoreListener): Promise<Core> {
  return SwitchingCore.start(expected, startCore, listener);
}

/** The host's core, running a match of bots that its client watches. It needs no server. */
export async function loadDemo(game: string, listener: CoreListener): Promise<Core> {
  const core = await CoreInstance.create(await hostCode.module(), listener);
  core.demo(game, Math.floor(Math.random() * 2 ** 31), performance.now());
  return core;
}
