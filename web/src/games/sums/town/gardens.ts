/** The therapist's quarter. */
import type { MeshBuilder } from "../../../sdk/render";
import {
  basin,
  block,
  cupola,
  drum,
  flower,
  layer,
  type Models,
  mat,
  patch,
  plinth,
  ripples,
  shine,
  spot,
  water,
  white,
} from "./shapes";

const stone = 0xe3dccb;
const leaf = 0x4cb765;
const petals = [0xffffff, 0xff9fc4, 0xc3a6ff, 0xff8f6b] as const;

/** A tree in a square bed. Its crown is dyed. */
export function tree(mesh: MeshBuilder, width: number, bed: number): void {
  const size = width / 2;
  const height = 1.3 + 0.45 * size;
  plinth(mesh, bed, width, width, 0.5);
  patch(mesh.paint(0x8fcf6e), 0, 0, width - 0.5, width - 0.5, 0.51);
  drum(mesh.paint(0x9a6a3f), 0, 0, 0.2 * size, 0.5, height);
  mesh.dyed().ball([0, height + 0.45 * size, 0], 0.72 * size, true);
  for (let n = 0; n < 5; n++)
    mesh
      .dyed()
      .tone(0.86)
      .ball([0.55 * size * Math.cos(n * 1.257), height, 0.55 * size * Math.sin(n * 1.257)], 0.5 * size, true);
}

/** A square roof of rows of tiles, from one half-width in to another. */
function roof(mesh: MeshBuilder, eaves: number, ridge: number, y: number, rise: number): void {
  const rows = 5;
  const at = (row: number) => [eaves + ((ridge - eaves) * row) / rows, y + rise * (row / rows) ** 1.5] as const;
  for (let side = 0; side < 4; side++) {
    mesh.within({ yaw: (side * Math.PI) / 2 }, () => {
      for (let row = 0; row < rows; row++) {
        const [[outer, low], [inner, high]] = [at(row), at(row + 1)];
        mesh
          .paint(row % 2 === 0 ? 0x4ccbb0 : 0x38b39f)
          .face([-outer, low, outer], [outer, low, outer], [inner, high, inner], [-inner, high, inner]);
        mesh.paint(0xffe3a1).rod([outer, low, outer], [inner, high, inner], 0.13, 0.13, 6);
      }
      mesh.paint(0xe8705f).box([0, y, eaves], [2 * eaves, 0.22, 0.2]);
    });
  }
}

export const crowns = [0x62c96a, 0xffb3d1, 0x8ad65a, 0x4fbf8b] as const;

export const gardens: Models = {
  patio: {
    build(mesh, width, depth) {
      mat(mesh.paint(0xdcc9a0), 0, 0, width, depth, 3 * layer, 2);
      mat(mesh.paint(0xf8edd2), 0, 0, width - 0.5, depth - 0.5, 4 * layer, 1.8);
      // Raked sand.
      for (let radius = width / 2 - 0.8; radius > 1; radius -= 0.7)
        spot(mesh.paint(0xecdcb8), 0, 0, radius, 5 * layer, radius - 0.18);
    },
  },
  tree: { dyes: crowns, build: (mesh, width) => tree(mesh, width, stone) },
  hedge: {
    build(mesh, width, depth, random) {
      block(mesh.paint(leaf), 0, 0, width, depth, 0, 1.4, 0.3);
      for (let n = 0; n < 2 * width; n++)
        cupola(
          mesh.paint(leaf).tone(random.between(1, 1.3)),
          random.around(width / 2 - 0.7),
          1.3,
          random.around(0.3),
          0.55,
          0.35,
        );
      for (let n = 0; n < width; n++) flower(mesh, white, random.around(width / 2 - 0.5), random.around(0.6), 1.7, 0.1);
    },
  },
  flowerbed: {
    build(mesh, width, depth, random) {
      plinth(mesh, 0xe79a72, width, depth, 0.4);
      patch(mesh.paint(0x3f9f58), 0, 0, width - 0.4, depth - 0.4, 0.41);
      for (let x = 0.6 - width / 2; x < width / 2 - 0.4; x += 0.7)
        for (const z of [-0.35, 0.4])
          flower(mesh, random.pick(petals), x + random.around(0.1), z, random.between(0.5, 0.75), 0.17);
    },
  },
  pond: {
    build(mesh, width, depth, random) {
      basin(mesh, stone, width, depth, 0.15);
      patch(mesh.paint(water), 0, 0, width - 0.2, depth - 0.2, 0.15);
      ripples(mesh, 0xc6f1ff, width, depth, 0.16, random);
      for (const [x, z] of [
        [-2.4, -1.2],
        [-1.4, -1.7],
        [2.3, 1.3],
      ] as const)
        spot(mesh.paint(0x5cc46c), x, z, 0.55, 0.18);
      flower(mesh, 0xff9fc4, 2.3, 1.3, 0.3, 0.18);
      // A duck.
      mesh.paint(0xffe05a).ball([0, 0.3, 0.3], [0.55, 0.35, 0.4], true).ball([0.38, 0.78, 0.3], 0.27, true);
      mesh.paint(0xff8a3d).rod([0.55, 0.76, 0.3], [0.85, 0.74, 0.3], 0.11, 0.05);
    },
  },
  bench: {
    build(mesh, width, depth) {
      plinth(mesh, stone, width, depth, 0.2);
      for (const side of [-1, 1]) block(mesh.paint(0x3f8f7a), side * (width / 2 - 0.4), 0, 0.2, 1.4, 0.2, 0.8, 0.04);
      for (let n = 0; n < 3; n++) block(mesh.paint(0xe0a565), 0, 0.42 * n - 0.3, width - 0.5, 0.35, 0.5, 0.62, 0.03);
      block(mesh, 0, -0.62, width - 0.5, 0.14, 0.75, 1.2, 0.03);
    },
  },
  couch: {
    dyes: [0xb596ff, 0xff9aa8, 0x7cc8f5],
    build(mesh, width, depth) {
      block(mesh.dyed().tone(0.8), 0, 0, width, depth, 0, 0.6, 0.15);
      block(mesh, 0, 0.25 - depth / 2, width, 0.5, 0.4, 1.5, 0.2);
      for (const side of [-1, 1]) {
        block(mesh.dyed().tone(0.8), side * (width / 2 - 0.25), 0, 0.5, depth, 0.4, 1.1, 0.2);
        block(mesh.dyed(), side * 0.75, 0.2, 1.45, 1.5, 0.5, 0.85, 0.15);
      }
      mesh.within({ at: [-1, 1.1, -0.2], pitch: -0.6, roll: 0.3 }, () =>
        mesh.paint(0xffe699).box([0, 0, 0], [0.75, 0.75, 0.3], 0.13),
      );
    },
  },
  rock: {
    build(mesh, width, depth) {
      plinth(mesh, stone, width, depth, 0.25);
      for (let n = 0; n < 3; n++)
        mesh
          .paint(0x9aa5bf)
          .tone(1 + 0.25 * n)
          .ball([0.06 * n, 0.6 + 0.6 * n, 0], [0.92 - 0.24 * n, 0.42 - 0.05 * n, 0.85 - 0.22 * n], true);
    },
  },
  pavilion: {
    build(mesh, width, depth) {
      block(mesh.paint(stone), 0, 0, width, depth, 0, 0.6, 0.15);
      block(mesh.paint(0xfff3dc), 0, 0, width - 2.4, depth - 2.4, 0.6, 2.4);
      for (let x = -3.8; x < 4; x += 1.9) drum(mesh.paint(0xe8705f), x, depth / 2 - 1, 0.2, 0.6, 2.4);
      for (const x of [-2.85, -0.95, 0.95, 2.85]) shine(mesh, 0xffd98a).disc([x, 1.3, depth / 2 - 1.18], 0.5);
      roof(mesh, 4.4, 1.9, 2.4, 1.2);
      block(mesh.paint(0xfff3dc), 0, 0, 3.6, 3.6, 3, 4.3);
      roof(mesh, 2.5, 0, 4.3, 1.3);
      shine(mesh, 0xffd23f).ball([0, 5.8, 0], 0.4, true);
    },
  },
};
