/** Opens what the release at commit b5e0e51 left in a browser's storage. */
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { Statistics } from "./app/store/statistics";
import { TabSeats } from "./app/store/tab-seats";
import { Preferences as FlagsPreferences } from "./games/flags/preferences";
import { LoadoutStore } from "./games/skirmish/loadouts/store";
import { Preferences as SumsPreferences } from "./games/sums/preferences";
import { KeyNames } from "./sdk/input/key-names";
import { Bindings } from "./sdk/store/bindings";
import { openOptions } from "./sdk/store/options";
import { Saved } from "./sdk/store/saved";
import { SavedRoom } from "./tabhost/saved-room";

const fixture = (name: string) => readFileSync(new URL(`../../tests/released/testdata/v1/${name}`, import.meta.url));
const items: Record<string, string> = JSON.parse(fixture("browser.json").toString());
const storage = () => ({ getItem: (key: string) => items[key] ?? null, setItem() {} });

/** An item's fields, less its version. */
function stored(key: string) {
  const { version, ...fields } = JSON.parse(items[key] ?? "");
  expect(version).toBe(1);
  return fields;
}

it("keeps every option, binding and learnt key", () => {
  expect(openOptions(storage).value).toMatchObject(stored("volley.options"));
  expect(new Bindings(storage).of("jump")).toEqual({ keys: ["KeyJ", "Space"], pad: null });
  expect(new KeyNames(storage, "en").of("KeyW")).toBe("Z");
});

it("keeps statistics, seats and the offline room", () => {
  expect(new Statistics(storage, "paintball").allTime()).toEqual({ kills: 3, deaths: 1 });
  expect(new TabSeats(storage).find("http://volley.test/", "K7MPX")).toEqual({
    token: "1".padStart(32, "0"),
    password: "plum",
    ticket: "proof",
  });
  expect(new SavedRoom(storage).find("A7MPX")).toEqual({
    epoch: 2,
    checkpoint: new Uint8Array(fixture("checkpoints/flags")),
  });
});

it("keeps what each game remembers", () => {
  expect(new LoadoutStore(storage).state.value).toEqual(stored("volley.skirmish.loadouts"));
  expect(new FlagsPreferences(storage).state.value).toEqual({ character: 2, best: 31.5, muted: true });
  expect(new SumsPreferences(storage).state.value).toEqual({ character: 3 });
  expect(new Saved(storage, "volley.glide", 1).read().flown).toBe(true);
});
