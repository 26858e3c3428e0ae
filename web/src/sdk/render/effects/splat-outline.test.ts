import { expect, test } from "vitest";
import { fans, splatOutline } from "./splat-outline";

test("an outline has the vertices that its fans are indexed for", () => {
  expect(splatOutline(false)).toHaveLength(fans.reduce((sum, corners) => sum + corners + 1, 0));
});

test("paint on a wall runs down in a drip", () => {
  const blot = splatOutline(true).slice(0, (fans[0] ?? 0) + 1);
  expect(Math.min(...blot.map(({ y }) => y))).toBeLessThan(-1.25);
});
