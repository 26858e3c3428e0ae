/** What lies round the harbour: the sea and its lighthouse to the north, and the town behind. */

import { type Point, Random } from "../../../../sdk";
import { addMountain, type Country, divide, type MeshBuilder } from "../../../../sdk/render";
import { cargoColors, Paint } from "./palette";

const seaLevel = -2;
const headland: Country = { clearing: 0, meadow: 0, leaves: [0], bark: 0, rock: 0x8b7fa6 };

export function addPort(mesh: MeshBuilder, halfX: number, halfZ: number): void {
  const random = new Random(5);
  const shore = -halfZ - 1;
  addSea(mesh, shore, random);
  mesh.paint(Paint.asphalt).box([0, -2.1, 350 + shore], [1400, 4, 700]);
  addLighthouse(mesh, [-62, seaLevel, -112]);
  for (let peak = 0; peak < 13; peak++) {
    const angle = -2.35 + peak * 0.4;
    const foot: Point = [Math.sin(angle) * 370, seaLevel, Math.cos(angle) * 370];
    addMountain(mesh, headland, foot, random.between(42, 47) + (Math.abs(angle) < 1.5 ? 0 : -14));
  }
  addTown(mesh, halfZ, random);
  for (let silo = 0; silo < 4; silo++) addSilo(mesh, [halfX + 16, 0, silo * 9.5 - 10]);
  for (const x of [-halfX - 34, -halfX - 70, halfX + 52]) addCrane(mesh, [x, 0, shore + 7]);
  for (let stack = 0; stack < 26; stack++) {
    const [x, z] = [-halfX - 7 - (stack % 2) * 7, shore + 16 + Math.floor(stack / 2) * 2.9];
    for (let level = random.between(1.5, 4.6); level > 0; level--) {
      mesh.paint(random.pick(cargoColors)).box([x, Math.floor(level) * 2.5 + 1.25, z], [6, 2.44, 2.5]);
    }
  }
  for (const at of [
    [48, -70],
    [-18, -128],
    [96, -150],
    [-120, -78],
  ] as const)
    addYacht(mesh, [at[0], seaLevel, at[1]]);
}

/** Facets that grow with distance. A few catch the sun. */
function addSea(mesh: MeshBuilder, shore: number, random: Random): void {
  const corner = (row: number, column: number): Point => {
    const out = 3 * (1.27 ** row - 1);
    return [(column + (row % 2) / 2) * (5 + out * 0.22), seaLevel, shore - out];
  };
  for (let row = 0; row < 24; row++) {
    for (let column = -26; column < 26; column++) {
      const [a, b, c, d] = [
        corner(row, column),
        corner(row, column + 1),
        corner(row + 1, column + 1),
        corner(row + 1, column),
      ];
      for (const facet of [
        [a, b, d],
        [b, c, d],
      ]) {
        const glints = column < -3 && random.between(0, 1) < 0.16;
        mesh
          .paint(glints ? 0xe9c9a2 : 0x3f86a0, { glow: 0.55 })
          .tone(random.between(0.85, 1.15))
          .face(...facet);
      }
    }
  }
}

function addTown(mesh: MeshBuilder, halfZ: number, random: Random): void {
  for (const [distance, tallest] of [
    [46, 24],
    [85, 48],
    [130, 78],
  ] as const) {
    divide(-170, 170, 19, (left, right) => {
      const [width, height] = [(right - left) * random.between(0.6, 0.9), tallest * random.between(0.5, 1)];
      mesh.within({ at: [(left + right) / 2, 0, halfZ + distance + random.around(8)], yaw: Math.PI }, () => {
        mesh.paint(random.pick([0xd8c3ae, 0xb9a9b8, 0x9aa7b8, 0xe6d7bd])).box([0, height / 2, -7], [width, height, 14]);
        mesh.tone(0.8).box([random.around(2), height + 1, -7], [width * 0.4, 2, 6]);
        divide(8, height - 1.5, 3.4, (low) =>
          divide(1 - width / 2, width / 2 - 1, 2.6, (from, to) => {
            const lit = random.between(0, 1) < 0.25;
            mesh.finely(() =>
              mesh
                .paint(lit ? Paint.lamp : 0x6b7a99, { glow: lit ? 1 : 0.2 })
                .panel(from + 0.4, low, to - 0.4, low + 1.7, 0.1),
            );
          }),
        );
      });
    });
  }
}

function addLighthouse(mesh: MeshBuilder, foot: Point): void {
  mesh.within({ at: foot }, () => {
    mesh.paint(0x8a8594).ball([0, 0, 0], [11, 4, 9]).box([-50, 0.6, 0], [100, 2.4, 5]);
    for (let ring = 0; ring < 5; ring++) {
      mesh.paint(ring % 2 ? Paint.teal : Paint.cream, { glow: 0.3 });
      mesh.rod([0, 3 + ring * 5, 0], [0, 8 + ring * 5, 0], 3.8 - ring * 0.3, 3.5 - ring * 0.3, 10);
    }
    mesh.paint(Paint.steel).rod([0, 28, 0], [0, 28.6, 0], 3.4, 3.4, 10).rod([0, 31.4, 0], [0, 34, 0], 2.6, 0, 10);
    mesh.paint(0xfff3c4, { glow: 1 }).rod([0, 28.6, 0], [0, 31.4, 0], 1.8, 1.8, 10);
  });
}

function addSilo(mesh: MeshBuilder, foot: Point): void {
  mesh.paint(Paint.cream).tube(foot, 4.4, 0, 4.4, 17, 14);
  mesh.lathe(
    foot,
    [
      [4.4, 19],
      [4.4, 22],
      [0.8, 25],
      [0, 25],
    ],
    14,
  );
  mesh.paint(0x85789f).tube(foot, 4.4, 17, 4.4, 19, 14);
  mesh.paint(Paint.steel).box([foot[0], 25.6, foot[2]], [1.8, 1.4, 9.5]);
}

function addCrane(mesh: MeshBuilder, foot: Point): void {
  mesh.within({ at: foot }, () => {
    for (const x of [-6, 6]) {
      mesh
        .paint(Paint.teal)
        .box([x, 20, -10], [1, 1.6, 44])
        .rod([x, 20, -5], [x, 31, 0], 0.4)
        .rod([x, 20, 5], [x, 31, 0], 0.4);
      for (const z of [-5, 5]) mesh.box([x, 10, z], [1, 20, 1]);
      mesh.rod([x, 8, -5], [x, 19, 5], 0.3).paint(Paint.steel).rod([x, 31, 0], [x, 20, -30], 0.12);
    }
    mesh.paint(Paint.cream).box([0, 22, 7], [13, 3.4, 7]);
  });
}

function addYacht(mesh: MeshBuilder, at: Point): void {
  mesh.within({ at, yaw: at[0] }, () => {
    mesh.paint(Paint.cream, { glow: 0.5 }).ball([0, 0.3, 0], [4.6, 1, 1.5]);
    mesh.sheet([0.2, 1.4, 0], [4, 1.6, 0], [0.2, 11, 0]);
    mesh.paint(Paint.yellow, { glow: 0.5 }).sheet([-4, 1.4, 0], [-0.2, 1.4, 0], [-0.2, 9.6, 0]);
  });
}
