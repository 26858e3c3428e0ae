import { Color, Mesh, Raycaster, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import type { Piece } from "../../frame";
import { boundsOf } from "../pieces";
import { Splats } from "./splats";

const wall: Piece = {
  role: "",
  shape: "box",
  min: [0, 0, -1],
  max: [40, 2, 0],
  turns: 0,
  mover: 0,
  group: 0,
  solid: true,
};
const out = new Vector3(0, 0, 1);

function painted(splats: Splats, at: Vector3, normal = out): boolean {
  const ray = new Raycaster(at.clone().add(normal).addScalar(0.003), normal.clone().negate());
  splats.geometry.computeBoundingSphere();
  // The renderer skips a group that has no material, where a ray would trip over it.
  return ray.intersectObject(new Mesh(splats.geometry, [...splats.material, ...splats.material])).length > 0;
}

describe("splats", () => {
  it.each([
    [1, 0, 0],
    [0, 1, 0],
    [0, -1, 0],
    [0, 0, -1],
    [0, 0.8, 0.6],
  ])("face out of a surface whose normal is %d %d %d", (x, y, z) => {
    const [splats, at, normal] = [new Splats(1), new Vector3(5, 1, -0.5), new Vector3(x, y, z)];
    splats.splash(at, normal, 0.2, new Color(), wall);
    splats.keep(1);
    expect(painted(splats, at, normal)).toBe(true);
  });

  it("stop at the edge of their piece", () => {
    const splats = new Splats(1);
    splats.splash(new Vector3(0.02, 1.98, 0), out, 0.5, new Color(), wall);
    splats.geometry.computeBoundingBox();
    const painting = splats.geometry.boundingBox;
    expect(painting && boundsOf(wall).expandByScalar(0.03).containsBox(painting)).toBe(true);
  });

  it.each([
    [100, [7, 8, 9, 10]],
    [3, [8, 9, 10]],
  ])("keep only the newest, within their stock and a limit of %d", (limit, kept) => {
    const splats = new Splats(4);
    const spots = Array.from({ length: 10 }, (_, n) => n + 1);
    for (const spot of spots) splats.splash(new Vector3(3 * spot, 1, 0), out, 0.2, new Color(), wall);
    splats.keep(limit);
    expect(spots.filter((spot) => painted(splats, new Vector3(3 * spot, 1, 0)))).toEqual(kept);
  });
});
