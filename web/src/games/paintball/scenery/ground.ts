/** The floor: mown turf, worn patches, markings, and what lies flat on it. */

import { Constant } from "../../../generated/paintball";
import { type Piece, type Point, Random } from "../../../sdk";
import { divide, footOf, fullTurn, lengthwise, type Mould, onFloor, onTop, sizeOf, stencil } from "../../../sdk/render";
import { palette, signals } from "../palette";

const half = Constant.ArenaHalf;

/** The heights of the floor's layers, which keep them from flickering against each other. */
const Layer = { worn: 0.003, lines: 0.006, sand: 0.009, lettering: 0.012 } as const;

/** The turf comes last, so that it is not shaded where a layer covers it. */
export function addGround(mould: Mould, standing: readonly Piece[]): void {
  onFloor(mould, () => {
    markings(mould);
    for (const piece of standing) {
      if (piece.min[1] > 0 || Math.max(...sizeOf(piece)) > half) continue;
      mould.finely(
        () => {
          patch(mould.paint(0x98b96a), piece, 1.5, Layer.worn, 16);
          patch(mould.paint(palette.sand), piece, 0.7, Layer.sand, 16);
        },
        () => patch(mould.paint(palette.sand), piece, 0.7, Layer.sand, 8),
      );
    }
    mould.finely(
      () => turf(mould),
      () => stripes(mould),
    );
  });
}

function stripes(mould: Mould): void {
  divide(-half, half, 4, (left, right, column) => {
    mould.paint(palette.grass).tone(0.96 + (column % 2) * 0.1);
    mould.panel(left, -half, right, half, 0);
  });
}

function turf(mould: Mould): void {
  const random = new Random(1);
  divide(-half, half, 4, (left, right, column) => {
    divide(-half, half, 4, (near, far, row) => {
      const mown = 1 + (column % 2) * 0.1 + (row % 2) * 0.035;
      mould.paint(palette.grass).tone(mown * random.between(0.93, 0.97));
      mould.face([left, near, 0], [right, near, 0], [right, far, 0]);
      mould.paint(palette.grass).tone(mown * random.between(0.93, 0.97));
      mould.face([left, near, 0], [right, far, 0], [left, far, 0]);
    });
  });
}

function markings(mould: Mould): void {
  const [z, edge, line] = [Layer.lines, half - 2.4, 0.1];
  mould.paint(palette.cream);
  for (let turns = 0; turns < 4; turns++) {
    mould.within({ roll: (turns * Math.PI) / 2 }, () => {
      mould.panel(-edge - line, edge - line, edge + line, edge + line, z);
      divide(7, edge, 2.4, (from, to) => mould.panel(-line, from, line, (from + to) / 2, z));
    });
  }
  mould.disc([0, 0, z], 6.1, 5.9, 48).disc([0, 0, z], 21.1, 20.9, 72).disc([0, 0, z], 4, 3.7, 40);
  mould.paint(palette.teal).disc([0, 0, z], 3.7, 0, 40);
  stencil(mould.paint(palette.cream), "VOLLEY", 0, 0, Layer.lettering, 1.25);
}

/** A ragged, rounded patch about a piece. Patches of one colour may overlap without showing it. */
function patch(mould: Mould, piece: Piece, margin: number, height: number, corners: number): void {
  const random = new Random(...piece.min, margin);
  const [x, , z] = footOf(piece);
  const [width, , depth] = sizeOf(piece);
  const rim = Array.from({ length: corners }, (_, n): Point => {
    const [cos, sin] = [Math.cos(((n + 0.5) / corners) * fullTurn), Math.sin(((n + 0.5) / corners) * fullTurn)];
    const reach = margin * random.between(0.75, 1.25);
    const square = (share: number) => Math.sign(share) * Math.abs(share) ** 0.3;
    return [x + (square(cos) * width) / 2 + cos * reach, (square(sin) * depth) / 2 + sin * reach - z, height];
  });
  mould.face([x, -z, height], ...rim, ...rim.slice(0, 1));
}

/** Works on a flat piece, just above the floor's own layers. */
function onFlat(mould: Mould, piece: Piece, add: (width: number, depth: number) => void): void {
  const lying: Piece = { ...piece, max: [piece.max[0], Layer.lettering, piece.max[2]] };
  onTop(mould, lying, add, lengthwise(piece));
}

export function track(mould: Mould, piece: Piece): void {
  onFlat(mould, piece, (width, depth) => {
    mould.paint(palette.sand).tone(0.85);
    mould.panel(-width / 2, -depth / 2, width / 2, depth / 2, 0.001);
    mould.paint(palette.honey).tone(0.75);
    divide(-width / 2, width / 2, 0.7, (from) =>
      mould.panel(from + 0.2, -depth * 0.42, from + 0.45, depth * 0.42, 0.003),
    );
    mould.paint(palette.navy);
    for (const y of [-depth * 0.3, depth * 0.3]) mould.panel(-width / 2, y - 0.05, width / 2, y + 0.05, 0.006);
  });
}

export function yard(mould: Mould, piece: Piece): void {
  const random = new Random(...piece.min);
  onFlat(mould, piece, (width, depth) => {
    const floor = (tone: number) =>
      mould
        .paint(palette.sand)
        .tone(tone)
        .panel(-width / 2, -depth / 2, width / 2, depth / 2, 0.001);
    const paving = () => {
      floor(0.7);
      divide(-depth / 2, depth / 2, 1, (near, far, row) => {
        divide(-width / 2, width / 2, row % 2 === 0 ? 1.3 : 1.5, (left, right) => {
          mould.paint(palette.sand).tone(random.between(0.9, 1.12));
          mould.panel(left + 0.03, near + 0.03, right - 0.03, far - 0.03, 0.005);
        });
      });
    };
    mould.finely(paving, () => floor(1));
  });
}

export function pad(mould: Mould, piece: Piece): void {
  onFlat(mould, piece, (width) => {
    const radius = width / 2;
    mould.paint(palette.cream).disc([0, 0, 0.002], radius * 1.22, radius * 1.1, 24);
    mould.paint(palette.navy).disc([0, 0, 0.002], radius * 1.1, 0, 24);
    mould.paint(signals.warp, { glow: 1 });
    for (const ring of [1, 0.64, 0.28]) mould.disc([0, 0, 0.006], radius * ring, radius * (ring - 0.16), 24);
  });
}

/** Tufts and daisies, ankle high at most, so that none passes for cover. */
export function addGrass(mould: Mould, pieces: readonly Piece[]): void {
  const random = new Random(2);
  const bare = pieces.filter((piece) => piece.role !== "floor" && piece.min[1] < 0.1);
  for (let n = 0; n < 4200; n++) {
    const [x, z] = [random.around(half), random.around(half)];
    const covered = ({ min, max }: Piece) =>
      x > min[0] - 0.7 && x < max[0] + 0.7 && z > min[2] - 0.7 && z < max[2] + 0.7;
    if (Math.hypot(x, z) < 4.2 || bare.some(covered)) continue;
    mould.within({ at: [x, 0, z] }, () => (n % 9 === 0 ? daisy(mould, random) : tuft(mould, random)));
  }
}

function tuft(mould: Mould, random: Random): void {
  mould.paint(palette.grass).tone(random.between(0.8, 1.35));
  for (let blade = 0; blade < 3; blade++) {
    const tip: Point = [random.around(0.1), random.between(0.1, 0.2), 0.09];
    mould.within({ yaw: random.between(0, fullTurn) }, () => {
      mould.face([-0.03, 0, 0.02], [0.03, 0, 0.02], tip).face([0.03, 0, 0.02], [-0.03, 0, 0.02], tip);
    });
  }
}

function daisy(mould: Mould, random: Random): void {
  mould.within({ at: [0, 0.06, 0], yaw: random.between(0, fullTurn), pitch: -1.2 }, () => {
    mould.paint(palette.cream).disc([0, 0, 0], 0.07, 0.025, 5);
    mould.paint(palette.yellow).disc([0, 0, 0], 0.025, 0, 5);
  });
}
