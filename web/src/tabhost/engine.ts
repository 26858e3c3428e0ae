import { hostCode } from "../wasm/load";
import type { Engine } from "./room-host";
import source from "./worker.ts?worker";

/** It is never revoked: Safari reads it some time after the Worker is made, and one serves every Worker. */
let url: string | undefined;

/** The browser's own. A Worker made from text needs no address, so it starts on any origin and from a file. */
export const engine: Engine = {
  module: () => hostCode.module(),
  spawn() {
    url ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    return new Worker(url);
  },
};
