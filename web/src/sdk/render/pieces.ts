/** Measures of a map's pieces, for drawing them. */
import { Box3, Vector3 } from "three";
import type { Piece, Point } from "../frame";
import { clamp, inverseLerp, lerp, smoothstep } from "./easing";

/** How far flat decoration stands off its surface: enough not to flicker across a map. */
export const proud = 0.006;

/** Darkens what is near the ground, where less of the sky reaches. */
export function groundShade({ y }: Vector3): number {
  return lerp(0.7, 1, smoothstep(y, -0.4, 1.6));
}

export function boundsOf({ min, max }: Piece): Box3 {
  return new Box3(new Vector3(...min), new Vector3(...max));
}

/** The middle of a piece's underside. */
export function footOf({ min, max }: Piece): Point {
  return [(min[0] + max[0]) / 2, min[1], (min[2] + max[2]) / 2];
}

/** Width, height and depth, as seen after some quarter turns. */
export function sizeOf({ min, max }: Piece, turns = 0): Point {
  const [x, y, z] = [max[0] - min[0], max[1] - min[1], max[2] - min[2]];
  return turns % 2 === 0 ? [x, y, z] : [z, y, x];
}

/** The turns that lay a piece's longer side along X. */
export function lengthwise(piece: Piece): number {
  const [x, , z] = sizeOf(piece);
  return x >= z ? 0 : 1;
}

/** Moves a point to within the piece's shape. */
export function confine({ min, max, shape, turns }: Piece, point: Vector3): Vector3 {
  point.set(clamp(point.x, min[0], max[0]), clamp(point.y, min[1], max[1]), clamp(point.z, min[2], max[2]));
  if (shape === "box") return point;
  const along = turns % 2 === 0 ? inverseLerp(min[2], max[2], point.z) : inverseLerp(min[0], max[0], point.x);
  return point.setY(Math.min(point.y, lerp(min[1], max[1], turns < 2 ? 1 - along : along)));
}

/** Splits a span into equal parts of about `size`. */
export function divide(from: number, to: number, size: number, add: (from: number, to: number, n: number) => void) {
  const count = Math.max(1, Math.round((to - from) / size));
  for (let n = 0; n < count; n++) add(lerp(from, to, n / count), lerp(from, to, (n + 1) / count), n);
}
