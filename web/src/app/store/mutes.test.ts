import { expect, test } from "vitest";
import { Mutes } from "./mutes";

function browser(stored = "{}") {
  const items = new Map([["volley.mutes", stored]]);
  const storage = () => ({
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
  });
  return (code: string) => new Mutes(storage, code);
}

test("a mute holds in its own room only, until it is undone", () => {
  const visit = browser();
  visit("ONE").set(3, true);
  expect([visit("ONE").has(3), visit("TWO").has(3)]).toEqual([true, false]);
  visit("ONE").set(3, false);
  expect(visit("ONE").has(3)).toBe(false);
});

test("a room without a code stores none", () => {
  const visit = browser();
  visit("").set(3, true);
  expect(visit("").has(3)).toBe(false);
});

test("damaged storage gives what can be read", () => {
  const visit = browser('{"version": 1, "rooms": [null, {"code": "ONE", "ids": ["x", 3]}]}');
  expect(visit("ONE").state.value.ids).toEqual([3]);
});
