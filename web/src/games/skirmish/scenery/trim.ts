/** Flat decoration that both maps use. Unless it takes a piece, each works on an upright face, with +Z out of it. */

import type { Piece, Point, Random } from "../../../sdk";
import { divide, type MeshBuilder, proud, stencil } from "../../../sdk/render";

/** The thickest wall of a room. */
export const thin = 0.3;

/** Paints all round a piece between two heights above the floor, so that it runs on across the pieces of a wall. */
export function band(mesh: MeshBuilder, piece: Piece, bottom: number, top: number, layer = 1): void {
  const [from, to] = [Math.max(bottom, piece.min[1]), Math.min(top, piece.max[1])];
  if (from >= to) return;
  mesh.onSides(piece, (width) =>
    mesh.panel(-width / 2, from - piece.min[1], width / 2, to - piece.min[1], layer * proud),
  );
}

/** Picks out the doorways and windows of a wall: its cut ends, its sills and its lintels. */
export function frames(mesh: MeshBuilder, piece: Piece): void {
  const height = piece.max[1] - piece.min[1];
  const aboveStorey = piece.min[1] % 3;
  if (height === 1) band(mesh, piece, piece.max[1] - 0.14, piece.max[1], 4);
  if (aboveStorey > 2) band(mesh, piece, piece.min[1], piece.min[1] + 0.2, 4);
  mesh.onSides(piece, (width) => {
    if (width <= thin) mesh.panel(proud - width / 2, 0, width / 2 - proud, height, 2.5 * proud);
  });
}

/** Corrugated sheet, whose ribs stand out from `-depth` to the face. */
export function ribs(mesh: MeshBuilder, half: number, bottom: number, top: number, pitch: number, depth: number): void {
  const upright = (x0: number, z0: number, x1: number, z1: number) =>
    mesh.face([x0, bottom, z0], [x1, bottom, z1], [x1, top, z1], [x0, top, z0]);
  mesh.finely(() =>
    divide(-half, half, pitch, (left, right) => {
      const at = (share: number) => left + (right - left) * share;
      upright(at(0.15), -depth, at(0.35), 0);
      upright(at(0.35), 0, at(0.65), 0);
      upright(at(0.65), 0, at(0.85), -depth);
    }),
  );
}

/** Slanting bars of warning. */
export function hazard(mesh: MeshBuilder, half: number, bottom: number, top: number, layer = 1): void {
  const slant = Math.min(top - bottom, half);
  mesh
    .paint(0xf2c545)
    .panel(-half, bottom, half, top, layer * proud)
    .paint(0x363b48);
  divide(-half, half - slant, (top - bottom) * 2.2, (from, to) => {
    const [end, z] = [(from + to) / 2, (layer + 1) * proud];
    mesh.finely(() => mesh.face([from, bottom, z], [end, bottom, z], [end + slant, top, z], [from + slant, top, z]));
  });
}

/** Lettering on a bordered board, about a point. */
export function sign(
  mesh: MeshBuilder,
  text: string,
  [x, y, z]: Point,
  height: number,
  board: number,
  ink: number,
): void {
  const half = height * (0.42 * text.length + 0.4);
  const edge = height * 0.12;
  mesh
    .paint(ink, { glow: 0.3 })
    .panel(x - half - edge, y - height * 0.85 - edge, x + half + edge, y + height * 0.85 + edge, z);
  mesh.paint(board, { glow: 0.3 }).panel(x - half, y - height * 0.85, x + half, y + height * 0.85, z + proud);
  stencil(mesh.paint(ink, { glow: 0.6 }), text, x, y, z + 2 * proud, height);
}

/** A rectangle with a pointed arch on it. `top` is the point. */
export function arch(mesh: MeshBuilder, x: number, bottom: number, half: number, top: number, z: number): MeshBuilder {
  const spring = top - half * 1.15;
  const curve = [
    [1, 0],
    [0.9, 0.4],
    [0.58, 0.8],
    [0, 1.15],
    [-0.58, 0.8],
    [-0.9, 0.4],
    [-1, 0],
  ] as const;
  const head = curve.map(([across, up]): Point => [x + across * half, spring + up * half, z]);
  return mesh.face([x - half, bottom, z], [x + half, bottom, z], ...head);
}

/** Courses of blocks, each a shade of its own, with the surface behind them for mortar. */
export function masonry(
  mesh: MeshBuilder,
  color: number,
  half: number,
  bottom: number,
  top: number,
  course: number,
  random: Random,
) {
  mesh.finely(
    () =>
      divide(bottom, top, course, (low, high, row) =>
        divide(-half, half, course * (row % 2 ? 2.3 : 1.8), (left, right) => {
          mesh.paint(color).tone(random.between(0.86, 1.08));
          mesh.panel(left + 0.015, low + 0.015, right - 0.015, high - 0.015, 2 * proud);
        }),
      ),
    () => mesh.paint(color).panel(-half, bottom, half, top, 2 * proud),
  );
}

/** Boards side by side along Y. */
export function boards(
  mesh: MeshBuilder,
  color: number,
  half: number,
  from: number,
  to: number,
  random: Random,
  z = proud,
): void {
  mesh.finely(() =>
    divide(from, to, 0.3, (near, far) => {
      mesh.paint(color).tone(random.between(0.85, 1.1));
      mesh.panel(-half, near + 0.012, half, far - 0.012, z);
    }),
  );
}

/** A ragged round patch. */
export function stain(mesh: MeshBuilder, [x, y, z]: Point, radius: number, random: Random): void {
  const rim = Array.from({ length: 9 }, (_, n): Point => {
    const reach = radius * random.between(0.65, 1.15);
    return [x + Math.cos(n * 0.698) * reach * 1.3, y + Math.sin(n * 0.698) * reach, z];
  });
  mesh.face([x, y, z], ...rim, ...rim.slice(0, 1));
}

/** A slatted box with a brace across each side. */
export function slattedCrate(mesh: MeshBuilder, piece: Piece, wood: number, random: Random): void {
  const edge = 0.13;
  const [x, y, z] = piece.min;
  const size = piece.max[0] - x;
  mesh
    .paint(wood)
    .tone(0.62)
    .box([x + size / 2, y + size / 2, z + size / 2], [size, size, size], 0.03);
  const face = () => {
    const half = size / 2;
    boards(mesh, wood, half - edge, edge, size - edge, random);
    mesh.paint(wood).tone(1.22);
    for (const left of [-half + 0.02, half - edge]) mesh.panel(left, 0.02, left + edge - 0.02, size - 0.02, 3 * proud);
    for (const low of [0.02, size - edge]) mesh.panel(-half + edge, low, half - edge, low + edge - 0.02, 3 * proud);
    const [near, far, lift] = [-half + edge, half - edge, 2 * proud];
    mesh
      .tone(0.92)
      .face([near, edge, lift], [near + 0.16, edge, lift], [far, size - edge, lift], [far - 0.16, size - edge, lift]);
  };
  mesh.onSides(piece, face);
  mesh.within({ at: [x + size / 2, y + size, z + size], pitch: -Math.PI / 2 }, face);
}
