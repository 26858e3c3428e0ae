/** The crane, and the ship that it unloads. */

import type { Piece } from "../../../../sdk";
import { divide, extrude, type MeshBuilder, proud, stencil } from "../../../../sdk/render";
import { band, hazard } from "../trim";
import { Paint } from "./palette";

export function craneLeg(mesh: MeshBuilder, piece: Piece): void {
  mesh.paint(Paint.yellow).fill(piece, 0.06);
  band(mesh.paint(Paint.steel), piece, 0, 0.8);
  mesh.onSides(piece, (width, height) => {
    for (const y of [0.8, 1.2, 1.6]) hazard(mesh, width / 2 - 0.06, y, y + 0.4);
    divide(3, height, 2.2, (y) =>
      mesh
        .paint(Paint.yellow)
        .tone(0.7)
        .panel(0.06 - width / 2, y, width / 2 - 0.06, y + 0.12, proud),
    );
  });
}

/** A lattice girder. The long ones hang from a mast. */
export function craneBeam(mesh: MeshBuilder, piece: Piece): void {
  mesh.along(piece, (length, height, depth) => {
    mesh.paint(Paint.yellow);
    for (const y of [0.14, height - 0.14]) mesh.box([0, y, 0], [length, 0.28, depth]);
    divide(-length / 2, length / 2, 1.4, (from, to, n) => {
      mesh.rod([from, n % 2 ? 0.2 : height - 0.2, 0], [to, n % 2 ? height - 0.2 : 0.2, 0], 0.16, 0.16, 4);
    });
    if (length < 20) return;
    for (const x of [-6, 6]) mesh.rod([x, height, 0], [0, 11, 0], 0.32, 0.22, 4);
    for (const end of [-1, 1])
      mesh.paint(Paint.steel).rod([0, 11, 0], [end * (length / 2 - 1), height, 0], 0.07, 0.07, 4);
    mesh.paint(Paint.lamp, { glow: 1 }).ball([0, 11.3, 0], 0.35);
  });
}

export function cabin(mesh: MeshBuilder, piece: Piece): void {
  mesh.paint(Paint.cream).fill(piece, 0.15);
  mesh.onSides(piece, (width) => {
    divide(0.3 - width / 2, width / 2 - 0.3, 1.1, (left, right) => {
      mesh.paint(Paint.glass, { glow: 0.4 }).panel(left + 0.05, 0.9, right - 0.05, 2, proud);
    });
    hazard(mesh, width / 2 - 0.15, 0.2, 0.55);
  });
}

export function hull(mesh: MeshBuilder, piece: Piece): void {
  mesh.atFoot(
    piece,
    (length, height, beam) => {
      const [x, z] = [length / 2, beam / 2];
      const plan = [
        -x - 7,
        0,
        -x - 2,
        -z * 0.65,
        -x + 4,
        -z,
        x,
        -z,
        x + 2,
        -z * 0.6,
        x + 2,
        z * 0.6,
        x,
        z,
        -x + 4,
        z,
        -x - 2,
        z * 0.65,
      ];
      const strake = (color: number, low: number, high: number) =>
        mesh.within({ at: [0, (low + high) / 2, 0], pitch: -Math.PI / 2 }, () =>
          extrude(mesh.paint(color, { glow: 0.15 }), high - low, plan),
        );
      strake(0xb07d6a, -1, 1.4);
      strake(0x5b6f8a, 1.4, height - 0.4);
      strake(Paint.cream, height - 0.4, height);
      stencil(mesh.paint(Paint.cream, { glow: 0.4 }), "MARIGOLD", 12 - x, height - 1.4, z + 0.03, 1.1);
      mesh
        .rod([-x - 1, height, 0], [-x - 1, height + 9, 0], 0.25, 0.1, 6)
        .box([-x - 1, height + 6.5, 0], [0.2, 0.2, 3.4]);
      for (const at of [-20, -2, 20])
        mesh.paint(Paint.wood).rod([at, height - 0.3, z], [at + 4, 2.8, z + 3.4], 0.06, 0.06, 4);
    },
    0,
  );
}

export function bridge(mesh: MeshBuilder, piece: Piece): void {
  mesh.paint(Paint.cream, { glow: 0.15 }).fill(piece, 0.2);
  mesh.onSides(piece, (width, height) => {
    mesh.paint(Paint.glass, { glow: 0.4 }).panel(0.4 - width / 2, height - 1.9, width / 2 - 0.4, height - 0.8, 0.02);
    for (const y of [1.6, 3.6, 5.6]) {
      divide(-width / 2, width / 2, 1.5, (left, right, n) => {
        mesh
          .paint((n + y) % 3 < 1 ? Paint.lamp : Paint.glass, { glow: 0.8 })
          .disc([(left + right) / 2, y, 0.02], 0.3, 0, 8);
      });
    }
  });
  mesh.atFoot(
    piece,
    (width, height, depth) => {
      mesh
        .paint(Paint.teal)
        .box([0, height, 0], [width + 0.8, 0.3, depth + 2])
        .rod([1.5, height, 0], [2, height + 4, 0], 1.4, 1.2);
      mesh.paint(Paint.yellow).rod([1.8, height + 2.4, 0], [1.9, height + 3.2, 0], 1.36, 1.32);
      mesh
        .paint(Paint.cream)
        .rod([-2, height, 0], [-2, height + 5, 0], 0.14, 0.08, 5)
        .box([-2, height + 3.6, 0], [0.2, 0.3, 2.6]);
    },
    0,
  );
}
