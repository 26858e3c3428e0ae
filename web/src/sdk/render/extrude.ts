import { ShapeUtils, Vector2 } from "three";
import type { Point } from "../frame";
import type { MeshBuilder } from "./mesh-builder";

/** The corners of an outline that is given as x and y in turn, anticlockwise. */
function cornersOf(outline: readonly number[]): Vector2[] {
  const corners = Array.from({ length: outline.length / 2 }, (_, n) => new Vector2().fromArray(outline, 2 * n));
  return ShapeUtils.isClockWise(corners) ? corners.reverse() : corners;
}

function inset(corners: readonly Vector2[], by: number): Vector2[] {
  return corners.map((corner, n) => {
    const before = corner.clone().sub(corners.at(n - 1) ?? corner);
    const after = (corners[(n + 1) % corners.length] ?? corner).clone().sub(corner);
    const along = before.normalize().add(after.normalize()).normalize();
    return new Vector2(-along.y, along.x).multiplyScalar(by / Math.max(0.5, along.dot(before))).add(corner);
  });
}

/** Makes a flat outline of any shape thick along Z, about z = 0, with its edges cut back by `bevel`. */
export function extrude(mesh: MeshBuilder, thickness: number, outline: readonly number[], bevel = 0): MeshBuilder {
  const rim = cornersOf(outline);
  const add = (cut: number) => () => {
    const cap = inset(rim, cut);
    const ring = (corners: Vector2[], z: number) => corners.map(({ x, y }): Point => [x, y, z]);
    const half = thickness / 2;
    const [back, front] = [ring(cap, -half), ring(cap, half)];
    const rings = [back, ring(rim, cut - half), ring(rim, half - cut), front];
    const corner = (of: Point[] | undefined, n: number): Point => of?.[n % rim.length] ?? [0, 0, 0];
    for (let level = 1; level < rings.length; level++) {
      const [lower, upper] = [rings[level - 1], rings[level]];
      for (let n = 0; n < rim.length; n++) {
        mesh.face(corner(lower, n), corner(lower, n + 1), corner(upper, n + 1), corner(upper, n));
      }
    }
    for (const triangle of ShapeUtils.triangulateShape(cap, [])) {
      mesh.face(...triangle.map((n) => corner(front, n))).face(...triangle.map((n) => corner(back, n)).reverse());
    }
  };
  if (bevel === 0) add(0)();
  else mesh.finely(add(bevel), add(0));
  return mesh;
}
