import { describe, expect, it } from "vitest";
import { Preferences } from "./preferences";

function storageWith(text: string | null) {
  const storage = {
    getItem: () => text,
    setItem: (_: string, value: string) => {
      text = value;
    },
  };
  return () => storage;
}

describe("the saved choices", () => {
  it("keeps only the best time, beside the other choices", () => {
    const storage = storageWith(null);
    const preferences = new Preferences(storage);
    preferences.save({ character: 4, muted: true });
    expect([31.5, 40, 31.5, 28.25].map((seconds) => preferences.finish(seconds))).toEqual([true, false, false, true]);
    expect(new Preferences(storage).state.value).toEqual({ character: 4, best: 28.25, muted: true });
  });

  it("does not lose a better time from another tab", () => {
    const storage = storageWith(null);
    const [one, other] = [new Preferences(storage), new Preferences(storage)];
    one.finish(25);
    other.save({ muted: true });
    expect(other.finish(30)).toBe(false);
    expect(new Preferences(storage).state.value.best).toBe(25);
  });

  it("opens what its first version stored", () => {
    const preferences = new Preferences(storageWith('{"version":1,"character":5,"best":33.1,"muted":true}'));
    expect(preferences.state.value).toEqual({ character: 5, best: 33.1, muted: true });
  });

  it.each(["{", '{"version":1,"character":6,"best":-1,"muted":1}', '{"version":1,"character":0.5,"best":"9"}'])(
    "starts afresh from %s",
    (text) => expect(new Preferences(storageWith(text)).state.value).toEqual({ character: 0, best: 0, muted: false }),
  );
});
