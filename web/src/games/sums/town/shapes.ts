/** The few shapes that the town is made of. A prop is modelled about the middle of its foot, long side along X. */

import type { Random } from "../../../sdk";
import { type MeshBuilder, stencil } from "../../../sdk/render";

/** Adds a thing of a width and a depth. What is dyed takes one of the `dyes`, by where the thing stands. */
export interface Model {
  build(mesh: MeshBuilder, width: number, depth: number, random: Random): void;
  dyes?: readonly [number, ...number[]];
}

export type Models = Readonly<Record<string, Model>>;

export const white = 0xfdfcf8;
export const slate = 0x55628c;
export const timber = 0xc98a4b;
export const water = 0x62cdf0;
export const brights = [0xff7f8f, 0x5eb5ff, 0xffcf4f, 0x6fd89a, 0xb596ff] as const;

/** Flat things lie in layers this far apart, and all of them under the chalk. */
export const layer = 0.008;

export const shine = (mesh: MeshBuilder, color: number) => mesh.paint(color, { glow: 0.65 });

/** A box that stands from one height to another. */
export function block(
  mesh: MeshBuilder,
  x: number,
  z: number,
  width: number,
  depth: number,
  from: number,
  to: number,
  bevel = 0.08,
): MeshBuilder {
  return mesh.box([x, (from + to) / 2, z], [width, to - from, depth], bevel);
}

/** An upright cylinder, which may taper. */
export function drum(
  mesh: MeshBuilder,
  x: number,
  z: number,
  radius: number,
  from: number,
  to: number,
  topRadius = radius,
): MeshBuilder {
  const sides = radius > 1.4 ? 24 : radius > 0.3 ? 14 : 6;
  return mesh.lathe(
    [x, 0, z],
    [
      [radius, from],
      [topRadius, to],
      [0, to],
    ],
    sides,
  );
}

export function cupola(
  mesh: MeshBuilder,
  x: number,
  y: number,
  z: number,
  radius: number,
  height = radius,
): MeshBuilder {
  const outline = [0, 1, 2, 3, 4].map(
    (n) => [radius * Math.cos((n * Math.PI) / 8), height * Math.sin((n * Math.PI) / 8)] as const,
  );
  return mesh.lathe([x, y, z], outline, radius > 1 ? 18 : 10);
}

/** A level rectangle. */
export function patch(mesh: MeshBuilder, x: number, z: number, width: number, depth: number, y: number): MeshBuilder {
  const [west, east, north, south] = [x - width / 2, x + width / 2, z - depth / 2, z + depth / 2];
  return mesh.face([west, y, south], [east, y, south], [east, y, north], [west, y, north]);
}

/** A level rectangle with round corners. */
export function mat(
  mesh: MeshBuilder,
  x: number,
  z: number,
  width: number,
  depth: number,
  y: number,
  radius: number,
): MeshBuilder {
  const corners = Array.from({ length: 20 }, (_, n) => {
    const quarter = Math.floor(n / 5);
    const angle = ((quarter + (n % 5) / 4) * Math.PI) / 2;
    const [east, north] = [quarter % 3 === 0 ? 1 : -1, quarter < 2 ? 1 : -1];
    return [
      x + east * (width / 2 - radius) + radius * Math.cos(angle),
      y,
      z - north * (depth / 2 - radius) - radius * Math.sin(angle),
    ] as const;
  });
  return mesh.face(...corners);
}

/** Works level at a point, with +Y to the north and +Z up. */
export function lying(mesh: MeshBuilder, x: number, y: number, z: number, add: () => void, yaw = 0): MeshBuilder {
  return mesh.within({ at: [x, y, z], yaw, pitch: -Math.PI / 2 }, add);
}

/** A level disc, or a ring if it has a hole. */
export function spot(mesh: MeshBuilder, x: number, z: number, radius: number, y: number, hole = 0): MeshBuilder {
  return lying(mesh, x, y, z, () => mesh.disc([0, 0, 0], radius, hole, radius > 3 ? 64 : radius > 0.6 ? 28 : 12));
}

/** Capitals and digits, painted level and read from the south. */
export function writing(mesh: MeshBuilder, text: string, x: number, z: number, y: number, height: number): MeshBuilder {
  return lying(mesh, x, y, z, () => stencil(mesh, text, 0, 0, 0, height));
}

/** The sign of one of the three operations, painted level. */
export function sign(mesh: MeshBuilder, operation: number, x: number, z: number, y: number, size: number): MeshBuilder {
  return mesh.within({ at: [x, 0, z], yaw: operation === 2 ? Math.PI / 4 : 0 }, () => {
    mat(mesh, 0, 0, size, 0.28 * size, y, 0.12 * size);
    if (operation !== 1) mat(mesh, 0, 0, 0.28 * size, size, y, 0.12 * size);
  });
}

/** A square foot that fills the piece, so that a round thing shows the corners that collide. */
export function plinth(mesh: MeshBuilder, color: number, width: number, depth: number, height = 0.35): MeshBuilder {
  return block(mesh.paint(color), 0, 0, width, depth, 0, height, 0.1);
}

/** A rim round a liquid, which is at `level`. */
export function basin(mesh: MeshBuilder, rim: number, width: number, depth: number, level = 0.25): MeshBuilder {
  const thick = 0.45;
  mesh.paint(rim);
  for (const side of [-1, 1]) {
    block(mesh, 0, (side * (depth - thick)) / 2, width, thick, 0, level + 0.25);
    block(mesh, (side * (width - thick)) / 2, 0, thick, depth - 2 * thick + 0.2, 0, level + 0.24);
  }
  return mesh;
}

export function ripples(
  mesh: MeshBuilder,
  color: number,
  width: number,
  depth: number,
  y: number,
  random: Random,
): void {
  mesh.paint(color, { glow: 0.3 });
  for (let n = 0; n < (width * depth) / 5; n++)
    mat(mesh, random.around(width / 2 - 1.1), random.around(depth / 2 - 0.8), random.between(0.4, 1), 0.12, y, 0.06);
}

/** A splash of the present paint. */
export function splat(mesh: MeshBuilder, x: number, z: number, radius: number, y: number, random: Random): void {
  spot(mesh, x, z, radius, y);
  for (let n = 0; n < 7; n++) {
    const [angle, out] = [n * 0.9 + random.around(0.3), radius * random.between(0.75, 1.5)];
    spot(mesh, x + out * Math.cos(angle), z + out * Math.sin(angle), radius * (0.78 - (0.42 * out) / radius), y);
  }
}

export function flower(mesh: MeshBuilder, color: number, x: number, z: number, y: number, size: number): void {
  mesh.paint(color, { glow: 0.2 });
  for (let n = 0; n < 5; n++)
    lying(mesh, x + size * Math.cos(n * 1.257), y, z + size * Math.sin(n * 1.257), () =>
      mesh.disc([0, 0, 0], 0.7 * size, 0, 6),
    );
  lying(mesh.paint(0xffd84a), x, y + layer, z, () => mesh.disc([0, 0, 0], 0.6 * size, 0, 6));
}
