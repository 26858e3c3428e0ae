import { describe, expect, it } from "vitest";
import { apart, dichromats } from "./dichromats.fixture";
import { signalColors } from "./signal-colors";

describe.each(dichromats)("the %s palette, to a %s eye", (palette, eye) => {
  it.each([
    ["friend", "foe"],
    ["good", "bad"],
    ["good", "warn"],
    ["warn", "bad"],
  ] as const)("tells %s from %s", (a, b) => {
    expect(apart(eye, signalColors[palette][a], signalColors[palette][b])).toBeGreaterThan(0.6);
  });
});
