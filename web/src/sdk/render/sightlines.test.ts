import { Vector3 } from "three";
import { describe, expect, it } from "vitest";
import type { Piece } from "../frame";
import { Sightlines } from "./sightlines";

const wall: Piece = {
  role: "wall",
  shape: "box",
  min: [-1, 0, -5],
  max: [1, 2, -4],
  turns: 0,
  mover: 0,
  group: 0,
  solid: true,
};
const eye = new Vector3(0, 1.5, 0);

describe("a line of sight", () => {
  it("ends at a wall", () => {
    expect(new Sightlines([wall]).reach(eye, new Vector3(0, 1.5, -9))).toBeCloseTo(4);
  });

  it("is clear before a wall, beside it and over it, but not behind it", () => {
    const points = [new Vector3(0, 1, -3), new Vector3(5, 1, -9), new Vector3(0, 4, -9), new Vector3(0, 1, -9)];
    expect(points.map((point) => new Sightlines([wall]).clear(eye, point))).toEqual([true, true, true, false]);
  });

  it("meets moving cover where it is now", () => {
    const offset = new Vector3();
    const lines = new Sightlines([{ ...wall, mover: 1 }], () => offset);
    expect(lines.clear(eye, new Vector3(0, 1, -9))).toBe(false);
    offset.x = 3;
    expect(lines.clear(eye, new Vector3(0, 1, -9))).toBe(true);
  });
});
