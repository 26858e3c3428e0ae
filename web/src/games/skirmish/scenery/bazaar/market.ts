/** What stands in the bazaar's streets. */

import { type Piece, type Point, Random } from "../../../../sdk";
import { divide, fullTurn, lengthwise, type MeshBuilder, proud } from "../../../../sdk/render";
import { boards, slattedCrate } from "../trim";
import { frieze, stonework } from "./houses";
import { cloths, Paint } from "./palette";

const fruits = [0xf7c948, 0x8fc04a, 0x96609a, 0xf0a25a] as const;

export function crate(mesh: MeshBuilder, piece: Piece): void {
  slattedCrate(mesh, piece, 0xc79c6c, new Random(...piece.min));
}

/** Trays of fruit, too low to pass for cover. */
function wares(mesh: MeshBuilder, length: number, height: number, depth: number, random: Random): void {
  divide(0.08 - length / 2, length / 2 - 0.08, 0.7, (from, to) => {
    const color = random.pick(fruits);
    mesh
      .paint(color)
      .tone(0.6)
      .box([(from + to) / 2, height, 0], [to - from - 0.08, 0.03, depth - 0.2]);
    mesh.finely(() => {
      for (let n = 0; n < 14 * depth; n++) {
        mesh.paint(color, { glow: 0.15 }).tone(random.between(0.85, 1.1));
        mesh.ball([random.between(from + 0.12, to - 0.12), height + 0.03, random.around(depth / 2 - 0.18)], 0.075);
      }
    });
  });
}

export function counter(mesh: MeshBuilder, piece: Piece): void {
  const random = new Random(...piece.min);
  const cloth = cloths[piece.group % cloths.length] ?? Paint.tile;
  mesh.paint(Paint.wood).fill(piece);
  mesh.onSides(piece, (width, height) => {
    boards(mesh, 0xb98552, width / 2, 0, height - 0.3, random);
    valance(mesh, cloth, width / 2, height, 2 * proud);
  });
  mesh.along(piece, (length, height, depth) => wares(mesh, length, height, depth, random));
}

/** A striped and pointed edge of cloth that hangs from `top`, seen from both sides. */
function valance(mesh: MeshBuilder, cloth: number, half: number, top: number, z: number): void {
  divide(-half, half, 0.35, (from, to, n) => {
    mesh.paint(n % 2 ? Paint.lime : cloth, { glow: 0.3 });
    mesh.sheet(
      [from, top, z],
      [from, top - 0.24, z],
      [(from + to) / 2, top - 0.36, z],
      [to, top - 0.24, z],
      [to, top, z],
    );
  });
}

export function awning(mesh: MeshBuilder, piece: Piece): void {
  const cloth = cloths[piece.group % cloths.length] ?? Paint.tile;
  mesh.along(piece, (width, height, depth) => {
    divide(-width / 2, width / 2, 0.35, (from, to, n) => {
      mesh.paint(n % 2 ? Paint.lime : cloth, { glow: 0.4 });
      for (const z of [-depth / 2, depth / 2]) {
        mesh.sheet([from, 0.1, z], [to, 0.1, z], [to, height, 0], [from, height, 0]);
      }
    });
    for (const z of [-depth / 2, depth / 2]) valance(mesh, cloth, width / 2, 0.1, z);
    // A long awning is fixed to a wall. A stall's stands on its counter.
    if (width > 5) return;
    for (const x of [0.32 - width / 2, width / 2 - 0.32])
      mesh.paint(Paint.wood).rod([x, 1.25 - piece.min[1], 0], [x, height, 0], 0.035, 0.035, 5);
  });
}

export function cart(mesh: MeshBuilder, piece: Piece): void {
  const random = new Random(...piece.min);
  mesh.along(piece, (length, height, depth) => {
    mesh.paint(Paint.wood).tone(0.5).box([0, 0.55, 0], [length, 1.1, depth]);
    divide(-length / 2, length / 2, 0.75, (from, to) => {
      mesh.paint(random.pick([Paint.lime, Paint.saffron, Paint.sand, 0xe5b598])).tone(0.92);
      mesh.box([(from + to) / 2, (height + 1) / 2, 0], [to - from, height - 1, depth - 0.02], 0.16);
      mesh.paint(Paint.wood).box([(from + to) / 2, (height + 1) / 2, 0], [0.05, height - 0.98, depth], 0.02);
    });
  });
  mesh.onSides(piece, (width) => boards(mesh, 0xb98552, width / 2, 0.45, 1.1, random));
  mesh.onBothSides(piece, lengthwise(piece), () => {
    for (const x of [-0.8, 0.8]) {
      mesh.paint(Paint.tile).disc([x, 0.55, 0.03], 0.55, 0.45, 14).disc([x, 0.55, 0.03], 0.12, 0, 8);
      for (let spoke = 0; spoke < 4; spoke++)
        mesh.within({ at: [x, 0.55, 0.02], roll: spoke * 0.785 }, () => mesh.panel(-0.03, -0.5, 0.03, 0.5, 0));
    }
  });
}

export function fountain(mesh: MeshBuilder, piece: Piece): void {
  mesh.paint(Paint.lime).fill(piece, 0.06);
  mesh.onSides(piece, (width) => frieze(mesh, width / 2 - 0.06, 0.2, 0.45));
  mesh.paint(0x4cc7cf, { glow: 0.5 }).cap(piece, proud, 0.28);
  mesh.onTop(piece, () => {
    for (const ring of [0.35, 0.7, 1.05])
      mesh.paint(0xd5fbff, { glow: 0.8 }).disc([0, 0, 2 * proud], ring, ring - 0.04, 18);
  });
  // Only water stands above the basin, as shots pass there.
  mesh.atFoot(piece, (_, height) => {
    mesh.paint(0xd5fbff, { glow: 0.9 });
    for (let drop = 0; drop < 48; drop++) {
      const [angle, flown] = [((drop % 6) / 6) * fullTurn, Math.floor(drop / 6) / 7.5];
      mesh.ball(
        [Math.sin(angle) * flown * 0.8, height + 3.6 * flown * (1 - flown), Math.cos(angle) * flown * 0.8],
        0.035,
      );
    }
  });
}

export function planter(mesh: MeshBuilder, piece: Piece): void {
  const random = new Random(...piece.min);
  stonework(mesh, piece);
  mesh.along(piece, (length, height, depth) => {
    mesh
      .paint(Paint.leaf)
      .tone(0.7)
      .box([0, height, 0], [length - 0.24, 0.05, depth - 0.24]);
    for (let n = 0; n < 44; n++) {
      const at: Point = [random.around(length / 2 - 0.25), height + 0.03, random.around(depth / 2 - 0.25)];
      mesh.finely(() =>
        mesh
          .paint(n % 3 ? Paint.leaf : 0xe98bc8)
          .tone(random.between(0.8, 1.2))
          .ball(at, [0.15, 0.09, 0.15]),
      );
    }
  });
}

export function addTrunk(mesh: MeshBuilder, radius: number, height: number): void {
  divide(0, height, 0.55, (low, high, n) => {
    mesh
      .paint(0xa67c52)
      .tone(n % 2 ? 1 : 0.85)
      .rod([0, low, 0], [0, high, 0], radius * 0.9, radius * 1.1, 6);
  });
}

/** Leaves that arch out from the origin, seen from both sides. */
export function addFronds(mesh: MeshBuilder, reach: number, random: Random): void {
  for (let leaf = 0; leaf < 13; leaf++) {
    const lift = random.between(0.35, 1.1);
    const spine = (share: number, across: number): Point => {
      const width = Math.sin(Math.PI * (0.08 + share * 0.92)) * reach * 0.15;
      return [across * width, reach * share * (lift - share * 0.95) - Math.abs(across) * width * 0.5, share * reach];
    };
    mesh.within({ yaw: leaf * 2.4 }, () =>
      divide(0, 1, 0.25, (from, to) => {
        for (const side of [-1, 1]) {
          mesh.paint(Paint.leaf, { glow: 0.2 }).tone(random.between(0.8, 1.15));
          mesh.sheet(spine(from, 0), spine(from, side), spine(to, side), spine(to, 0));
        }
      }),
    );
  }
}

export function trunk(mesh: MeshBuilder, piece: Piece): void {
  mesh.atFoot(piece, (width, height) => addTrunk(mesh, width / 2, height));
}

export function fronds(mesh: MeshBuilder, piece: Piece): void {
  mesh.atFoot(piece, (width) =>
    mesh.within({ at: [0, 0.5, 0] }, () => addFronds(mesh, width * 0.7, new Random(...piece.min))),
  );
}

/** Strings of flags, from the tower to the roofs round the square. */
export function bunting(mesh: MeshBuilder, tower: Piece): void {
  for (const [x, y, z] of [
    [-17, 6, -8],
    [15, 6.2, -8],
    [17, 6, 8],
    [-15, 6.2, 8],
    [3, 6.2, -8],
    [-3, 6.2, 8],
  ] as const) {
    const hang = (share: number): Point => [
      x * share,
      9.4 + (y - 9.4) * share - 0.9 * Math.sin(share * Math.PI),
      z * share,
    ];
    divide(tower.max[0] / Math.max(Math.abs(x), Math.abs(z)), 1, 0.7 / Math.hypot(x, z), (from, to, n) => {
      const [tipX, tipY, tipZ] = hang((from + to) / 2);
      mesh.paint(n % 5 === 4 ? Paint.lime : (cloths[n % 5] ?? Paint.lime), { glow: 0.5 });
      mesh.sheet(hang(from), [tipX, tipY - 0.55, tipZ], hang(to));
    });
  }
}
