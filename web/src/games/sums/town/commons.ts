/** What the quarters share: the plaza, the avenues and the wall. */
import type { MeshBuilder } from "../../../sdk/render";
import { crowns, tree } from "./gardens";
import {
  basin,
  block,
  cupola,
  drum,
  flower,
  layer,
  lying,
  type Models,
  mat,
  patch,
  ripples,
  shine,
  sign,
  spot,
  water,
  white,
  writing,
} from "./shapes";

const sand = 0xf9ecd0;
const coral = 0xf4b59a;
const chalks = [0xa9e3b4, 0xffcf9a, 0xc9c2fb] as const;

/** The way to each quarter, painted on the plaza. */
function directions(mesh: MeshBuilder, half: number): void {
  const ways = [
    ["LAB", -1, -1, 0x8fd3e8],
    ["DOWNTOWN", 1, -1, 0xb3b2ea],
    ["STUDIOS", -1, 1, 0xf7b587],
    ["GARDENS", 1, 1, 0x98d67e],
  ] as const;
  for (const [name, east, south, color] of ways) {
    const [x, z] = [east * (half - 4.6), south * (half - 1.9)];
    mat(mesh.paint(color), x, z, 7.4, 1.9, 7 * layer, 0.95);
    writing(mesh.paint(white), name, x - 0.45 * east, z, 8 * layer, 0.8);
    lying(
      mesh,
      x + 2.85 * east,
      8 * layer,
      z,
      () => mesh.face([-0.42, -0.3, 0], [0.42, -0.3, 0], [0, 0.5, 0]),
      Math.atan2(-east, -south),
    );
  }
}

export const commons: Models = {
  plaza: {
    build(mesh, width) {
      const half = width / 2;
      mat(mesh.paint(coral), 0, 0, width + 1, width + 1, 4 * layer, 3);
      mat(mesh.paint(sand), 0, 0, width, width, 5 * layer, 2.6);
      spot(mesh.paint(0xf7d9a8), 0, 0, 10.6, 6 * layer, 7.6);
      for (const radius of [10.75, 7.6, 5.2]) spot(mesh.paint(coral), 0, 0, radius, 7 * layer, radius - 0.16);
      // A clock face, with the three signs round its middle.
      for (let hour = 1; hour <= 12; hour++) {
        const [east, north] = [Math.sin((hour * Math.PI) / 6), Math.cos((hour * Math.PI) / 6)];
        writing(mesh.paint(0xfffaf0), String(hour), 9.1 * east, -9.1 * north, 7 * layer, 1.5);
        sign(mesh.paint(chalks[hour % 3] ?? white), hour % 3, 6.35 * east, -6.35 * north, 7 * layer, 1.2);
      }
      directions(mesh, half);
    },
  },
  fountain: {
    build(mesh, width, depth, random) {
      basin(mesh, white, width, depth);
      patch(mesh.paint(water), 0, 0, width - 0.2, depth - 0.2, 0.25);
      ripples(mesh, 0xc6f1ff, width, depth, 0.26, random);
      mesh.paint(white).lathe(
        [0, 0.25, 0],
        [
          [0.6, 0],
          [0.4, 0.4],
          [1.3, 0.8],
          [1.3, 0.95],
          [1.1, 0.95],
        ],
        18,
      );
      spot(mesh.paint(0x8fe0fa), 0, 0, 1.12, 1.15);
      drum(mesh.paint(white), 0, 0, 0.2, 1.15, 1.6);
      spot(mesh.paint(0xc6f1ff), 0, 0, 1.85, 0.27, 1.7);
      shine(mesh, 0xe3faff).lathe(
        [0, 1.15, 0],
        [
          [0.3, 0],
          [0.14, 0.5],
          [0.2, 1.1],
          [0.42, 1.35],
          [0, 1.5],
        ],
        10,
      );
      for (let drop = 0; drop < 14; drop++) {
        const out = 0.55 + 0.32 * (drop % 3);
        mesh.ball([out * Math.cos(2.4 * drop), 2.75 - 0.9 * out * out, out * Math.sin(2.4 * drop)], 0.11);
      }
      for (const x of [-1, 1])
        for (const z of [-1, 1]) cupola(mesh.paint(0xffcf4f), x * (width / 2 - 0.3), 0.5, z * (depth / 2 - 0.3), 0.3);
    },
  },
  planter: { dyes: crowns, build: (mesh, width) => tree(mesh, width, 0xe79a72) },
  avenue: {
    build(mesh, length, width) {
      patch(mesh.paint(0xb9e59c), 0, 0, length, 2 * width, 1.6 * layer);
      for (const side of [-1, 1]) {
        patch(mesh.paint(white), 0, side * width, length, 0.4, 2 * layer);
        for (let n = 0; n < 4; n++)
          flower(
            mesh,
            n % 2 === 0 ? white : 0xffc2d8,
            ((n + 0.5) / 4 - 0.5) * length,
            side * (0.72 + 0.08 * (n % 2)) * width,
            2 * layer,
            0.16,
          );
      }
      patch(mesh.paint(coral), 0, 0, length, width + 0.8, 2 * layer);
      patch(mesh.paint(sand), 0, 0, length, width, 3 * layer);
      for (let n = 0; n < 6; n++) {
        const x = ((n + 0.5) / 6 - 0.5) * length;
        for (const side of [-1, 1])
          patch(mesh.paint(0xf5dfb8), x - length / 24, side * (width / 2 - 0.6), length / 12, 1.2, 3.5 * layer);
        if (n % 2 === 1) spot(mesh.paint(coral), x, 0, 0.2, 3.5 * layer);
        else spot(mesh.paint(chalks[n / 2] ?? white), x, 0, 1, 3.5 * layer, 0.6);
      }
    },
  },
  boundary: {
    build(mesh, length, depth) {
      block(mesh.paint(0xf0a988), 0, 0, length, depth, 0, 1, 0);
      for (let n = 0; n < 6; n++)
        block(mesh.paint(n % 2 === 0 ? white : 0xffe0c4), ((n + 0.5) / 6 - 0.5) * length, 0, length / 6, depth, 1, 1.3);
    },
  },
};

/** For a role that has no model. */
export const plainBlock: Models[string] = {
  build: (mesh, width, depth) => block(mesh.paint(white), 0, 0, width, depth, 0, 1.5),
};
