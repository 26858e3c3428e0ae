/** Block capitals and digits as geometry: sharp at any distance, and the same on every machine. */
import { Vector2 } from "three";
import type { Point } from "../frame";
import type { MeshBuilder } from "./mesh-builder";

/** Strokes, parted by spaces, through points of two digits on a grid 4 wide and 6 high. */
const glyphs: Readonly<Record<string, string>> = {
  A: "000516364540 0242",
  B: "033342413000063645443303",
  C: "4536160501103041",
  D: "00063645413000",
  E: "46060040 0333",
  F: "460600 0333",
  G: "45361605011030414323",
  H: "0006 4046 0343",
  I: "2026 1636 1030",
  J: "4641301001",
  K: "0006 461303 1340",
  L: "060040",
  M: "0006234640",
  N: "00064046",
  O: "100105163645413010",
  P: "00063645433202",
  Q: "100105163645413010 2240",
  R: "00063645443303 2340",
  S: "453616050413334241301001",
  T: "0646 2620",
  U: "060110304146",
  V: "0603204346",
  W: "0600234046",
  X: "0046 0640",
  Y: "062346 2320",
  Z: "06460040",
  0: "100105163645413010",
  1: "152620 1030",
  2: "0516364544010040",
  3: "05163645443323 334241301001",
  4: "060242 3630",
  5: "460604344341301001",
  6: "36160501103041423303",
  7: "064610",
  8: "130405163645443313 1302011030414233",
  9: "10304145361605041343",
};

const advance = 6;
const halfStroke = 0.6;

/** Writes text that faces +Z, centred on a point. Other characters are left blank. */
export function stencil(mesh: MeshBuilder, text: string, x: number, y: number, z: number, height: number): void {
  const unit = height / (6 + 2 * halfStroke);
  [...text].forEach((letter, n) => {
    const left = x + (n * advance - (text.length * advance - 2) / 2) * unit;
    mesh.within({ at: [left, y - 3 * unit, z], scale: [unit, unit, 1] }, () => {
      for (const stroke of glyphs[letter]?.split(" ") ?? []) trace(mesh, stroke);
    });
  });
}

/** Each leg of the stroke is a bar. The two ends are square, and the bends are chamfered. */
function trace(mesh: MeshBuilder, stroke: string): void {
  const point = (n: number) => new Vector2(Number(stroke[2 * n]), Number(stroke[2 * n + 1]));
  const legs = stroke.length / 2 - 1;
  const open = !point(0).equals(point(legs));
  const beside = (at: Vector2, way: Vector2, side: number): Point => [at.x - way.y * side, at.y + way.x * side, 0];
  const wayOf = (leg: number) =>
    point(leg + 1)
      .sub(point(leg))
      .setLength(halfStroke);
  for (let leg = 0; leg < legs; leg++) {
    const [from, to, way] = [point(leg), point(leg + 1), wayOf(leg)];
    if (open && leg === 0) from.sub(way);
    if (open && leg === legs - 1) to.add(way);
    mesh.face(beside(from, way, -1), beside(to, way, -1), beside(to, way, 1), beside(from, way, 1));
    if (open && leg === legs - 1) continue;
    const next = wayOf((leg + 1) % legs);
    if (way.cross(next) > 0) mesh.face(beside(to, way, 0), beside(to, way, -1), beside(to, next, -1));
    else mesh.face(beside(to, way, 0), beside(to, next, 1), beside(to, way, 1));
  }
}
