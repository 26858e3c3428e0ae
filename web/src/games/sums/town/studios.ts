/** The artist's quarter. */
import type { MeshBuilder } from "../../../sdk/render";
import {
  basin,
  block,
  brights,
  cupola,
  drum,
  layer,
  type Models,
  mat,
  patch,
  plinth,
  slate,
  splat,
  spot,
  timber,
  white,
} from "./shapes";

/** A landscape that faces +Z, about its middle. */
function painting(mesh: MeshBuilder, width: number, height: number): void {
  const [x, y] = [width / 2, height / 2];
  mesh.paint(white).box([0, 0, -0.06], [width + 0.2, height + 0.2, 0.12]);
  mesh.dyed().panel(-x, -y, x, y, 0.01);
  mesh.paint(0xfff1b0, { glow: 0.4 }).disc([0.5 * x, 0.4 * y, 0.02], 0.34 * y);
  mesh.paint(0x7a68c9).face([-x, -y, 0.03], [0.4 * x, -y, 0.03], [-0.4 * x, 0.5 * y, 0.03], [-x, -0.3 * y, 0.03]);
  mesh.paint(0x3fae7a).face([-0.4 * x, -y, 0.04], [x, -y, 0.04], [x, -0.5 * y, 0.04], [0.45 * x, -0.05 * y, 0.04]);
}

function brush(
  mesh: MeshBuilder,
  from: readonly [number, number, number],
  yaw: number,
  pitch: number,
  length: number,
): void {
  mesh.within({ at: from, yaw, pitch, scale: [length, length, length] }, () => {
    mesh.paint(timber).rod([0, 0, 0], [0, 0.62, 0], 0.03, 0.05);
    mesh.paint(0xdfe5f2).rod([0, 0.62, 0], [0, 0.74, 0], 0.055);
    mesh.dyed().lathe(
      [0, 0.74, 0],
      [
        [0.055, 0],
        [0.085, 0.1],
        [0, 0.28],
      ],
    );
  });
}

export const studios: Models = {
  dropcloth: {
    build(mesh, width, depth, random) {
      mat(mesh.paint(0xe9c9a2), 0, 0.12, width, depth, 3 * layer, 0.5);
      mat(mesh.paint(0xfff8ec), 0, 0, width, depth, 4 * layer, 0.5);
      const pastels = [0xffbcc6, 0xaedaff, 0xffe699, 0xb6ecc8, 0xdacaff];
      for (let n = 0; n < 0.8 * width; n++) {
        const [angle, out] = [n * 2.4, (width / 2 - 1.3) * random.between(0.55, 1)];
        splat(
          mesh.paint(pastels[n % 5] ?? white),
          out * Math.cos(angle),
          out * Math.sin(angle),
          random.between(0.35, 0.8),
          (5 + (n % 5)) * layer,
          random,
        );
      }
    },
  },
  easel: {
    dyes: [0x8fd0ff, 0xffb59a, 0xffb3d9],
    build(mesh, width, depth) {
      plinth(mesh, 0xe9b877, width, depth, 0.25);
      mesh.paint(timber).rod([0, 0.2, -0.8], [0, 2.4, -0.4], 0.08);
      for (const side of [-1, 1]) mesh.rod([side * 0.7, 0.2, 0.7], [side * 0.1, 2.6, -0.55], 0.08);
      mesh.within({ at: [0, 1.55, 0.18], pitch: -0.5 }, () => painting(mesh, 1.6, 1.35));
    },
  },
  paintpot: {
    dyes: brights,
    build(mesh, width, depth) {
      plinth(mesh, 0xe9b877, width, depth, 0.25);
      drum(mesh.paint(0xe6ebf7), 0, 0, 0.88, 0.25, 1.45);
      drum(mesh.dyed(), 0, 0, 0.9, 0.55, 1.05);
      spot(mesh, 0, 0, 0.76, 1.46);
      brush(mesh, [0.1, 1.2, 0], -1.2, 0.5, 1.7);
    },
  },
  canvas: {
    dyes: [0x8fd0ff, 0xffb59a, 0xffb3d9],
    build(mesh, width, depth) {
      block(mesh.paint(timber), 0, 0, width, depth, 0, 0.7);
      mesh.within({ at: [0, 1.4, 0], pitch: -1.2 }, () => {
        mesh.paint(0xffcf4f).box([0, 0, -0.25], [width, depth + 0.1, 0.36], 0.1);
        painting(mesh, width - 0.9, depth - 0.8);
      });
    },
  },
  paintpool: {
    dyes: brights,
    build(mesh, width, depth) {
      basin(mesh, white, width, depth);
      patch(mesh.dyed(), 0, 0, width - 0.2, depth - 0.2, 0.25);
      for (let n = 0; n < 46; n++)
        spot(
          mesh.paint(white),
          0.046 * (n + 3) * Math.cos(n * 0.3),
          0.046 * (n + 3) * Math.sin(n * 0.3),
          0.06 + 0.004 * n,
          0.26,
        );
    },
  },
  sculpture: {
    dyes: brights,
    build(mesh, width, depth) {
      plinth(mesh, white, width, depth, 0.6);
      mesh.within({ at: [0, 0.6, 0], scale: [width / 4, 0.4 + width / 7, width / 4] }, () => {
        mesh.within({ yaw: 0.6 }, () => block(mesh.dyed(), 0.1, 0, 1.8, 1.8, 0, 1.3));
        mesh.paint(0xffcf4f).ball([0, 1.95, 0], 0.8, true);
        drum(mesh.paint(0x7a68c9), -1.2, 1.15, 0.6, 0, 1.4, 0);
        cupola(mesh.paint(0xff8f6b), 1.3, 0, 1.25, 0.55);
      });
    },
  },
  pencil: {
    dyes: brights,
    build(mesh, width, depth) {
      const [end, y] = [width / 2, 0.95];
      plinth(mesh, 0xe9b877, width, depth, 0.2);
      mesh.paint(0xff9fb0).rod([-end, y, 0], [0.7 - end, y, 0], 0.75, 0.8, 10);
      mesh.paint(0xdfe5f2).rod([0.7 - end, y, 0], [1.4 - end, y, 0], 0.85, 0.85, 10);
      mesh.dyed().rod([1.4 - end, y, 0], [end - 2, y, 0], 0.88, 0.88, 6);
      mesh.paint(0xffe3b8).rod([end - 2, y, 0], [end - 0.7, y, 0], 0.8, 0.3, 10);
      mesh.dyed().rod([end - 0.7, y, 0], [end, y, 0], 0.3, 0.02, 10);
    },
  },
  piano: {
    build(mesh, width, depth) {
      plinth(mesh, 0xe87a8a, width, depth, 0.25);
      block(mesh.paint(0x626ca8), -0.75, 0, 2.1, 1.6, 0.6, 1.45, 0);
      drum(mesh, -0.75, -0.75, 1.05, 0.6, 1.45);
      block(mesh, 0, 0.3, 3.6, 1.7, 0.6, 1.45, 0);
      block(mesh, 0, 1.35, 3.6, 1, 0.25, 1);
      patch(mesh.paint(white), 0, 1.42, 3.2, 0.7, 1.01);
      for (let n = 0; n < 13; n++)
        if (n % 7 !== 2 && n % 7 !== 6) patch(mesh.paint(slate).tone(0.4), 0.23 * (n - 6), 1.3, 0.13, 0.42, 1.02);
      patch(mesh.paint(white), 0.2, 0.45, 1, 0.65, 1.47);
    },
  },
  palette: {
    dyes: [0xff6f9f],
    build(mesh, width, depth, random) {
      block(mesh.paint(0x9d86e0), 0, 0, width, depth, 0, 0.9, 0.15);
      mesh.paint(0xf3cf96).lathe(
        [0, 0.9, 0],
        [
          [4.5, 0],
          [4.7, 0.3],
          [4.5, 0.6],
          [0, 0.6],
        ],
        36,
      );
      spot(mesh.paint(0x7a68c9), 2, 2.2, 0.85, 1.51);
      [...brights, white].forEach((color, n) => {
        const [x, z] = [3.1 * Math.cos(1.9 + 0.83 * n), 3.1 * Math.sin(1.9 + 0.83 * n)];
        splat(mesh.paint(color), x, z, 0.8, 1.51 + n * layer, random);
        cupola(mesh, x, 1.5, z, 0.75, 0.6);
      });
      brush(mesh, [3.9, 1.9, 3.9], -2.3, 1.45, 6.5);
    },
  },
};
