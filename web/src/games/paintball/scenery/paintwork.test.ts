import { Box3, Color, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import type { Piece, Point } from "../../../sdk/frame";
import { Splats } from "../../../sdk/render";
import { Arena } from "./arena";
import { Paintwork } from "./paintwork";

const box = (role: string, min: Point, max: Point, solid: boolean, mover = 0): Piece => {
  return { role, min, max, solid, mover, shape: "box", turns: 0, group: 0 };
};

const pieces = [
  box("slider", [0, 0, 0], [3, 1, 2], true, 1),
  box("crate", [20, 0, 20], [24, 3, 24], false),
  box("lining", [20.1, 0, 20.1], [23.9, 2.9, 23.9], false),
  box("unseen", [-40, 6, 40], [40, 16, 41], true),
];
const arena = new Arena(pieces);
const paintwork = new Paintwork(arena, pieces);
const out = new Vector3(0, 0, 1);

describe("paint", () => {
  it("stays on the spot of a slider that it hit", () => {
    const slider = arena.movers.get(1);
    const splats = slider?.children.find((child) => child instanceof Splats);
    if (!slider || !splats) throw new Error("The slider has no splats.");
    slider.position.x = 6;
    expect(paintwork.splash(new Vector3(8.9, 0.5, 2), out, 1, new Color())).toBe(true);
    slider.position.x = -5;
    slider.updateMatrixWorld();
    expect(new Box3().setFromObject(splats, true).max.x).toBeCloseTo(-2);
  });

  it("sticks to a secret room as to any crate, and never to what is not drawn", () => {
    expect(paintwork.splash(new Vector3(22, 1, 24), out, 0, new Color())).toBe(true);
    expect(paintwork.splash(new Vector3(0, 9, 40), out, 0, new Color())).toBe(false);
  });
});

describe("a secret room", () => {
  it("hides the labels of what is in it from everyone outside, and of nothing else", () => {
    const inside = new Vector3(22, 0, 22);
    const onTheLid = new Vector3(22, 3, 22);
    const outside = new Vector3(10, 1.5, 22);
    expect(arena.conceals(inside, outside)).toBe(true);
    expect(arena.conceals(inside, onTheLid)).toBe(true);
    expect(arena.conceals(inside, new Vector3(21, 1.5, 21))).toBe(false);
    expect(arena.conceals(onTheLid, outside)).toBe(false);
  });
});
