/** The bazaar's buildings. What cannot be entered has its doors and shutters closed. */

import { type Piece, Random } from "../../../../sdk";
import { divide, lengthwise, type MeshBuilder, proud } from "../../../../sdk/render";
import { arch, band, boards, frames, masonry, sign, stain, thin } from "../trim";
import { cloths, Paint, plasters } from "./palette";

function plasterOf({ group }: Piece): number {
  return plasters[group % plasters.length] ?? Paint.lime;
}

function shutters(mesh: MeshBuilder, x: number, y: number, color: number): void {
  arch(mesh.paint(Paint.lime), x, y - 0.1, 0.56, y + 1.55, 3 * proud);
  arch(mesh.paint(color), x, y, 0.44, y + 1.42, 4 * proud);
  mesh.finely(() => {
    mesh.tone(0.55).panel(x - 0.015, y, x + 0.015, y + 1.38, 5 * proud);
    divide(y + 0.1, y + 0.95, 0.16, (low) => mesh.panel(x - 0.36, low, x + 0.36, low + 0.035, 5 * proud));
  });
  mesh.paint(Paint.wood).panel(x - 0.68, y - 0.2, x + 0.68, y - 0.08, 5 * proud);
}

function door(mesh: MeshBuilder, x: number, color: number): void {
  arch(mesh.paint(color), x, 0, 0.92, 2.75, 3 * proud);
  arch(mesh.paint(Paint.wood), x, 0, 0.72, 2.5, 4 * proud).tone(0.6);
  for (const dx of [-0.36, 0, 0.36]) mesh.panel(x + dx - 0.012, 0, x + dx + 0.012, 2.15, 5 * proud);
  for (const dx of [-0.13, 0.13]) mesh.paint(Paint.saffron).disc([x + dx, 1.1, 6 * proud], 0.07, 0.04, 8);
}

function rug(mesh: MeshBuilder, x: number, y: number, color: number): void {
  mesh.paint(color).panel(x - 0.6, y, x + 0.6, y + 1.7, 3 * proud);
  mesh
    .paint(Paint.lime)
    .panel(x - 0.5, y + 0.12, x + 0.5, y + 0.2, 4 * proud)
    .panel(x - 0.5, y + 1.5, x + 0.5, y + 1.58, 4 * proud);
  mesh
    .disc([x, y + 0.85, 4 * proud], 0.5, 0.38, 4)
    .paint(Paint.shade)
    .disc([x, y + 0.85, 4 * proud], 0.22, 0, 4);
}

/** A row of diamonds on a ground of glaze. */
export function frieze(mesh: MeshBuilder, half: number, y: number, height: number): void {
  mesh
    .paint(Paint.tile)
    .panel(-half, y, half, y + height, 2 * proud)
    .paint(Paint.lime);
  mesh.finely(() =>
    divide(-half, half, height, (from, to) =>
      mesh.disc([(from + to) / 2, y + height / 2, 3 * proud], height * 0.36, 0, 4),
    ),
  );
}

/** One side of a house. The battlements on it are out of anyone's reach. */
function facade(mesh: MeshBuilder, width: number, height: number, plaster: number, random: Random): void {
  const half = width / 2;
  const cloth = random.pick(cloths);
  mesh
    .paint(Paint.stone)
    .tone(0.75)
    .panel(-half, 0, half, 0.8, 1.5 * proud);
  masonry(mesh, Paint.stone, half, 0, 0.8, 0.4, random);
  divide(-half, half, 2.9, (left, right) => {
    const x = (left + right) / 2;
    const chance = random.between(0, 1);
    if (chance < 0.3) door(mesh, x, cloth);
    else if (chance < 0.6) shutters(mesh, x, 1.3, cloth);
    else if (chance < 0.8) rug(mesh, x, 1, random.pick(cloths));
    else stain(mesh.paint(plaster).tone(0.85), [x, random.between(1.7, 2.4), 1.5 * proud], 0.55, random);
    if (height > 5.6) shutters(mesh, x, height - 2.45, cloth);
  });
  if (random.between(0, 1) < 0.5) frieze(mesh, half, height - 0.6, 0.36);
  else mesh.paint(Paint.lime).panel(-half, height - 0.4, half, height, 2 * proud);
  mesh.finely(() => {
    divide(-half, half, 0.95, (left, right) => {
      mesh.paint(Paint.wood).box([(left + right) / 2, 3.3, 0], [0.16, 0.16, 0.09]);
      mesh.paint(plaster).box([(left + right) / 2, height + 0.16, -0.16], [0.5, 0.32, 0.3]);
    });
  });
}

export function house(mesh: MeshBuilder, piece: Piece): void {
  const random = new Random(...piece.min);
  mesh.paint(plasterOf(piece)).fill(piece);
  mesh.onSides(piece, (width, height) => facade(mesh, width, height, plasterOf(piece), random));
}

const gates = [undefined, "SUN GATE", undefined, "MOON GATE"];

/** An outer wall is the fronts of a row of houses. */
export function wall(mesh: MeshBuilder, piece: Piece): void {
  const random = new Random(...piece.min);
  const gate = gates[piece.turns % 4];
  mesh.paint(Paint.sand).fill(piece);
  mesh.onSide(piece, piece.turns, (width, height) => {
    const top = height + piece.min[1];
    divide(-width / 2, width / 2, 9.8, (left, right, n) => {
      const plaster = plasters[(n * 2 + piece.turns) % plasters.length] ?? Paint.lime;
      const [half, tall] = [(right - left) / 2, top + ((n * 7) % 3) * 0.9];
      mesh.within({ at: [left + half, -piece.min[1], 0] }, () => {
        mesh.paint(plaster).box([0, tall / 2, proud - 3], [2 * half, tall, 6]);
        if (gate && left < 0 && right > 0) gateway(mesh, gate, half, tall, random);
        else facade(mesh, 2 * half, tall, plaster, random);
      });
    });
  });
}

function gateway(mesh: MeshBuilder, name: string, half: number, height: number, random: Random): void {
  const color = name.startsWith("SUN") ? Paint.saffron : Paint.plum;
  masonry(mesh, Paint.stone, half, 0, height, 0.6, random);
  arch(mesh.paint(color), 0, 0, 2.6, 5.5, 3 * proud);
  arch(mesh.paint(Paint.lime), 0, 0, 2.25, 5.1, 4 * proud);
  arch(mesh.paint(Paint.wood), 0, 0, 2.05, 4.85, 5 * proud)
    .tone(0.6)
    .panel(-0.03, 0, 0.03, 4.8, 6 * proud);
  for (const y of [0.8, 2.4]) mesh.paint(Paint.shade).panel(-2.05, y, 2.05, y + 0.14, 6 * proud);
  sign(mesh, name, [0, 6.25, 3 * proud], 0.6, color, Paint.lime);
}

export function roomWall(mesh: MeshBuilder, piece: Piece): void {
  mesh.paint(Paint.lime).fill(piece);
  band(mesh.paint(piece.group % 2 ? Paint.saffron : 0xe5b598), piece, 0, 0.75);
  band(mesh, piece, 3, 3.3);
  mesh.onSides(piece, (width, height) => {
    if (width <= thin) return;
    if (piece.min[1] === 0) frieze(mesh, width / 2, 0.75, 0.2);
    if (piece.max[1] > 4) frieze(mesh, width / 2, height - 0.4, 0.3);
    if (width > 2.6 && height > 2.6)
      rug(mesh, 0, 1.1, cloths[Math.round(width + piece.group) % cloths.length] ?? Paint.plum);
  });
  frames(mesh.paint(Paint.wood), piece);
}

/** The name of a house that can be entered, on both of its long sides. */
export function signboard(mesh: MeshBuilder, whole: Piece): void {
  const inn = whole.max[1] > 5;
  mesh.onBothSides(whole, 0, (_, height) => {
    mesh.paint(Paint.lime).box([0, height + 0.8, -0.14], [inn ? 3 : 5.6, 1.2, 0.25]);
    sign(
      mesh,
      inn ? "INN" : "TEA HOUSE",
      [0, height + 0.85, 0],
      inn ? 0.55 : 0.5,
      inn ? Paint.plum : Paint.tile,
      Paint.lime,
    );
  });
}

export function roof(mesh: MeshBuilder, piece: Piece): void {
  mesh.paint(Paint.sand).fill(piece);
  band(mesh.paint(Paint.wood), piece, piece.min[1], piece.max[1]);
  mesh.atFoot(
    piece,
    (width, _, depth) => {
      divide(-width / 2, width / 2, 1.2, (from) =>
        mesh.paint(Paint.wood).box([from + 0.6, -0.02, 0], [0.18, 0.04, depth - 0.5]),
      );
      if (depth > 4.5) for (const x of [-width / 4, width / 4]) lantern(mesh, x, 0);
    },
    0,
  );
}

/** It hangs from y = 0. */
function lantern(mesh: MeshBuilder, x: number, z: number): void {
  mesh
    .paint(Paint.shade)
    .rod([x, -0.3, z], [x, -0.16, z], 0.13, 0.02, 6)
    .rod([x, -0.16, z], [x, 0, z], 0.012, 0.012, 4);
  mesh.paint(0xffd27a, { glow: 1 }).rod([x, -0.55, z], [x, -0.3, z], 0.08, 0.12, 6);
}

export function tower(mesh: MeshBuilder, piece: Piece): void {
  const random = new Random(9);
  mesh.paint(Paint.stone).tone(0.8).fill(piece);
  mesh.onSides(piece, (width, height) => {
    const half = width / 2;
    masonry(mesh, Paint.sand, half, 0, height, 0.5, random);
    mesh.within({ at: [0, 0, proud] }, () => {
      for (const y of [3.4, 9.2, height - 0.5]) frieze(mesh, half, y, 0.5);
      arch(mesh.paint(Paint.lime), 0, 0, 1.15, 3.05, 2 * proud);
      arch(mesh.paint(Paint.tile), 0, 0, 0.95, 2.8, 3 * proud)
        .paint(Paint.saffron)
        .disc([0, 1.6, 4 * proud], 0.5, 0.3, 8);
      for (const x of [-0.75, 0.75]) arch(mesh.paint(Paint.shade), x, 5.4, 0.32, 7.8, 3 * proud);
      clock(mesh, height - 2.4);
    });
  });
}

function clock(mesh: MeshBuilder, y: number): void {
  mesh
    .paint(Paint.wood)
    .disc([0, y, 3 * proud], 1.5, 1.3, 24)
    .paint(Paint.lime, { glow: 0.5 })
    .disc([0, y, 3 * proud], 1.3, 0, 24);
  const spoke = (hour: number, from: number, to: number, half: number) =>
    mesh.within({ at: [0, y, 5 * proud], roll: (-hour * Math.PI) / 6 }, () => mesh.panel(-half, from, half, to, 0));
  mesh.paint(Paint.shade);
  for (let hour = 0; hour < 12; hour++) spoke(hour, 1, 1.22, 0.04);
  spoke(11.8, -0.15, 0.65, 0.08);
  spoke(10, -0.15, 0.98, 0.055);
}

export function addDome(mesh: MeshBuilder, radius: number, height: number, color: number): void {
  const outline = [
    [0.86, 0.12],
    [1, 0.32],
    [0.92, 0.52],
    [0.62, 0.72],
    [0.22, 0.86],
    [0, 1],
  ] as const;
  mesh.paint(Paint.lime).lathe(
    [0, 0, 0],
    [
      [radius * 0.92, 0],
      [radius * 0.92, height * 0.12],
      [0, height * 0.12],
    ],
    12,
  );
  mesh.paint(color, { glow: 0.15 }).lathe(
    [0, 0, 0],
    outline.map(([r, y]) => [r * radius, y * height] as const),
    12,
  );
  mesh.paint(Paint.saffron, { glow: 0.6 }).ball([0, height, 0], radius * 0.1);
}

export function dome(mesh: MeshBuilder, piece: Piece): void {
  mesh.atFoot(piece, (width, height) =>
    addDome(mesh, width / 2, height, piece.min[1] > 10 ? Paint.saffron : Paint.tile),
  );
}

export function lintel(mesh: MeshBuilder, piece: Piece): void {
  const random = new Random(...piece.min);
  mesh.paint(Paint.stone).tone(0.8).fill(piece);
  mesh.onSides(piece, (width, height) => {
    masonry(mesh, Paint.sand, width / 2, 0.36, height, 0.45, random);
    frieze(mesh, width / 2, 0, 0.36);
  });
  mesh.atFoot(piece, () => lantern(mesh, 0, 0));
}

export function stonework(mesh: MeshBuilder, piece: Piece): void {
  const random = new Random(...piece.min);
  mesh.paint(Paint.stone).tone(0.72).fill(piece);
  mesh.onSides(piece, (width, height) => masonry(mesh, Paint.stone, width / 2, 0, height, 0.42, random));
  mesh.onTop(
    piece,
    (width, depth) => masonry(mesh, Paint.lime, width / 2, -depth / 2, depth / 2, 0.6, random),
    lengthwise(piece),
  );
}

export function stair(mesh: MeshBuilder, piece: Piece): void {
  mesh.paint(Paint.stone).tone(0.72).fill(piece);
  mesh.onBothSides(piece, piece.turns + 1, (width, height) =>
    masonry(mesh, Paint.stone, width / 2, 0, height, 0.25, new Random(height)),
  );
  mesh.paint(Paint.lime).tone(0.9).cap(piece, proud);
  mesh.onSide(piece, piece.turns + 2, (width, height) => frieze(mesh, width / 2, height - 0.23, 0.21));
}

export function deck(mesh: MeshBuilder, piece: Piece): void {
  roof(mesh, piece);
  mesh.onTop(
    piece,
    (width, depth) => boards(mesh, 0xc39a62, width / 2, -depth / 2, depth / 2, new Random(width)),
    1 - lengthwise(piece),
  );
}

export function rail(mesh: MeshBuilder, piece: Piece): void {
  mesh.paint(Paint.lime).fill(piece, 0.03);
  band(mesh.paint(Paint.wood), piece, piece.max[1] - 0.14, piece.max[1] - 0.03);
  mesh.onSides(piece, (width) => {
    if (width > thin)
      divide(-width / 2, width / 2, 0.5, (from, to) =>
        arch(mesh.paint(Paint.tile), (from + to) / 2, 0.15, 0.14, 0.72, proud),
      );
  });
}

export function pillar(mesh: MeshBuilder, piece: Piece): void {
  mesh.paint(Paint.lime).fill(piece, 0.08);
  mesh.onSides(piece, (width) => [0.4, 2.2].map((y) => frieze(mesh, width / 2 - 0.08, y, 0.28)));
}
