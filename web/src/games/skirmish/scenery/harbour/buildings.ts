/** The harbour's walls, warehouse, offices and platforms. */

import { type Piece, Random } from "../../../../sdk";
import {
  atFoot,
  divide,
  fill,
  lengthwise,
  type Mould,
  onSide,
  onSides,
  onSlope,
  onTop,
  proud,
  sizeOf,
  stencil,
} from "../../../../sdk/render";
import { band, frames, hazard, masonry, ribs, sign, thin } from "../trim";
import { Paint } from "./palette";

/** By the turns of the wall, which face the middle. The south wall is mostly the warehouse's back. */
const gates = [undefined, { name: "EAST GATE", color: 0x85789f }, undefined, { name: "WEST GATE", color: 0x7ba46c }];

export function wall(mould: Mould, piece: Piece): void {
  const gate = gates[piece.turns % 4];
  const color = gate?.color ?? 0x5f7d92;
  fill(mould.paint(color).tone(0.8), piece);
  onSide(mould, piece, piece.turns, (width, height) =>
    mould.within({ at: [0, -piece.min[1], 0] }, () => {
      const top = height + piece.min[1];
      mould.within({ at: [0, 0, 0.03] }, () => ribs(mould.paint(color), width / 2, 2.4, top - 0.3, 0.6, 0.03));
      mould.paint(Paint.cream).box([0, top - 0.14, -0.48], [width, 0.3, 1.06]);
      divide(-width / 2, width / 2, 6, (left, right, n) => bay(mould, left, right, top, n));
      if (gate) gateway(mould, gate.name, gate.color);
    }),
  );
}

function bay(mould: Mould, left: number, right: number, top: number, n: number): void {
  const middle = (left + right) / 2;
  mould
    .paint(Paint.concrete)
    .tone(n % 2 ? 1.1 : 1.02)
    .panel(left, 0, right, 2.4, proud);
  mould.paint(Paint.yellow).panel(left, 2.1, right, 2.25, 2 * proud);
  mould.paint(Paint.steel).box([left, top / 2, 0], [0.34, top - 0.02, 0.08]);
  stencil(mould.paint(Paint.steel).tone(1.5), String(n + 1), middle, 1.2, 2 * proud, 0.9);
  if (n % 2 === 0) return;
  mould
    .paint(Paint.steel)
    .rod([left, top, -0.5], [left, top + 3, -0.5], 0.09, 0.06, 5)
    .box([left, top + 3, 0.1], [0.4, 0.14, 1.4]);
  mould.paint(Paint.lamp, { glow: 1 }).box([left, top + 2.9, 0.4], [0.3, 0.08, 0.7]);
}

function gateway(mould: Mould, name: string, color: number): void {
  mould.within({ at: [0, 0, 0.045] }, () => {
    mould.paint(Paint.steel).panel(-4.3, 0, 4.3, 4.2, 0);
    divide(0.5, 3.9, 0.34, (low, high, n) =>
      mould
        .paint(Paint.cream)
        .tone(n % 2 ? 0.8 : 0.9)
        .panel(-4, low, 4, high, proud),
    );
    hazard(mould, 4, 0, 0.5);
    sign(mould, name, [0, 4.95, 0], 0.7, color, Paint.cream);
  });
}

export function kerb(mould: Mould, piece: Piece): void {
  fill(mould.paint(Paint.concrete), piece, 0.06);
  onSide(mould, piece, piece.turns, (width, height) => {
    hazard(mould, width / 2, height - 0.42, height - 0.08);
    divide(-width / 2, width / 2, 6, (left) => {
      const outline = [
        [0.24, 0],
        [0.17, 0.12],
        [0.17, 0.3],
        [0.28, 0.36],
        [0.24, 0.46],
        [0, 0.48],
      ] as const;
      mould.paint(0x363b48).lathe([left + 3, height, -0.6], outline);
    });
  });
}

export function shedWall(mould: Mould, piece: Piece): void {
  fill(mould.paint(Paint.cream).tone(0.78), piece);
  onSides(mould, piece, (width, height) => {
    const bottom = Math.max(0, 1 - piece.min[1]);
    if (width <= thin || bottom >= height) return;
    mould.within({ at: [0, 0, 0.02] }, () => ribs(mould.paint(Paint.cream), width / 2, bottom, height, 0.5, 0.02));
  });
  band(mould.paint(Paint.teal), piece, 0, 1);
  band(mould, piece, 6.5, 7, 4);
  frames(mould.paint(Paint.yellow), piece);
}

export function warehouse(mould: Mould, whole: Piece): void {
  onSide(mould, whole, 0, () => {
    sign(mould, "WAREHOUSE", [0, 6.15, 0.04], 0.7, Paint.teal, Paint.cream);
    for (const [x, bay] of [
      [-6, "B"],
      [6, "A"],
    ] as const)
      sign(mould, bay, [x, 3.6, 0.04], 0.7, Paint.yellow, Paint.steel);
    for (const x of [-15.5, 15.5]) stencil(mould.paint(Paint.teal), "07", x, 4.6, 0.04, 2.4);
  });
  for (const turns of [1, 3])
    onSide(mould, whole, turns, () => sign(mould, "GOODS", [0, 4, 0.04], 0.8, Paint.teal, Paint.cream));
}

export function roof(mould: Mould, piece: Piece): void {
  fill(mould.paint(Paint.concrete), piece);
  band(mould.paint(Paint.steel), piece, piece.min[1], piece.max[1]);
  atFoot(
    mould,
    piece,
    (width, _, depth) => {
      divide(-depth / 2, depth / 2, 3.75, (from, to) => {
        mould.paint(Paint.steel).box([0, -0.02, from + 0.15], [width, 0.04, 0.3]);
        mould.paint(Paint.lamp, { glow: 1 }).box([0, -0.02, (from + to) / 2], [2.4, 0.04, 0.3]);
      });
    },
    0,
  );
}

export function roomWall(mould: Mould, piece: Piece): void {
  const brick = 0xcfa986;
  const random = new Random(...piece.min);
  fill(mould.paint(Paint.cream).tone(0.8), piece);
  onSides(mould, piece, (width, height) => {
    if (width > thin) masonry(mould, brick, width / 2, 0, height, 0.25, random);
  });
  frames(mould.paint(Paint.cream), piece);
}

export function office(mould: Mould, whole: Piece): void {
  const west = whole.min[0] < 0;
  onSide(mould, whole, west ? 3 : 1, (_, height) =>
    sign(mould, west ? "CUSTOMS" : "PILOTS", [0, height + 0.75, 0.03], 0.45, west ? 0x7ba46c : 0x85789f, Paint.cream),
  );
}

export function dock(mould: Mould, piece: Piece): void {
  const random = new Random(...piece.min);
  fill(mould.paint(Paint.concrete).tone(0.8), piece);
  onSides(mould, piece, (width, height) => {
    masonry(mould, Paint.concrete, width / 2, 0, height - 0.3, 0.6, random);
    hazard(mould, width / 2, height - 0.3, height);
  });
  onTop(mould, piece, (width, depth) => masonry(mould, Paint.concrete, width / 2, -depth / 2, depth / 2, 1.2, random));
}

export function ramp(mould: Mould, piece: Piece): void {
  fill(mould.paint(Paint.concrete), piece);
  onSlope(mould, piece, (width, length) => {
    const half = width / 2;
    mould
      .paint(Paint.asphalt)
      .panel(0.25 - half, 0, half - 0.25, length, proud)
      .paint(Paint.yellow);
    divide(0.3, length - 0.3, 1.2, (y) => {
      const z = 2 * proud;
      mould.face([0, y + 0.5, z], [1, y, z], [1, y + 0.3, z], [0, y + 0.8, z], [-1, y + 0.3, z], [-1, y, z]);
    });
  });
}

export function deck(mould: Mould, piece: Piece): void {
  fill(mould.paint(Paint.concrete), piece);
  band(mould.paint(Paint.steel), piece, piece.min[1], piece.max[1]);
  onTop(mould, piece, (width, depth) =>
    masonry(mould, 0x8d96a3, width / 2, -depth / 2, depth / 2, 0.9, new Random(width)),
  );
}

export function rail(mould: Mould, piece: Piece): void {
  atFoot(
    mould,
    piece,
    (length, height, depth) => {
      mould.paint(0x5f7d92).box([0, height / 2, 0], [length - 0.02, height - 0.02, depth - 0.08]);
      mould.paint(Paint.yellow).box([0, height - 0.05, 0], [length, 0.1, depth], 0.02);
      divide(-length / 2, length / 2 - 0.1, 1.5, (from) =>
        mould.box([from + 0.05, height / 2 - 0.05, 0], [0.1, height - 0.1, depth]),
      );
    },
    lengthwise(piece),
  );
}

export function stair(mould: Mould, piece: Piece): void {
  fill(mould.paint(Paint.steel).tone(1.7), piece);
  onTop(mould, piece, (width, depth) => {
    mould.paint(Paint.concrete).panel(-width / 2, -depth / 2, width / 2, depth / 2, proud);
    mould.paint(Paint.yellow).panel(-width / 2, -depth / 2, width / 2, 0.1 - depth / 2, 2 * proud);
  });
}

export function pillar(mould: Mould, piece: Piece): void {
  fill(mould.paint(Paint.steel).tone(1.5), piece, 0.04);
  onSides(mould, piece, () => hazard(mould, sizeOf(piece)[0] / 2 - 0.04, 0.9, 1.1));
}
