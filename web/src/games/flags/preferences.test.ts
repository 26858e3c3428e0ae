import { describe, expect, it } from "vitest";
import { Locker } from "./preferences";

function shelfWith(text: string | null) {
  const storage = {
    getItem: () => text,
    setItem: (_: string, value: string) => {
      text = value;
    },
  };
  return () => storage;
}

describe("the locker", () => {
  it("keeps only the best time, beside the other choices", () => {
    const shelf = shelfWith(null);
    const locker = new Locker(shelf);
    locker.save({ character: 4, muted: true });
    expect([31.5, 40, 31.5, 28.25].map((seconds) => locker.finish(seconds))).toEqual([true, false, false, true]);
    expect(new Locker(shelf).state.value).toEqual({ character: 4, best: 28.25, muted: true });
  });

  it("does not lose a better time from another tab", () => {
    const shelf = shelfWith(null);
    const [one, other] = [new Locker(shelf), new Locker(shelf)];
    one.finish(25);
    other.save({ muted: true });
    expect(other.finish(30)).toBe(false);
    expect(new Locker(shelf).state.value.best).toBe(25);
  });

  it("opens what its first version stored", () => {
    const locker = new Locker(shelfWith('{"version":1,"character":5,"best":33.1,"muted":true}'));
    expect(locker.state.value).toEqual({ character: 5, best: 33.1, muted: true });
  });

  it.each(["{", '{"version":1,"character":6,"best":-1,"muted":1}', '{"version":1,"character":0.5,"best":"9"}'])(
    "starts afresh from %s",
    (text) => expect(new Locker(shelfWith(text)).state.value).toEqual({ character: 0, best: 0, muted: false }),
  );
});
