/** The floor: mown turf, worn patches, markings, and what lies flat on it. */

import { Constant } from "../../../generated/paintball";
import { type Piece, type Point, Random } from "../../../sdk";
import { divide, footOf, fullTurn, lengthwise, type MeshBuilder, onFloor, sizeOf, stencil } from "../../../sdk/render";
import { palette, signals } from "../palette";

const half = Constant.ArenaHalf;

/** The heights of the floor's layers, which keep them from flickering against each other. */
const Layer = { worn: 0.003, lines: 0.006, sand: 0.009, lettering: 0.012 } as const;

/** The turf comes last, so that it is not shaded where a layer covers it. */
export function addGround(mesh: MeshBuilder, standing: readonly Piece[]): void {
  onFloor(mesh, () => {
    markings(mesh);
    for (const piece of standing) {
      if (piece.min[1] > 0 || Math.max(...sizeOf(piece)) > half) continue;
      mesh.finely(
        () => {
          patch(mesh.paint(0x98b96a), piece, 1.5, Layer.worn, 16);
          patch(mesh.paint(palette.sand), piece, 0.7, Layer.sand, 16);
        },
        () => patch(mesh.paint(palette.sand), piece, 0.7, Layer.sand, 8),
      );
    }
    mesh.finely(
      () => turf(mesh),
      () => stripes(mesh),
    );
  });
}

function stripes(mesh: MeshBuilder): void {
  divide(-half, half, 4, (left, right, column) => {
    mesh.paint(palette.grass).tone(0.96 + (column % 2) * 0.1);
    mesh.panel(left, -half, right, half, 0);
  });
}

function turf(mesh: MeshBuilder): void {
  const random = new Random(1);
  divide(-half, half, 4, (left, right, column) => {
    divide(-half, half, 4, (near, far, row) => {
      const mown = 1 + (column % 2) * 0.1 + (row % 2) * 0.035;
      mesh.paint(palette.grass).tone(mown * random.between(0.93, 0.97));
      mesh.face([left, near, 0], [right, near, 0], [right, far, 0]);
      mesh.paint(palette.grass).tone(mown * random.between(0.93, 0.97));
      mesh.face([left, near, 0], [right, far, 0], [left, far, 0]);
    });
  });
}

function markings(mesh: MeshBuilder): void {
  const [z, edge, line] = [Layer.lines, half - 2.4, 0.1];
  mesh.paint(palette.cream);
  for (let turns = 0; turns < 4; turns++) {
    mesh.within({ roll: (turns * Math.PI) / 2 }, () => {
      mesh.panel(-edge - line, edge - line, edge + line, edge + line, z);
      divide(7, edge, 2.4, (from, to) => mesh.panel(-line, from, line, (from + to) / 2, z));
    });
  }
  mesh.disc([0, 0, z], 6.1, 5.9, 48).disc([0, 0, z], 21.1, 20.9, 72).disc([0, 0, z], 4, 3.7, 40);
  mesh.paint(palette.teal).disc([0, 0, z], 3.7, 0, 40);
  stencil(mesh.paint(palette.cream), "VOLLEY", 0, 0, Layer.lettering, 1.25);
}

/** A ragged, rounded patch about a piece. Patches of one colour may overlap without showing it. */
function patch(mesh: MeshBuilder, piece: Piece, margin: number, height: number, corners: number): void {
  const random = new Random(...piece.min, margin);
  const [x, , z] = footOf(piece);
  const [width, , depth] = sizeOf(piece);
  const rim = Array.from({ length: corners }, (_, n): Point => {
    const [cos, sin] = [Math.cos(((n + 0.5) / corners) * fullTurn), Math.sin(((n + 0.5) / corners) * fullTurn)];
    const reach = margin * random.between(0.75, 1.25);
    const square = (share: number) => Math.sign(share) * Math.abs(share) ** 0.3;
    return [x + (square(cos) * width) / 2 + cos * reach, (square(sin) * depth) / 2 + sin * reach - z, height];
  });
  mesh.face([x, -z, height], ...rim, ...rim.slice(0, 1));
}

/** Works on a flat piece, just above the floor's own layers. */
function onFlat(mesh: MeshBuilder, piece: Piece, add: (width: number, depth: number) => void): void {
  const lying: Piece = { ...piece, max: [piece.max[0], Layer.lettering, piece.max[2]] };
  mesh.onTop(lying, add, lengthwise(piece));
}

export function track(mesh: MeshBuilder, piece: Piece): void {
  onFlat(mesh, piece, (width, depth) => {
    mesh.paint(palette.sand).tone(0.85);
    mesh.panel(-width / 2, -depth / 2, width / 2, depth / 2, 0.001);
    mesh.paint(palette.honey).tone(0.75);
    divide(-width / 2, width / 2, 0.7, (from) =>
      mesh.panel(from + 0.2, -depth * 0.42, from + 0.45, depth * 0.42, 0.003),
    );
    mesh.paint(palette.navy);
    for (const y of [-depth * 0.3, depth * 0.3]) mesh.panel(-width / 2, y - 0.05, width / 2, y + 0.05, 0.006);
  });
}

export function yard(mesh: MeshBuilder, piece: Piece): void {
  const random = new Random(...piece.min);
  onFlat(mesh, piece, (width, depth) => {
    const floor = (tone: number) =>
      mesh
        .paint(palette.sand)
        .tone(tone)
        .panel(-width / 2, -depth / 2, width / 2, depth / 2, 0.001);
    const paving = () => {
      floor(0.7);
      divide(-depth / 2, depth / 2, 1, (near, far, row) => {
        divide(-width / 2, width / 2, row % 2 === 0 ? 1.3 : 1.5, (left, right) => {
          mesh.paint(palette.sand).tone(random.between(0.9, 1.12));
          mesh.panel(left + 0.03, near + 0.03, right - 0.03, far - 0.03, 0.005);
        });
      });
    };
    mesh.finely(paving, () => floor(1));
  });
}

export function pad(mesh: MeshBuilder, piece: Piece): void {
  onFlat(mesh, piece, (width) => {
    const radius = width / 2;
    mesh.paint(palette.cream).disc([0, 0, 0.002], radius * 1.22, radius * 1.1, 24);
    mesh.paint(palette.navy).disc([0, 0, 0.002], radius * 1.1, 0, 24);
    mesh.paint(signals.warp, { glow: 1 });
    for (const ring of [1, 0.64, 0.28]) mesh.disc([0, 0, 0.006], radius * ring, radius * (ring - 0.16), 24);
  });
}

/** Tufts and daisies, ankle high at most, so that none passes for cover. */
export function addGrass(mesh: MeshBuilder, pieces: readonly Piece[]): void {
  const random = new Random(2);
  const bare = pieces.filter((piece) => piece.role !== "floor" && piece.min[1] < 0.1);
  for (let n = 0; n < 4200; n++) {
    const [x, z] = [random.around(half), random.around(half)];
    const covered = ({ min, max }: Piece) =>
      x > min[0] - 0.7 && x < max[0] + 0.7 && z > min[2] - 0.7 && z < max[2] + 0.7;
    if (Math.hypot(x, z) < 4.2 || bare.some(covered)) continue;
    mesh.within({ at: [x, 0, z] }, () => (n % 9 === 0 ? daisy(mesh, random) : tuft(mesh, random)));
  }
}

function tuft(mesh: MeshBuilder, random: Random): void {
  mesh.paint(palette.grass).tone(random.between(0.8, 1.35));
  for (let blade = 0; blade < 3; blade++) {
    const tip: Point = [random.around(0.1), random.between(0.1, 0.2), 0.09];
    mesh.within({ yaw: random.between(0, fullTurn) }, () => {
      mesh.face([-0.03, 0, 0.02], [0.03, 0, 0.02], tip).face([0.03, 0, 0.02], [-0.03, 0, 0.02], tip);
    });
  }
}

function daisy(mesh: MeshBuilder, random: Random): void {
  mesh.within({ at: [0, 0.06, 0], yaw: random.between(0, fullTurn), pitch: -1.2 }, () => {
    mesh.paint(palette.cream).disc([0, 0, 0], 0.07, 0.025, 5);
    mesh.paint(palette.yellow).disc([0, 0, 0], 0.025, 0, 5);
  });
}
