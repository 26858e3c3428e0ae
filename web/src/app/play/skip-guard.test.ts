import { expect, test } from "vitest";
import { SkipGuard } from "./skip-guard";

test("a new key skips a kill cam at once, and the trigger only once the player has had time to see it", () => {
  const guard = new SkipGuard();
  expect(guard.skips("Space", 1000)).toBe(false);
  expect(guard.skips("Mouse0", 9900)).toBe(false);
  guard.since = 10_000;
  expect(guard.skips("Mouse0", 10_100)).toBe(false);
  expect(guard.skips("Mouse0", 10_300)).toBe(false);
  expect(guard.skips("Space", 10_050)).toBe(true);
  expect(guard.skips("Mouse0", 11_000)).toBe(true);
});
