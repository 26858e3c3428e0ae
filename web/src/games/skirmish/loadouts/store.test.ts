import { describe, expect, it } from "vitest";
import { Presets, Tacticals } from "../../../generated/skirmish";
import type { GetStorage } from "../../../sdk/store/saved";
import { Fitted, gunOf, guns } from "../guns/guns";
import { LoadoutStore, maxNameLength, nearestBuild } from "./store";

const key = "volley.skirmish.loadouts";
const [rifle, sniper, revolver] = [gunOf(0), gunOf(4), gunOf(6)];

function storageWith(stored?: string): GetStorage {
  const items = new Map(stored === undefined ? [] : [[key, stored]]);
  return () => ({ getItem: (name) => items.get(name) ?? null, setItem: (name, value) => void items.set(name, value) });
}

describe("the saved choices", () => {
  it.each([undefined, "", "[1", "null", '{"version":1,"all":7,"chosen":99}'])(
    "has the five presets from %j",
    (stored) => {
      expect(new LoadoutStore(storageWith(stored)).state.value).toMatchObject({ all: Presets, chosen: 0 });
    },
  );

  it("opens what the first version stored", () => {
    const stored = '{"version":1,"chosen":1,"all":[{},{"name":"Mine","primary":20,"sidearm":1792,"tactical":16384}]}';
    const store = new LoadoutStore(storageWith(stored));
    expect(store.carried.name).toBe("Mine");
    expect(store.code).toBe(20 + 1792 + 16384);
  });

  it("keeps an edit and the choice for the next page", () => {
    const storage = storageWith();
    const change = {
      name: "Quiet",
      primary: nearestBuild(sniper, Fitted.suppressor).code,
      tactical: Tacticals[0].code,
    };
    const store = new LoadoutStore(storage);
    store.choose(3);
    store.edit(change);
    expect(new LoadoutStore(storage).carried).toEqual({ ...Presets[3], ...change });
  });

  it("mends an impossible weapon or name, and keeps the rest of its loadout", () => {
    const damaged = {
      name: "x".repeat(99),
      primary: revolver.row.builds[0].code,
      sidearm: revolver.row.builds[1]?.code,
    };
    const { carried } = new LoadoutStore(storageWith(JSON.stringify({ version: 1, all: [damaged] })));
    expect(carried).toEqual({ ...Presets[0], name: "x".repeat(maxNameLength), sidearm: damaged.sidearm });
  });

  it("loses nothing that another tab has changed", () => {
    const storage = storageWith();
    const [first, second] = [new LoadoutStore(storage), new LoadoutStore(storage)];
    second.choose(1);
    first.edit({ name: "One" });
    second.edit({ name: "Two" });
    expect(new LoadoutStore(storage).state.value.all.slice(0, 2)).toMatchObject([{ name: "One" }, { name: "Two" }]);
  });

  it("works where storage is blocked", () => {
    const store = new LoadoutStore(() => {
      throw new Error("blocked");
    });
    store.edit({ name: "Mine" });
    store.choose(0);
    expect(store.carried.name).toBe("Mine");
  });
});

describe("the nearest build", () => {
  it("is exact for every build that there is", () => {
    for (const gun of guns)
      for (const build of gun.row.builds) expect(nearestBuild(gun, build.attachments)).toBe(build);
  });

  it("gives up one attachment to make room for another", () => {
    const { attachments } = nearestBuild(rifle, Fitted.sight | Fitted.grip, Fitted.suppressor);
    expect([Fitted.sight | Fitted.suppressor, Fitted.grip | Fitted.suppressor]).toContain(attachments);
  });

  it("leaves off what the gun does not take", () => {
    expect(nearestBuild(sniper, Fitted.sight | Fitted.grip).attachments).toBe(Fitted.grip);
  });
});
