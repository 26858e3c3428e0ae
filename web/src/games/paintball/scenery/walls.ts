/** The outer walls, each named for the landmark behind it, and the balcony. */

import { type Piece, Random } from "../../../sdk";
import { divide, lengthwise, type MeshBuilder, proud, stencil } from "../../../sdk/render";
import { palette } from "../palette";
import { hazardBand, planks } from "./cover";

/** By the turns of the wall, which face the middle: the first wall is the one at +Z. */
const sides = [
  { name: "TOWER", color: 0x7c92bd, ink: palette.cream },
  { name: "MILL", color: palette.yellow, ink: palette.navy },
  { name: "PEAK", color: palette.teal, ink: palette.cream },
  { name: "WHEEL", color: palette.honey, ink: palette.navy },
] as const;

type Side = (typeof sides)[number];

const bayWidth = 5.4;

export function wall(mesh: MeshBuilder, piece: Piece): void {
  const side = sides[piece.turns % 4] ?? sides[0];
  // Plainly drawn, the bays are the whole wall: nobody sees its back, and no pixel is shaded twice.
  mesh.finely(() => mesh.paint(palette.cream).tone(0.7).fill(piece));
  mesh.onSide(piece, piece.turns, (width, height) => {
    divide(-width / 2, width / 2, bayWidth, (left, right, n) => bay(mesh, side, left, right, height, n));
    mesh.paint(palette.navy).box([0, height + piece.turns * 0.01, -0.4], [width, 0.3, 0.95], 0.06);
    mesh.within({ at: [0, height, -0.5] }, () => signboard(mesh, side));
    divide(-width / 2, -6, 8.5, (left, right) => bunting(mesh, left, right, height));
    divide(6, width / 2, 8.5, (left, right) => bunting(mesh, left, right, height));
  });
}

function bay(mesh: MeshBuilder, side: Side, left: number, right: number, height: number, n: number): void {
  const random = new Random(left, side.color);
  const skirt = height * 0.3;
  const board = (from: number, to: number) => {
    mesh.paint(palette.cream, { glow: 0.28 }).tone(random.between(0.93, 1));
    mesh.panel(from + 0.012, skirt, to - 0.012, height, proud);
    mesh.paint(side.color, { glow: 0.2 }).tone(random.between(0.92, 1));
    mesh.panel(from + 0.012, 0, to - 0.012, skirt, proud);
  };
  mesh.finely(
    () => divide(left, right, 0.9, board),
    () => board(left, right),
  );
  mesh.paint(side.color, { glow: 0.2 }).panel(left, skirt + 0.14, right, skirt + 0.3, 2 * proud);
  mesh.paint(palette.navy).panel(left - 0.15, 0, left + 0.15, height, 3 * proud);
  const [x, y, size] = [(left + right) / 2, height * 0.68, Math.min(1, height * 0.2)];
  mesh.paint(side.color, { glow: 0.3 });
  if (n % 2 === 1) stencil(mesh, String((n + 1) / 2), x, y, 2 * proud, size * 1.7);
  else mesh.finely(() => blot(mesh, random, x, y, size));
}

/** A painted splash. Nothing on a wall is a ring, which from afar would pass for a target. */
function blot(mesh: MeshBuilder, random: Random, x: number, y: number, size: number): void {
  const z = 2 * proud;
  mesh.disc([x, y, z], size * 0.62, 0, 14);
  for (let arm = 0; arm < 7; arm++) {
    const [reach, tip] = [size * random.between(0.7, 1.15), size * random.between(0.12, 0.22)];
    mesh.within({ at: [x, y, z], roll: arm * 0.9 + random.around(0.2) }, () => {
      mesh
        .disc([reach, 0, 0], tip, 0, 10)
        .face([0, -size * 0.45, 0], [reach, -tip * 0.5, 0], [reach, tip * 0.5, 0], [0, size * 0.45, 0]);
    });
  }
}

function signboard(mesh: MeshBuilder, side: Side): void {
  for (const x of [-3.6, 3.6]) mesh.paint(palette.navy).box([x, 0.6, -0.1], [0.3, 1.2, 0.3]);
  mesh.paint(palette.cream, { glow: 0.3 }).box([0, 2.3, 0], [10.4, 3, 0.4], 0.18);
  mesh.paint(side.color, { glow: 0.3 }).panel(-4.85, 1.15, 4.85, 3.45, 0.22);
  stencil(mesh.paint(side.ink, { glow: 0.5 }), side.name, 0, 2.3, 0.24, 1.6);
}

/** A string of pennants between two poles on top of the wall. */
function bunting(mesh: MeshBuilder, left: number, right: number, height: number): void {
  const colors = [palette.yellow, palette.cream, palette.teal];
  const z = -0.4;
  const hang = (x: number) => height + 2.1 - 0.8 * Math.sin(((x - left) / (right - left)) * Math.PI);
  for (const x of [left, right]) mesh.paint(palette.cream).panel(x - 0.06, height, x + 0.06, height + 2.3, z);
  divide(left, right, 0.8, (from, to, n) => {
    const middle = (from + to) / 2;
    mesh.paint(colors[n % colors.length] ?? palette.cream, { glow: 0.45 });
    mesh.face([from, hang(from), z], [middle, hang(middle) - 0.7, z], [to, hang(to), z]);
  });
}

export function deck(mesh: MeshBuilder, piece: Piece): void {
  mesh.paint(palette.honey).fill(piece);
  mesh.onSides(piece, (width, height) => hazardBand(mesh, width / 2, 0, height));
  mesh.onTop(piece, (width, depth) => planks(mesh, width / 2, -depth / 2, depth / 2), 1 - lengthwise(piece));
}

export function rail(mesh: MeshBuilder, piece: Piece): void {
  const panels = (width: number, height: number, depth: number) => {
    divide(-width / 2, width / 2, 1.6, (from, to, n) => {
      mesh.paint(n % 2 === 0 ? palette.teal : palette.cream);
      mesh.box([(from + to) / 2, height / 2 - 0.05, 0], [to - from, height - 0.1, depth * 0.8], 0.02);
    });
    mesh.paint(palette.navy).box([0, height - 0.06, 0], [width, 0.12, depth], 0.03);
  };
  mesh.along(piece, panels);
}

export function stair(mesh: MeshBuilder, piece: Piece): void {
  mesh.paint(palette.teal).fill(piece);
  mesh.onTop(piece, (width, depth) => {
    planks(mesh, width / 2 - 0.1, -depth / 2, depth / 2);
    mesh.paint(palette.cream).panel(-width / 2, -depth / 2, width / 2, 0.08 - depth / 2, 2 * proud);
  });
}
