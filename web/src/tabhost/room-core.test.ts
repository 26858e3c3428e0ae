import { readFileSync } from "node:fs";
import { afterEach, expect, it, vi } from "vitest";
import type { Checkpoint, Origin, Report, RoomSetup } from "./messages";
import { RoomCore } from "./room-core";

const module = await WebAssembly.compile(readFileSync(new URL("../../build/host.wasm", import.meta.url)));

afterEach(() => {
  vi.restoreAllMocks();
});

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
    core.obey({ type: "admit", guest: index + 1, token: String(index + 1).repeat(32), name }, 0);
  core.advance(100);
  core.checkpoint();
  return last(core, "checkpoint")?.checkpoint ?? new Uint8Array();
}

/** Has the real core refuse every saved match, as it does one that its game cannot load. */
function refuseSavedMatches(): void {
  const { Instance } = WebAssembly;
  class Refusing {
    readonly exports: WebAssembly.Exports;
    constructor(...args: ConstructorParameters<typeof Instance>) {
      const { exports } = new Instance(...args);
      const restore = exports.hostRestore as (...args: unknown[]) => number;
      this.exports = {
        ...exports,
        hostRestore: (anew: boolean, ...rest: unknown[]) => (anew ? restore(anew, ...rest) : 1),
      };
    }
  }
  vi.spyOn(WebAssembly, "Instance").mockImplementation(Refusing);
}

function seatsIn(origin: Origin): number | undefined {
  const core = start(origin);
  core.advance(0);
  return last(core, "status")?.status.seats;
}

it("prefers a checkpoint that restores whole, then seats in a new match, and only then fails", () => {
  const warned = vi.spyOn(console, "warn").mockImplementation(() => undefined);
  const damaged = new Uint8Array([1, 2, 3]);
  const checkpoints = [damaged, savedWith("Ana", "Ben")];
  expect(seatsIn({ checkpoints })).toBe(2);
  expect(warned).not.toHaveBeenCalled();
  expect(() => start({ checkpoints: [damaged] })).toThrow("damaged");

  warned.mockClear();
  refuseSavedMatches();
  expect(seatsIn({ checkpoints })).toBe(2);
  expect(warned).toHaveBeenCalledOnce();
}, 60_000);

it.each<[RoomSetup, string]>([
  [{ playlist: [{ minutes: 0 }] }, "in match 1 of the playlist, minutes must be from 1 to 120"],
  [{ playlist: [{ minutes: 2 ** 32 + 1 }] }, "minutes must be from 1 to 120"],
  [{ playlist: [{}, { options: { "minutes=1\nhunters": 1 } }] }, "in match 2 of the playlist, there is no option"],
  [{ playlist: [{}], options: { minutes: 1 } }, "takes the place of game, map and options"],
  [{ options: { minutes: 2 ** 32 + 1 } }, "minutes must be from 0 to 30"],
  [{ bots: -1 }, "bots must be from 0"],
  [{ bots: 2 ** 32 }, "bots must be from 0"],
])("refuses %j as a host node does", { timeout: 60_000 }, (settings, why) => {
  expect(() => start({ settings })).toThrow(why);
});

it("gives each match of a playlist its own options, and needs no minutes", () => {
  const core = start({ settings: { playlist: [{ game: "flags", options: { captures: 2 } }, { game: "glide" }] } });
  core.advance(0);
  expect(last(core, "status")?.status.game).toBe("flags");
}, 60_000);
