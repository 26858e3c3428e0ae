/** The harbour's walls, warehouse, offices and platforms. */

import { type Piece, Random } from "../../../../sdk";
import { divide, type MeshBuilder, proud, sizeOf, stencil } from "../../../../sdk/render";
import { band, frames, hazard, masonry, ribs, sign, thin } from "../trim";
import { Paint } from "./palette";

/** By the turns of the wall, which face the middle. The south wall is mostly the warehouse's back. */
const gates = [undefined, { name: "EAST GATE", color: 0x85789f }, undefined, { name: "WEST GATE", color: 0x7ba46c }];

export function wall(mesh: MeshBuilder, piece: Piece): void {
  const gate = gates[piece.turns % 4];
  const color = gate?.color ?? 0x5f7d92;
  mesh.paint(color).tone(0.8).fill(piece);
  mesh.onSide(piece, piece.turns, (width, height) =>
    mesh.within({ at: [0, -piece.min[1], 0] }, () => {
      const top = height + piece.min[1];
      mesh.within({ at: [0, 0, 0.03] }, () => ribs(mesh.paint(color), width / 2, 2.4, top - 0.3, 0.6, 0.03));
      mesh.paint(Paint.cream).box([0, top - 0.14, -0.48], [width, 0.3, 1.06]);
      divide(-width / 2, width / 2, 6, (left, right, n) => bay(mesh, left, right, top, n));
      if (gate) gateway(mesh, gate.name, gate.color);
    }),
  );
}

function bay(mesh: MeshBuilder, left: number, right: number, top: number, n: number): void {
  const middle = (left + right) / 2;
  mesh
    .paint(Paint.concrete)
    .tone(n % 2 ? 1.1 : 1.02)
    .panel(left, 0, right, 2.4, proud);
  mesh.paint(Paint.yellow).panel(left, 2.1, right, 2.25, 2 * proud);
  mesh.paint(Paint.steel).box([left, top / 2, 0], [0.34, top - 0.02, 0.08]);
  stencil(mesh.paint(Paint.steel).tone(1.5), String(n + 1), middle, 1.2, 2 * proud, 0.9);
  if (n % 2 === 0) return;
  mesh
    .paint(Paint.steel)
    .rod([left, top, -0.5], [left, top + 3, -0.5], 0.09, 0.06, 5)
    .box([left, top + 3, 0.1], [0.4, 0.14, 1.4]);
  mesh.paint(Paint.lamp, { glow: 1 }).box([left, top + 2.9, 0.4], [0.3, 0.08, 0.7]);
}

function gateway(mesh: MeshBuilder, name: string, color: number): void {
  mesh.within({ at: [0, 0, 0.045] }, () => {
    mesh.paint(Paint.steel).panel(-4.3, 0, 4.3, 4.2, 0);
    divide(0.5, 3.9, 0.34, (low, high, n) =>
      mesh
        .paint(Paint.cream)
        .tone(n % 2 ? 0.8 : 0.9)
        .panel(-4, low, 4, high, proud),
    );
    hazard(mesh, 4, 0, 0.5);
    sign(mesh, name, [0, 4.95, 0], 0.7, color, Paint.cream);
  });
}

export function kerb(mesh: MeshBuilder, piece: Piece): void {
  mesh.paint(Paint.concrete).fill(piece, 0.06);
  mesh.onSide(piece, piece.turns, (width, height) => {
    hazard(mesh, width / 2, height - 0.42, height - 0.08);
    divide(-width / 2, width / 2, 6, (left) => {
      const outline = [
        [0.24, 0],
        [0.17, 0.12],
        [0.17, 0.3],
        [0.28, 0.36],
        [0.24, 0.46],
        [0, 0.48],
      ] as const;
      mesh.paint(0x363b48).lathe([left + 3, height, -0.6], outline);
    });
  });
}

export function shedWall(mesh: MeshBuilder, piece: Piece): void {
  mesh.paint(Paint.cream).tone(0.78).fill(piece);
  mesh.onSides(piece, (width, height) => {
    const bottom = Math.max(0, 1 - piece.min[1]);
    if (width <= thin || bottom >= height) return;
    mesh.within({ at: [0, 0, 0.02] }, () => ribs(mesh.paint(Paint.cream), width / 2, bottom, height, 0.5, 0.02));
  });
  band(mesh.paint(Paint.teal), piece, 0, 1);
  band(mesh, piece, 6.5, 7, 4);
  frames(mesh.paint(Paint.yellow), piece);
}

export function warehouse(mesh: MeshBuilder, whole: Piece): void {
  mesh.onSide(whole, 0, () => {
    sign(mesh, "WAREHOUSE", [0, 6.15, 0.04], 0.7, Paint.teal, Paint.cream);
    for (const [x, bay] of [
      [-6, "B"],
      [6, "A"],
    ] as const)
      sign(mesh, bay, [x, 3.6, 0.04], 0.7, Paint.yellow, Paint.steel);
    for (const x of [-15.5, 15.5]) stencil(mesh.paint(Paint.teal), "07", x, 4.6, 0.04, 2.4);
  });
  mesh.onBothSides(whole, 1, () => sign(mesh, "GOODS", [0, 4, 0.04], 0.8, Paint.teal, Paint.cream));
}

export function roof(mesh: MeshBuilder, piece: Piece): void {
  mesh.paint(Paint.concrete).fill(piece);
  band(mesh.paint(Paint.steel), piece, piece.min[1], piece.max[1]);
  mesh.atFoot(
    piece,
    (width, _, depth) => {
      divide(-depth / 2, depth / 2, 3.75, (from, to) => {
        mesh.paint(Paint.steel).box([0, -0.02, from + 0.15], [width, 0.04, 0.3]);
        mesh.paint(Paint.lamp, { glow: 1 }).box([0, -0.02, (from + to) / 2], [2.4, 0.04, 0.3]);
      });
    },
    0,
  );
}

export function roomWall(mesh: MeshBuilder, piece: Piece): void {
  const brick = 0xcfa986;
  const random = new Random(...piece.min);
  mesh.paint(Paint.cream).tone(0.8).fill(piece);
  mesh.onSides(piece, (width, height) => {
    if (width > thin) masonry(mesh, brick, width / 2, 0, height, 0.25, random);
  });
  frames(mesh.paint(Paint.cream), piece);
}

export function office(mesh: MeshBuilder, whole: Piece): void {
  const west = whole.min[0] < 0;
  mesh.onSide(whole, west ? 3 : 1, (_, height) =>
    sign(mesh, west ? "CUSTOMS" : "PILOTS", [0, height + 0.75, 0.03], 0.45, west ? 0x7ba46c : 0x85789f, Paint.cream),
  );
}

export function dock(mesh: MeshBuilder, piece: Piece): void {
  const random = new Random(...piece.min);
  mesh.paint(Paint.concrete).tone(0.8).fill(piece);
  mesh.onSides(piece, (width, height) => {
    masonry(mesh, Paint.concrete, width / 2, 0, height - 0.3, 0.6, random);
    hazard(mesh, width / 2, height - 0.3, height);
  });
  mesh.onTop(piece, (width, depth) => masonry(mesh, Paint.concrete, width / 2, -depth / 2, depth / 2, 1.2, random));
}

export function ramp(mesh: MeshBuilder, piece: Piece): void {
  mesh.paint(Paint.concrete).fill(piece);
  mesh.onSlope(piece, (width, length) => {
    const half = width / 2;
    mesh
      .paint(Paint.asphalt)
      .panel(0.25 - half, 0, half - 0.25, length, proud)
      .paint(Paint.yellow);
    divide(0.3, length - 0.3, 1.2, (y) => {
      const z = 2 * proud;
      mesh.face([0, y + 0.5, z], [1, y, z], [1, y + 0.3, z], [0, y + 0.8, z], [-1, y + 0.3, z], [-1, y, z]);
    });
  });
}

export function deck(mesh: MeshBuilder, piece: Piece): void {
  mesh.paint(Paint.concrete).fill(piece);
  band(mesh.paint(Paint.steel), piece, piece.min[1], piece.max[1]);
  mesh.onTop(piece, (width, depth) =>
    masonry(mesh, 0x8d96a3, width / 2, -depth / 2, depth / 2, 0.9, new Random(width)),
  );
}

export function rail(mesh: MeshBuilder, piece: Piece): void {
  mesh.along(piece, (length, height, depth) => {
    mesh.paint(0x5f7d92).box([0, height / 2, 0], [length - 0.02, height - 0.02, depth - 0.08]);
    mesh.paint(Paint.yellow).box([0, height - 0.05, 0], [length, 0.1, depth], 0.02);
    divide(-length / 2, length / 2 - 0.1, 1.5, (from) =>
      mesh.box([from + 0.05, height / 2 - 0.05, 0], [0.1, height - 0.1, depth]),
    );
  });
}

export function stair(mesh: MeshBuilder, piece: Piece): void {
  mesh.paint(Paint.steel).tone(1.7).fill(piece);
  mesh.onTop(piece, (width, depth) => {
    mesh.paint(Paint.concrete).panel(-width / 2, -depth / 2, width / 2, depth / 2, proud);
    mesh.paint(Paint.yellow).panel(-width / 2, -depth / 2, width / 2, 0.1 - depth / 2, 2 * proud);
  });
}

export function pillar(mesh: MeshBuilder, piece: Piece): void {
  mesh.paint(Paint.steel).tone(1.5).fill(piece, 0.04);
  mesh.onSides(piece, () => hazard(mesh, sizeOf(piece)[0] / 2 - 0.04, 0.9, 1.1));
}
