import { readFileSync } from "node:fs";
import { afterEach, expect, it, vi } from "vitest";
import type { Checkpoint, Origin, Report } from "./messages";
import { RoomCore } from "./room-core";

const module = await WebAssembly.compile(readFileSync(new URL("../../build/host.wasm", import.meta.url)));

afterEach(() => vi.restoreAllMocks());

const start = (origin: Origin) =>
  new RoomCore({ type: "start", module, origin, limits: { snapshotEvery: 1, maxPeople: 8 } }, 0);

function last<Type extends Report["type"]>(core: RoomCore, type: Type) {
  return core
    .takeReports()
    .filter((report): report is Report & { type: Type } => report.type === type)
    .at(-1);
}

function savedWith(...names: string[]): Checkpoint {
  const core = start({ settings: { game: "paintball", seed: 7 } });
  for (const [index, name] of names.entries())
    core.obey({ type: "admit", guest: index + 1, token: name.repeat(8), name }, 0);
  core.advance(100);
  core.checkpoint();
  return last(core, "checkpoint")?.checkpoint ?? new Uint8Array();
}

/** A checkpoint ends with its match. */
const withBrokenMatch = (checkpoint: Checkpoint) => checkpoint.fill(0xff, -64);

function seatsIn(origin: Origin): number | undefined {
  const core = start(origin);
  core.advance(0);
  return last(core, "status")?.status.seats;
}

it("prefers an older checkpoint that restores whole, then seats in a new match, and only then fails", () => {
  const warned = vi.spyOn(console, "warn").mockImplementation(() => undefined);
  const broken = withBrokenMatch(savedWith("Anna", "Bert"));
  expect(seatsIn({ checkpoints: [broken, savedWith("Anna")] })).toBe(1);
  expect(warned).not.toHaveBeenCalled();
  expect(seatsIn({ checkpoints: [broken] })).toBe(2);
  expect(warned).toHaveBeenCalledOnce();
  expect(() => start({ checkpoints: [new Uint8Array([1, 2, 3])] })).toThrow();
});
