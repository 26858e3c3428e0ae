/** The scientist's quarter. */
import type { MeshBuilder } from "../../../sdk/render";
import {
  basin,
  block,
  cupola,
  drum,
  layer,
  type Models,
  mat,
  patch,
  plinth,
  shine,
  slate,
  spot,
  white,
} from "./shapes";

const steel = 0x9fb4d4;
const teal = 0x2fc4d6;
const potions = [0x7be36b, 0xff8fc7, 0x8f9bff, 0xffc14f] as const;

function flask(mesh: MeshBuilder, x: number, y: number, z: number, size: number, color?: number): void {
  mesh.within({ at: [x, y, z], scale: [size, size, size] }, () => {
    mesh.paint(color ?? 0xffffff, { dye: color ? 0 : 1, glow: 0.35 }).lathe(
      [0, 0, 0],
      [
        [0.7, 0],
        [0.85, 0.2],
        [0.5, 0.9],
      ],
      14,
    );
    mesh.paint(0xeafcff, { glow: 0.2 }).lathe(
      [0, 0.9, 0],
      [
        [0.5, 0],
        [0.26, 0.5],
        [0.26, 1],
        [0.36, 1.1],
        [0.22, 1.1],
      ],
      14,
    );
    spot(mesh.paint(slate), 0, 0, 0.24, 1.95);
  });
}

function hazards(mesh: MeshBuilder, width: number, z: number): void {
  mesh
    .paint(0xffd04a)
    .panel(0.2 - width / 2, 0.1, width / 2 - 0.2, 0.5, z + 0.01)
    .paint(slate);
  for (let x = 0.3 - width / 2; x < width / 2 - 0.8; x += 0.7)
    mesh.face([x, 0.1, z + 0.02], [x + 0.3, 0.1, z + 0.02], [x + 0.6, 0.5, z + 0.02], [x + 0.3, 0.5, z + 0.02]);
}

export const laboratory: Models = {
  pad: {
    build(mesh, width, depth) {
      mat(mesh.paint(0x8fd3e8), 0, 0, width, depth, 3 * layer, 1.2);
      mat(mesh.paint(0xb9e6f4), 0, 0, width - 0.5, depth - 0.5, 4 * layer, 1);
      // An atom.
      for (let orbit = 0; orbit < 3; orbit++) {
        mesh.within({ yaw: (orbit * Math.PI) / 3, scale: [1, 1, 0.42] }, () =>
          spot(mesh.paint(white), 0, 0, 0.45 * width, 5 * layer, 0.425 * width),
        );
        const angle = (2 * orbit * Math.PI) / 3;
        spot(mesh.paint(teal), 0.44 * width * Math.cos(angle), 0.44 * width * Math.sin(angle), 0.04 * width, 6 * layer);
      }
    },
  },
  tank: {
    dyes: potions,
    build(mesh, width, depth) {
      const radius = 0.44 * width;
      plinth(mesh, steel, width, depth, 0.6);
      hazards(mesh, width, depth / 2);
      drum(mesh.paint(white), 0, 0, radius, 0.6, 0.9);
      drum(mesh.dyed(0.35), 0, 0, radius - 0.08, 0.9, 1.8);
      drum(mesh.paint(white), 0, 0, radius, 1.8, 2);
      cupola(mesh, 0, 2, 0, radius - 0.1, 0.3 * radius);
      drum(mesh.paint(slate), 0, 0, 0.3 * radius, 2, 2.12 + 0.3 * radius);
      spot(mesh.paint(0xff7f8f), 0, 0, 0.24 * radius, 2.14 + 0.3 * radius, 0.12 * radius);
    },
  },
  coil: {
    build(mesh, width, depth) {
      plinth(mesh, slate, width, depth, 0.5);
      drum(mesh.paint(white), 0, 0, 0.28, 0.5, 2);
      for (let n = 0; n < 3; n++) drum(mesh.paint(0xf29b54), 0, 0, 0.8 - 0.16 * n, 0.7 + 0.42 * n, 0.9 + 0.42 * n);
      shine(mesh, 0x7ff0ff).ball([0, 2.3, 0], 0.5, true);
    },
  },
  solar: {
    build(mesh, width, depth) {
      plinth(mesh, steel, width, depth);
      mesh.within({ at: [0, 0.95, 0], pitch: 0.4 }, () => {
        block(mesh.paint(white), 0, 0, width, depth, -0.12, 0, 0.04);
        for (let x = 0.55 - width / 2; x < width / 2; x += 0.98)
          for (const z of [-0.46, 0.46])
            patch(mesh.paint(Math.round(x + z + 9) % 3 === 0 ? 0x6f9df2 : 0x4a72d9), x, z, 0.88, 0.82, 0.01);
      });
    },
  },
  labbench: {
    build(mesh, width, depth) {
      block(mesh.paint(teal), 0, 0, width - 0.1, depth - 0.1, 0, 0.95);
      block(mesh.paint(white), 0, 0, width, depth, 0.95, 1.1);
      potions.forEach((color, n) => {
        flask(mesh, 1.05 * n - 2.3, 1.1, n % 2 === 0 ? 0.35 : -0.3, 0.5, color);
      });
      block(mesh.paint(slate), 2.1, 0, 1, 0.8, 1.1, 1.25).rod([2.3, 1.2, -0.2], [2.3, 1.9, -0.2], 0.12);
      mesh.paint(steel).rod([1.9, 1.5, 0.1], [2.35, 2.2, -0.25], 0.17);
    },
  },
  flask: {
    dyes: potions,
    build(mesh, width, depth) {
      plinth(mesh, steel, width, depth);
      flask(mesh, 0, 0.35, 0, 1.05);
    },
  },
  coolant: {
    build(mesh, width, depth, random) {
      basin(mesh, steel, width, depth);
      hazards(mesh, width, depth / 2);
      patch(mesh.paint(0x55e3a8, { glow: 0.3 }), 0, 0, width - 0.2, depth - 0.2, 0.25);
      for (let n = 0; n < 9; n++)
        cupola(
          shine(mesh, 0xb5ffd9),
          random.around(width / 2 - 1),
          0.25,
          random.around(depth / 2 - 1),
          random.between(0.14, 0.36),
        );
    },
  },
  dome: {
    build(mesh, width, depth) {
      block(mesh.paint(0xc4d4ee), 0, 0, width, depth, 0, 1.3, 0.15);
      mesh.paint(slate).panel(-0.6, 0, 0.6, 1.05, depth / 2 + 0.01);
      for (const x of [-1.9, 1.9]) shine(mesh, 0xffe9a0).disc([x, 0.7, depth / 2 + 0.01], 0.35);
      drum(mesh.paint(teal), 0, 0, 2.6, 1.3, 1.55);
      cupola(mesh.paint(white), 0, 1.55, 0, 2.45, 1.8);
      mesh.paint(slate).rod([0.3, 2.2, 0.3], [1.7, 3.5, 1], 0.45, 0.55, 12);
      shine(mesh, 0x9fe8ff).rod([1.7, 3.5, 1], [1.74, 3.54, 1.02], 0.42, 0.42, 12);
    },
  },
  reactor: {
    build(mesh, width, depth) {
      block(mesh.paint(steel), 0, 0, width, depth, 0, 0.9, 0.15);
      hazards(mesh, width, depth / 2);
      mesh.paint(white).lathe(
        [0, 0.9, 0],
        [
          [4.4, 0],
          [4.6, 0.7],
          [4.2, 1.4],
          [3.3, 1.4],
          [2.9, 0.5],
        ],
        32,
      );
      spot(shine(mesh, 0x57e6ff), 0, 0, 3.95, 2.31, 3.6);
      spot(mesh.paint(0x2f4f9f), 0, 0, 3, 1.45);
      spot(shine(mesh, 0x57e6ff), 0, 0, 2.3, 1.47, 2.05);
      for (let n = 0; n < 8; n++)
        mesh.within({ yaw: (n * Math.PI) / 4 }, () => block(mesh.paint(0xf29b54), 3.8, 0, 1.9, 0.7, 0.9, 2.55, 0.2));
      shine(mesh, 0xffd84a).ball([0, 2.7, 0], 1.45, true);
      for (const x of [-4.2, 4.2]) for (const z of [-4.2, 4.2]) cupola(shine(mesh, 0x7be36b), x, 0.9, z, 0.45);
    },
  },
};
