import { describe, expect, it } from "vitest";
import { maxNameLength } from "../../generated/catalog";
import { tidyName } from "../../sdk/store/names";
import { openOptions } from "../../sdk/store/options";
import type { GetStorage } from "../../sdk/store/saved";
import { Statistics } from "./statistics";

function storageOf(initial: Record<string, string> = {}): GetStorage {
  const items = new Map(Object.entries(initial));
  return () => ({ getItem: (key) => items.get(key) ?? null, setItem: (key, value) => void items.set(key, value) });
}

const blocked: GetStorage = () => {
  throw new DOMException("blocked", "SecurityError");
};

describe("options", () => {
  it("remember an invented name and every change", () => {
    const storage = storageOf();
    const first = openOptions(storage);
    expect(openOptions(storage).value.name).toBe(first.value.name);
    first.update({ sensitivity: 2, invertLook: true });
    expect(openOptions(storage).value).toEqual(first.value);
  });

  it.each(["", "{", "null", "[1]", '"text"', '{"sensitivity":3}'])("are the defaults when storage holds %j", (text) => {
    expect(openOptions(storageOf({ "volley.options": text })).value).toMatchObject({ sensitivity: 1, nameTags: true });
  });

  it("lose only the fields that are damaged", () => {
    const saved = {
      version: 1,
      name: "Ana",
      sensitivity: 0,
      masterVolume: "loud",
      gunfireVolume: 0.2,
      quality: "ultra",
    };
    const { value } = openOptions(storageOf({ "volley.options": JSON.stringify(saved) }));
    expect(value).toMatchObject({
      name: "Ana",
      sensitivity: 1,
      masterVolume: 0.8,
      gunfireVolume: 0.2,
      quality: "auto",
    });
  });

  it("open whole from before there were options for other devices", () => {
    const kept = {
      name: "Ana",
      sensitivity: 2.5,
      invertLook: true,
      masterVolume: 0.3,
      gunfireVolume: 0,
      nameTags: false,
      quality: "high",
    };
    const { value } = openOptions(storageOf({ "volley.options": JSON.stringify({ ...kept, version: 1 }) }));
    expect(value).toMatchObject({ ...kept, fieldOfView: 72, effectsVolume: 1, sights: "auto", aimAssist: true });
  });

  it("keep the changes of two mounts", () => {
    const storage = storageOf();
    const [first, second] = [openOptions(storage), openOptions(storage)];
    first.update({ sensitivity: 2 });
    second.update({ fieldOfView: 90 });
    expect(openOptions(storage).value).toMatchObject({ sensitivity: 2, fieldOfView: 90 });
  });

  it("leave a newer version's store as it is", () => {
    const newer = '{"version":2,"name":"Ana"}';
    const storage = storageOf({ "volley.options": newer });
    openOptions(storage).update({ name: "Ben" });
    expect(storage().getItem("volley.options")).toBe(newer);
  });

  it("work when storage is blocked", () => {
    const options = openOptions(blocked);
    options.update({ sensitivity: 2 });
    expect(options.value.sensitivity).toBe(2);
  });
});

describe("names", () => {
  it("are tidied as they were typed or pasted", () => {
    expect(tidyName("\u00a0 Zoe\u0308 \t\n Li\u0000")).toBe("Zo\u00eb Li");
  });

  it("are cut between emoji, not through one", () => {
    expect(tidyName(` a${"👩‍🚀".repeat(40)}`)).toBe(`a${"👩‍🚀".repeat(maxNameLength - 1)}`);
  });
});

describe("all-time statistics", () => {
  const open = (storage: GetStorage) => new Statistics(storage, "paintball");

  it("sum matches and keep the greatest of a best", () => {
    const statistics = open(storageOf());
    statistics.record("one", { shots: 5, bestStreak: 4 });
    statistics.record("two", { shots: 2, bestStreak: 3 });
    expect(statistics.allTime()).toEqual({ shots: 7, bestStreak: 4 });
  });

  it("count a match once across a reload", () => {
    const storage = storageOf();
    for (const shots of [5, 5, 6]) open(storage).record("one", { shots });
    expect(open(storage).allTime()).toEqual({ shots: 6 });
  });

  it("neither fall nor count twice when a new host goes back to a checkpoint", () => {
    const statistics = open(storageOf());
    const totals = [3, 5, 3, 0, 5, 6].map((shots) => {
      statistics.record("one", { shots });
      return statistics.allTime().shots;
    });
    expect(totals).toEqual([3, 5, 5, 5, 5, 6]);
  });

  it("count a win once when a new host goes back to before the rematch", () => {
    const statistics = open(storageOf());
    for (let host = 0; host < 2; host++) {
      statistics.record("match", { wins: 0, seconds: 59 });
      statistics.record("match", { wins: 1, seconds: 60 });
      statistics.record("rematch", { wins: 0, seconds: 1 });
    }
    expect(statistics.allTime()).toEqual({ wins: 1, seconds: 61 });
  });

  it("remember a match through any number in which nothing is counted", () => {
    const statistics = open(storageOf());
    statistics.record("one", { shots: 5 });
    for (let match = 0; match < 50; match++) statistics.record(`watched ${match}`, { shots: 0 });
    statistics.record("one", { shots: 5 });
    expect(statistics.allTime()).toEqual({ shots: 5 });
  });

  it("add up two tabs that play at once", () => {
    const storage = storageOf();
    const [left, right] = [open(storage), open(storage)];
    for (const shots of [1, 2, 3]) {
      left.record("one", { shots });
      right.record("two", { shots });
    }
    expect(left.allTime()).toEqual({ shots: 6 });
  });

  it("stay cleared while the match goes on", () => {
    const statistics = open(storageOf());
    statistics.record("one", { shots: 5, bestStreak: 4 });
    statistics.clear();
    statistics.record("one", { shots: 6, bestStreak: 4 });
    expect(statistics.allTime()).toEqual({ shots: 1 });
  });

  it("drop counts that are not numbers", () => {
    const storage = storageOf({
      "volley.statistics.paintball": '{"version":1,"total":{"shots":"9","hits":-1,"kills":2}}',
    });
    expect(open(storage).allTime()).toEqual({ kills: 2 });
  });

  it("do not grow with the number of matches", () => {
    const storage = storageOf();
    for (let match = 0; match < 500; match++) open(storage).record(`match ${match}`, { shots: 1 });
    expect(open(storage).allTime()).toEqual({ shots: 500 });
    expect(storage().getItem("volley.statistics.paintball")?.length).toBeLessThan(1000);
  });
});

describe("storage that refuses writes", () => {
  it("still keeps values for as long as the page", () => {
    const storage = () => blocked();
    new Statistics(storage, "paintball").record("one", { kills: 3 });
    expect(new Statistics(storage, "paintball").allTime()).toEqual({ kills: 3 });
  });
});
