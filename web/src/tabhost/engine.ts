import { hostCode } from "../wasm/load";
import type { Engine } from "./room-host";
import source from "./worker.ts?worker";

/** The browser's own. A Worker made from text needs no address, so it starts on any origin and from a file. */
export const engine: Engine = {
  module: () => hostCode.module(),
  spawn() {
    const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    try {
      return new Worker(url);
    } finally {
      URL.revokeObjectURL(url);
    }
  },
};
