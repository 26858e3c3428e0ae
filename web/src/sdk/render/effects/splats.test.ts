import { Color, Triangle, Vector3 } from "three";
import { expect, test } from "vitest";
import type { Piece } from "../../frame";
import { Splats } from "./splats";

const wall: Piece = {
  role: "wall",
  shape: "box",
  min: [-9, 0, -1],
  max: [9, 9, 0],
  turns: 0,
  mover: 0,
  group: 0,
  solid: true,
};

test("a splat lies on its wall at its size and in its colour, faces out, and drips", () => {
  const [splats, radius] = [new Splats(1), 0.5];
  splats.splash(new Vector3(2, 4, 0), new Vector3(0, 0, 1), radius, new Color(1, 0, 0), wall);
  const { attributes, index } = splats.geometry;
  const read = (name: string) => {
    const attribute = attributes[name];
    return Array.from({ length: attribute?.count ?? 0 }, (_, n) =>
      new Vector3().fromArray(attribute?.array ?? [], 3 * n),
    );
  };
  const points = read("position");
  for (const point of points) expect(point.distanceTo(new Vector3(2, 4, 0.02))).toBeLessThan(2.1 * radius);
  expect(Math.min(...points.map(({ y }) => y))).toBeLessThan(4 - 1.25 * radius);
  for (const normal of read("normal")) expect(normal.z).toBe(1);
  for (const { x: red, y: green } of read("color")) expect([red > 0.7, green]).toEqual([true, 0]);
  const first = new Triangle().setFromPointsAndIndices(points, 0, index?.getX(1) ?? 0, index?.getX(2) ?? 0);
  expect(first.getNormal(new Vector3()).z).toBeCloseTo(1);
});
