/** What is stored and parked in the harbour. */

import { type Piece, Random } from "../../../../sdk";
import { divide, lengthwise, type MeshBuilder, proud, stencil } from "../../../../sdk/render";
import { band, hazard, ribs, sign, slattedCrate, thin } from "../trim";
import { cargoColors, Paint } from "./palette";

const lines = ["KELP", "NORDA", "OKAPI", "TIDAL", "PUFFIN", "MOSS", "ZENIT"] as const;
const ribDepth = 0.05;

export function container(mesh: MeshBuilder, piece: Piece): void {
  const line = (piece.group * 3) % lines.length;
  const color = cargoColors[line] ?? Paint.teal;
  const ink = line === 1 || line === 2 ? Paint.steel : Paint.cream;
  const turns = lengthwise(piece);
  mesh.along(piece, (length, height, depth) => {
    mesh
      .paint(color)
      .tone(0.82)
      .box([0, height / 2, 0], [length - 2 * ribDepth, height - 0.04, depth - 2 * ribDepth]);
    mesh.tone(0.85);
    for (const a of [-0.5, 0.5]) {
      for (const b of [-0.5, 0.5]) {
        mesh.box([a * (length - 0.2), height / 2, b * (depth - 0.2)], [0.2, height, 0.2]);
        const y = height / 2 + b * (height - 0.16);
        mesh
          .box([0, y, a * (depth - 0.14)], [length - 0.4, 0.16, 0.14])
          .box([a * (length - 0.14), y, 0], [0.14, 0.16, depth - 0.4]);
      }
    }
  });
  for (const side of [0, 2]) {
    mesh.onSide(piece, turns + side, (length, height) => {
      ribs(mesh.paint(color), length / 2 - 0.2, 0.16, height - 0.16, 0.36, ribDepth);
      stencil(mesh.paint(ink, { glow: 0.15 }), lines[line] ?? "", 0, height * 0.56, proud, 0.8);
      mesh.finely(() =>
        stencil(mesh, `${100 + ((piece.group * 37) % 900)}`, length / 2 - 0.7, height - 0.42, proud, 0.2),
      );
    });
    mesh.onSide(piece, turns + side + 1, (width, height) => doors(mesh, color, width, height));
  }
  mesh.onTop(
    piece,
    (depth, length) => ribs(mesh.paint(color), depth / 2 - 0.2, 0.14 - length / 2, length / 2 - 0.14, 0.5, 0.02),
    turns,
  );
}

function doors(mesh: MeshBuilder, color: number, width: number, height: number): void {
  for (const side of [-1, 1]) {
    const middle = (side * (width - 0.4)) / 4;
    mesh.paint(color).panel(middle - width / 4 + 0.12, 0.18, middle + width / 4 - 0.12, height - 0.18, -0.035);
    mesh.finely(() => {
      mesh.paint(0xd5d9e0);
      for (const x of [middle - 0.24, middle + 0.24]) {
        mesh.box([x, height / 2, -0.015], [0.045, height - 0.3, 0.04]).box([x + 0.09, 1, -0.015], [0.2, 0.05, 0.035]);
      }
    });
  }
  mesh.paint(Paint.yellow).face([0.38, 1.6, -0.025], [0.68, 1.6, -0.025], [0.53, 1.88, -0.025]);
}

export function shell(mesh: MeshBuilder, piece: Piece): void {
  mesh.paint(Paint.yellow).tone(0.75).fill(piece);
  mesh.onSides(piece, (width, height) => {
    if (width <= thin || height < thin) hazard(mesh, width / 2, 0, height < thin ? height : 0.01);
    else mesh.within({ at: [0, 0, 0.03] }, () => ribs(mesh.paint(Paint.yellow), width / 2, 0, height, 0.36, 0.03));
  });
}

export function crate(mesh: MeshBuilder, piece: Piece): void {
  slattedCrate(mesh, piece, Paint.wood, new Random(...piece.min));
}

export function barrier(mesh: MeshBuilder, piece: Piece): void {
  mesh.along(piece, (length, height, depth) => {
    divide(-length / 2, length / 2, 1.5, (from, to) => {
      mesh
        .paint(Paint.concrete)
        .tone(1.15)
        .box([(from + to) / 2, height / 2, 0], [to - from, height, depth], 0.05);
    });
  });
  mesh.onSides(piece, (width, height) => hazard(mesh, width / 2 - 0.06, height - 0.45, height - 0.15));
}

/** A tyre, painted on a side. */
function wheel(mesh: MeshBuilder, x: number): void {
  mesh.paint(0x23262e).disc([x, 0.5, 0.02], 0.5, 0.27, 14);
  mesh.paint(0xc5cad3).disc([x, 0.5, 0.02], 0.27, 0.09, 14).paint(Paint.steel).disc([x, 0.5, 0.02], 0.09, 0, 14);
}

export function cab(mesh: MeshBuilder, piece: Piece): void {
  mesh.paint(Paint.teal).fill(piece, 0.14);
  band(mesh.paint(Paint.steel), piece, 0, 0.62);
  mesh.onSide(piece, piece.turns, (width) => {
    const half = width / 2 - 0.22;
    mesh.paint(Paint.glass, { glow: 0.3 }).panel(-half, 1.45, half, 2.25, proud);
    for (let y = 0.72; y < 1.3; y += 0.15) mesh.paint(0xd5d9e0).panel(-0.6, y, 0.6, y + 0.08, proud);
    for (const x of [-0.9, 0.9]) mesh.paint(Paint.lamp, { glow: 1 }).disc([x, 0.88, proud], 0.15, 0, 10);
  });
  mesh.onBothSides(piece, piece.turns + 1, () => {
    mesh.paint(Paint.glass, { glow: 0.3 }).panel(-0.65, 1.5, 0.65, 2.2, proud);
    mesh.paint(Paint.cream).panel(-0.86, 1.14, 0.86, 1.28, proud);
    wheel(mesh, 0);
  });
}

export function trailer(mesh: MeshBuilder, piece: Piece): void {
  mesh.paint(Paint.cream).fill(piece, 0.06);
  band(mesh.paint(0x363b48), piece, 0, 0.95);
  band(mesh.paint(Paint.teal), piece, 1.1, 1.4);
  for (const side of [1, 3]) {
    mesh.onSide(piece, piece.turns + side, (length) => {
      stencil(mesh.paint(Paint.teal), "FRESH FISH", 0, 2.3, proud, 0.62);
      for (const x of [length / 2 - 0.9, length / 2 - 2, 1 - length / 2]) wheel(mesh, side === 1 ? x : -x);
    });
  }
  mesh.onSide(piece, piece.turns + 2, () => {
    hazard(mesh, 1.15, 0.5, 0.8, 2);
    mesh.paint(Paint.steel).panel(-0.02, 0.95, 0.02, 3.15, 2 * proud);
  });
}

export function tank(mesh: MeshBuilder, piece: Piece): void {
  mesh.paint(Paint.cream).fill(piece, 0.22);
  mesh.onSides(piece, (width, height) => {
    const half = width / 2 - 0.22;
    mesh.paint(Paint.teal).panel(-half, 3.2, half, 3.8, proud);
    hazard(mesh, half, 0.25, 0.6);
    divide(-half, half, 1.4, (left) =>
      mesh.paint(Paint.concrete).panel(left, 0.6, left + 0.04, height - 0.25, 2 * proud),
    );
    sign(mesh, "FUEL", [0, 2.1, 3 * proud], 0.55, Paint.yellow, Paint.steel);
  });
}

/** Shelves that are packed full, as nothing passes through them. */
export function rack(mesh: MeshBuilder, piece: Piece): void {
  const random = new Random(...piece.min);
  mesh.along(piece, (length, height, depth) => {
    mesh.paint(Paint.steel).box([0, height / 2, 0], [length - 0.12, height - 0.04, depth - 0.3]);
    divide(0, height, 1.17, (low, high) => {
      mesh.paint(Paint.yellow).box([0, high - 0.06, 0], [length - 0.02, 0.12, depth - 0.02]);
      divide(0.1 - length / 2, length / 2 - 0.1, 0.95, (from, to) => {
        const tall = (high - low) * random.between(0.6, 0.88);
        mesh.paint(random.pick([Paint.wood, Paint.wood, Paint.cream, 0x7ba46c])).tone(random.between(0.85, 1.1));
        mesh.box([(from + to) / 2, low + tall / 2, 0], [to - from - 0.12, tall, depth - 0.1], 0.02);
        mesh.finely(() => mesh.tone(0.7).box([(from + to) / 2, low + tall / 2, 0], [0.1, tall + 0.01, depth - 0.08]));
      });
    });
    mesh.paint(Paint.teal);
    for (const x of [0.05 - length / 2, 0, length / 2 - 0.05]) {
      for (const z of [0.05 - depth / 2, depth / 2 - 0.05]) mesh.box([x, height / 2, z], [0.1, height, 0.1]);
    }
  });
}
