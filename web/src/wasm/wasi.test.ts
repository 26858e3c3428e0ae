import { readFileSync } from "node:fs";
import { expect, it, vi } from "vitest";
import { inboxSize } from "../generated/bridge";
import { wasiImports } from "./wasi";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  receive(channel: number, length: number, now: number): void;
}

it("reports a core's panic, with its message and its function", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => undefined);
  const stopped = vi.fn();
  const module = await WebAssembly.compile(readFileSync(new URL("../../build/games/glide.wasm", import.meta.url)));
  const imports = wasiImports(module, (): WebAssembly.Memory => go.memory, stopped);
  const go = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
  go._initialize();

  expect(() => go.receive(0, inboxSize + 1, 0)).toThrow();
  await Promise.resolve();
  expect(stopped).toHaveBeenCalledOnce();
  expect(logged).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(/slice bounds out of range.*core\.receive\(/s));
});
