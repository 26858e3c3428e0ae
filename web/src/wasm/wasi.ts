/** The parts of WASI that Go's runtime needs: a clock, random bytes, and somewhere to print. */

const SUCCESS = 0;
const BAD_DESCRIPTOR = 8;
const MAX_RANDOM_BYTES = 65536;
/** How Go's runtime begins its last words. It then traps, as a library never exits. */
const DYING = /^(panic|fatal error): /m;

type Call = (...args: never[]) => number;

/** The imports of a core. `memory` is read at each call, as the core's memory grows. `stopped` hears of a panic. */
export function wasiImports(
  module: WebAssembly.Module,
  memory: () => WebAssembly.Memory,
  stopped?: () => void,
): WebAssembly.Imports {
  const view = () => new DataView(memory().buffer);
  const nothing = (count: number, size: number) => {
    view().setUint32(count, 0, true);
    view().setUint32(size, 0, true);
    return SUCCESS;
  };
  let printed = "";
  // It runs once the call into the core is over, so a panic's text is whole.
  const flush = () => {
    if (DYING.test(printed)) {
      console.error(`The game's core stopped.\n${printed}`);
      stopped?.();
    } else {
      console.log(printed.trimEnd());
    }
    printed = "";
  };

  const calls: Record<string, Call> = {
    args_sizes_get: nothing,
    environ_sizes_get: nothing,
    args_get: () => SUCCESS,
    environ_get: () => SUCCESS,
    sched_yield: () => SUCCESS,
    poll_oneoff(_subscriptions: number, _events: number, _count: number, ready: number) {
      view().setUint32(ready, 0, true);
      return SUCCESS;
    },
    clock_time_get(_clock: number, _precision: bigint, time: number) {
      // Go's runtime takes a time of zero for a broken clock.
      view().setBigUint64(time, BigInt(Math.round(performance.now() * 1e6) + 1), true);
      return SUCCESS;
    },
    random_get(address: number, length: number) {
      crypto.getRandomValues(new Uint8Array(memory().buffer, address, Math.min(length, MAX_RANDOM_BYTES)));
      return SUCCESS;
    },
    fd_write(_descriptor: number, vectors: number, count: number, written: number) {
      let total = 0;
      for (let i = 0; i < count; i++) {
        const address = view().getUint32(vectors + 8 * i, true);
        const length = view().getUint32(vectors + 8 * i + 4, true);
        if (!printed && length > 0) queueMicrotask(flush);
        printed += new TextDecoder().decode(new Uint8Array(memory().buffer, address, length));
        total += length;
      }
      view().setUint32(written, total, true);
      return SUCCESS;
    },
    proc_exit(status: number) {
      stopped?.();
      throw new Error(`the game's core exited with status ${status}`);
    },
  };
  for (const { name } of WebAssembly.Module.imports(module)) {
    calls[name] ??= () => BAD_DESCRIPTOR;
  }
  return { wasi_snapshot_preview1: calls };
}
