/** The executive's quarter. */
import type { MeshBuilder } from "../../../sdk/render";
import {
  basin,
  block,
  brights,
  drum,
  layer,
  type Models,
  mat,
  patch,
  plinth,
  ripples,
  shine,
  sign,
  slate,
  spot,
  timber,
  water,
  white,
  writing,
} from "./shapes";

const glass = 0xbfeaff;
const bullion = 0xffc933;

/** Storeys with a row of windows each on the south side. */
function storeys(mesh: MeshBuilder, width: number, depth: number, from: number, count: number): number {
  const top = from + 1.1 * count + 0.2;
  block(mesh.dyed(), 0, 0, width, depth, from, top, 0.1);
  for (let floor = 0; floor < count; floor++) {
    for (let x = 0.5 - width / 2; x < width / 2 - 0.8; x += 1.05) {
      const y = from + 0.3 + 1.1 * floor;
      shine(mesh, Math.round(7 * x + 50 + floor) % 3 === 0 ? 0xffe9a0 : glass).panel(
        x,
        y,
        x + 0.78,
        y + 0.72,
        depth / 2 + 0.01,
      );
    }
  }
  block(mesh.paint(white), 0, 0, width + 0.1, depth + 0.1, top, top + 0.2, 0.06);
  patch(mesh.dyed().tone(0.8), 0, 0, width - 0.6, depth - 0.6, top + 0.21);
  return top + 0.21;
}

function stack(mesh: MeshBuilder, x: number, z: number, coins: number): void {
  for (let n = 0; n < coins; n++)
    drum(
      mesh.paint(bullion).tone(n % 2 === 0 ? 1 : 0.8),
      x + 0.04 * Math.sin(3 * n),
      z,
      0.48,
      0.3 + 0.2 * n,
      0.5 + 0.2 * n,
    );
  spot(shine(mesh, 0xffe680), x, z, 0.33, 0.31 + 0.2 * coins);
}

/** Marble round the tower, with a red carpet to its door. */
function forecourt(mesh: MeshBuilder, side: number): void {
  mat(mesh.paint(0xf2d98c), 0, 0, side, side, 3 * layer, 1.2);
  mat(mesh.paint(0xf1eefa), 0, 0, side - 0.7, side - 0.7, 4 * layer, 1);
  for (let row = -5; row <= 5; row++)
    for (let column = -5; column <= 5; column++)
      if ((row + column) % 2 === 0) patch(mesh.paint(0xdcd8f1), 2.1 * column, 2.1 * row, 2.1, 2.1, 5 * layer);
  patch(mesh.paint(0xf2d98c), 0, side / 4, 3.4, side / 2, 6 * layer);
  patch(mesh.paint(0xee8f96), 0, side / 4, 2.9, side / 2, 7 * layer);
}

export const downtown: Models = {
  carpark: {
    build(mesh, width, depth) {
      if (width > 12) {
        forecourt(mesh, width + 1.6);
        return;
      }
      mat(mesh.paint(white), 0, 0, width, depth, 3 * layer, 0.6);
      mat(mesh.paint(0xb0b5d6), 0, 0, width - 0.3, depth - 0.3, 4 * layer, 0.5);
      for (const x of [-4.3, -1.75, 0.75, 3.3]) patch(mesh.paint(white), x, 0, 0.12, 5, 5 * layer);
      writing(mesh, "P", -0.5, 0, 5 * layer, 1.3);
    },
  },
  office: {
    dyes: [0x7fa8f0, 0xf2a08f, 0x9f92e6, 0x6cc7c9],
    build(mesh, width, depth) {
      const roof = storeys(mesh, width, depth, 0, 2);
      block(mesh.paint(0xe6ebf7), 1.3 - width / 2, 1.2 - depth / 2, 1.3, 1.1, roof, roof + 0.5);
      spot(mesh.paint(slate), 1.3 - width / 2, 1.2 - depth / 2, 0.4, roof + 0.51, 0.1);
      // A chart that only ever goes up.
      for (let n = 0; n < 4; n++)
        block(
          mesh.paint(n === 3 ? bullion : white),
          width / 2 - 3.1 + 0.7 * n,
          depth / 2 - 1.2,
          0.55,
          0.55,
          roof,
          roof + 0.35 * (n + 1),
        );
    },
  },
  car: {
    dyes: brights,
    build(mesh, width, depth) {
      for (const x of [-1.2, 1.2])
        mesh.paint(0x39405f).rod([x, 0.42, -depth / 2], [x, 0.42, depth / 2], 0.42, 0.42, 10);
      block(mesh.dyed(), 0, 0, width, depth - 0.14, 0.3, 1.05, 0.25);
      block(shine(mesh, glass).tone(0.8), -0.2, 0, 2.3, depth - 0.4, 1, 1.6, 0.22);
      block(mesh.dyed(), -0.25, 0, 1.6, depth - 0.5, 1.55, 1.7, 0.06);
      for (const z of [-0.55, 0.55]) shine(mesh, 0xfff3b8).ball([width / 2 - 0.12, 0.85, z], 0.2);
    },
  },
  desk: {
    build(mesh, width, depth) {
      block(mesh.paint(0xa86a3a), 0, 0, width - 0.15, depth - 0.15, 0, 0.95);
      block(mesh.paint(timber).tone(1.25), 0, 0, width, depth, 0.95, 1.1);
      mesh.within({ at: [0, 1.6, -0.4], pitch: -0.35 }, () => {
        mesh.paint(slate).box([0, 0, 0], [1.5, 1, 0.14], 0.04);
        shine(mesh, glass).panel(-0.65, -0.38, 0.65, 0.4, 0.08);
        for (let n = 0; n < 4; n++)
          mesh.paint(0x2fae6f).panel(0.28 * n - 0.52, -0.32, 0.28 * n - 0.32, 0.16 * n - 0.18, 0.09);
      });
      block(mesh.paint(white), 0, 0.45, 1.2, 0.4, 1.1, 1.16, 0);
      block(mesh, -1.35, 0.1, 0.7, 0.9, 1.1, 1.4, 0.02);
      drum(mesh.paint(0xff7f8f), 1.35, 0.3, 0.2, 1.1, 1.45);
    },
  },
  safe: {
    build(mesh, width, depth) {
      block(mesh.paint(0x6f7fb0), 0, 0, width, depth, 0, 1.9, 0.15);
      mesh.paint(0x9fb0dc).panel(-0.75, 0.25, 0.75, 1.65, depth / 2 + 0.01);
      mesh
        .paint(bullion)
        .disc([0, 0.95, depth / 2 + 0.02], 0.48, 0.3)
        .disc([0, 0.95, depth / 2 + 0.02], 0.14);
      for (const x of [-0.32, 0.32]) block(mesh, x, 0, 0.5, 1.1, 1.9, 2.2, 0.1);
    },
  },
  coins: {
    build(mesh, width, depth) {
      plinth(mesh, 0x5fae8a, width, depth, 0.3);
      stack(mesh, -0.42, -0.38, 9);
      stack(mesh, 0.45, -0.2, 5);
      stack(mesh, -0.1, 0.48, 3);
    },
  },
  pool: {
    build(mesh, width, depth, random) {
      basin(mesh, white, width, depth);
      patch(mesh.paint(water), 0, 0, width - 0.2, depth - 0.2, 0.25);
      ripples(mesh, 0xc6f1ff, width, depth, 0.26, random);
      mesh.paint(0xff8fa3).lathe(
        [1.1, 0.25, 0],
        [
          [0.75, 0],
          [0.68, 0.22],
          [0.45, 0.22],
          [0.36, 0],
        ],
        14,
      );
    },
  },
  tower: {
    dyes: [0x6f8ff0],
    build(mesh, width, depth) {
      const roof = storeys(mesh, width - 2.6, depth - 2.6, storeys(mesh, width, depth, 0, 2), 2);
      spot(mesh.paint(slate), 0, 0, 2.9, roof + 0.01);
      spot(mesh.paint(bullion), 0, 0, 2.6, roof + 0.02, 2.3);
      sign(mesh, 0, 0, 0, roof + 0.02, 3);
    },
  },
};
