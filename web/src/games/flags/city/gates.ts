/** The course's gates, each of which names the move that comes after it, and the dummy at its end. */

import type { Piece } from "../../../sdk";
import { divide, type MeshBuilder, stencil } from "../../../sdk/render";
import { lessons } from "../lessons";
import { colors } from "./palette";

function addGate(mesh: MeshBuilder, piece: Piece, number: number): void {
  mesh.atFoot(piece, (width, height) => {
    const x = width / 2 - 0.12;
    for (const side of [-x, x]) mesh.paint(colors.chalk).box([side, height / 2, 0], [0.16, height, 0.16], 0.04);
    mesh.paint(colors.ink).box([0, height, 0], [width, 1.2, 0.2], 0.05);
    mesh
      .paint(colors.signal, { glow: 0.9 })
      .box([0, height - 0.62, 0], [width, 0.08, 0.24])
      .disc([0.9 - x, height, 0.11], 0.45);
    stencil(mesh.paint(colors.ink), String(number), 0.9 - x, height, 0.125, 0.55);
    stencil(
      mesh.paint(colors.chalk, { glow: 0.9 }),
      lessons[number]?.title.toUpperCase() ?? "",
      0.4,
      height,
      0.115,
      0.72,
    );
    divide(-x, x, 0.4, (from, to, n) => {
      for (const row of [0, 1]) {
        mesh
          .paint((n + row) % 2 ? colors.ink : colors.chalk)
          .box([(from + to) / 2, 0.01, row * 0.4 - 0.2], [to - from, 0.02, 0.4]);
      }
    });
  });
}

function addDummy(mesh: MeshBuilder, piece: Piece): void {
  mesh.atFoot(piece, () => {
    mesh.paint(colors.ink).rod([0, 0, 0], [0, 0.15, 0], 0.5, 0.4, 12).rod([0, 0, 0], [0, 0.7, 0], 0.07);
    mesh.paint(colors.signal, { glow: 0.3 }).box([0, 1.1, 0], [0.7, 0.9, 0.44], 0.12).ball([0, 1.77, 0], 0.24, true);
    mesh.rod([-0.7, 1.35, 0], [0.7, 1.35, 0], 0.11).paint(colors.ink);
    mesh.within({ yaw: Math.PI }, () => mesh.disc([0, 1.1, 0.225], 0.22, 0.14).disc([0, 1.1, 0.225], 0.07));
  });
}

/** The core lists the gates in the order that they are run. */
export function addCourse(mesh: MeshBuilder, pieces: readonly Piece[]): void {
  for (const [n, gate] of pieces.filter(({ role }) => role === "gate").entries()) addGate(mesh, gate, n + 1);
  for (const piece of pieces) if (piece.role === "dummy") addDummy(mesh, piece);
}
