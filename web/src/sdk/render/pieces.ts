/** Puts a `MeshBuilder` into the local space of a map piece or of one of its faces, so that decoration is written once for all four turns. */
import { Box3, Vector3 } from "three";
import type { Piece, Point } from "../frame";
import { clamp, inverseLerp, lerp, smoothstep } from "./easing";
import type { MeshBuilder } from "./mesh-builder";

const quarterTurn = Math.PI / 2;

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

/** Works at the piece's foot, with the way that it faces along -Z. */
export function atFoot(mesh: MeshBuilder, piece: Piece, add: (...size: Point) => void, turns = piece.turns): void {
  mesh.within({ at: footOf(piece), yaw: turns * quarterTurn }, () => add(...sizeOf(piece, turns)));
}

/** Works on the side that faces as `turns` does: from the middle of its lower edge, with +Z out of it. */
export function onSide(
  mesh: MeshBuilder,
  piece: Piece,
  turns: number,
  add: (width: number, height: number) => void,
): void {
  const turnRound = (width: number, height: number, depth: number) =>
    mesh.within({ at: [0, 0, -depth / 2], yaw: Math.PI }, () => add(width, height));
  atFoot(mesh, piece, turnRound, turns);
}

export function onSides(mesh: MeshBuilder, piece: Piece, add: (width: number, height: number) => void): void {
  for (let turns = 0; turns < 4; turns++) onSide(mesh, piece, turns, add);
}

/** Works on the top: from its middle, with +Z up out of it and +Y the way that it faces. */
export function onTop(
  mesh: MeshBuilder,
  piece: Piece,
  add: (width: number, depth: number) => void,
  turns = piece.turns,
) {
  const lieDown = (width: number, height: number, depth: number) =>
    mesh.within({ at: [0, height, 0], pitch: -quarterTurn }, () => add(width, depth));
  atFoot(mesh, piece, lieDown, turns);
}

/** Works on a wedge's slope: from the middle of its lower edge, with +Y up it and +Z out of it. */
export function onSlope(mesh: MeshBuilder, piece: Piece, add: (width: number, length: number) => void): void {
  atFoot(mesh, piece, (width, height, depth) => {
    const placing = { at: [0, 0, depth / 2], pitch: -Math.atan2(depth, height) } as const;
    mesh.within(placing, () => add(width, Math.hypot(depth, height)));
  });
}

/** Adds the piece's own shape. A wedge on the floor has no underside, which would flicker against it. */
export function fill(mesh: MeshBuilder, piece: Piece, bevel = 0): void {
  atFoot(mesh, piece, (width, height, depth) => {
    if (piece.shape === "box") {
      mesh.box([0, height / 2, 0], [width, height, depth], bevel);
      return;
    }
    const [x, z] = [width / 2, depth / 2];
    mesh.face([-x, 0, z], [x, 0, z], [x, height, -z], [-x, height, -z]);
    mesh.face([x, 0, -z], [-x, 0, -z], [-x, height, -z], [x, height, -z]);
    mesh.face([x, 0, z], [x, 0, -z], [x, height, -z]);
    mesh.face([-x, 0, -z], [-x, 0, z], [-x, height, -z]);
    if (piece.min[1] > 0) mesh.face([-x, 0, -z], [x, 0, -z], [x, 0, z], [-x, 0, z]);
  });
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
