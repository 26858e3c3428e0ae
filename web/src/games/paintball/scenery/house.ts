/** The house, with its fence and its tree. */

import { type Piece, Random } from "../../../sdk";
import { divide, type MeshBuilder, proud } from "../../../sdk/render";
import { country, palette } from "../palette";

const boardHeight = 0.34;

/** Yellow boards outside and a darker room within, so that each opening stands out. */
export function houseWall(mesh: MeshBuilder, piece: Piece): void {
  mesh.paint(0xffffff, { glow: 0.25 }).fill(piece);
  mesh.onSide(piece, piece.turns + 2, (width, height) => {
    mesh
      .paint(palette.teal)
      .tone(0.8)
      .panel(-width / 2, 0, width / 2, height, proud);
  });
  mesh.onSide(piece, piece.turns, (width, height) => {
    // Boards keep to the same heights on every stretch, so the wall reads as one.
    for (let row = 0; row * boardHeight < piece.max[1]; row++) {
      const bottom = Math.max(0, row * boardHeight - piece.min[1]);
      const top = Math.min(height, (row + 1) * boardHeight - piece.min[1]);
      if (top <= bottom) continue;
      mesh.paint(row === 0 ? palette.navy : 0xffdf91, { glow: 0.15 }).tone(row % 2 === 0 ? 1 : 0.88);
      mesh.panel(-width / 2, bottom, width / 2, top, proud);
    }
    mesh.paint(0xffffff, { glow: 0.25 });
    const trim = 0.16;
    if (piece.min[1] > 0) mesh.panel(-width / 2 - trim, 0, width / 2 + trim, trim, 2 * proud);
    else if (height < 2) mesh.panel(-width / 2 - trim, height - trim, width / 2 + trim, height, 2 * proud);
    else for (const x of [-width / 2, width / 2 - trim]) mesh.panel(x, 0, x + trim, height, 2 * proud);
  });
}

export function roof(mesh: MeshBuilder, piece: Piece): void {
  const random = new Random(...piece.min);
  mesh.paint(palette.cream).fill(piece);
  mesh.onSlope(piece, (width, length) => {
    mesh.paint(palette.navy).tone(0.75);
    mesh.panel(-width / 2, 0, width / 2, length, proud);
    const tiles = (bottom: number, top: number, row: number) => {
      divide(-width / 2, width / 2, row % 2 === 0 ? 0.7 : 0.8, (left, right) => {
        mesh.paint(palette.navy).tone(random.between(1, 1.4));
        mesh.panel(left + 0.015, bottom + 0.04, right - 0.015, top, 2 * proud);
      });
    };
    mesh.finely(() => divide(0, length, 0.55, tiles));
  });
}

export function chimney(mesh: MeshBuilder, piece: Piece): void {
  mesh.atFoot(piece, (width, height, depth) => {
    mesh.paint(palette.cream).box([0, height / 2 - 0.1, 0], [width - 0.06, height - 0.2, depth - 0.06], 0.03);
    mesh.paint(palette.teal).box([0, height - 0.12, 0], [width, 0.24, depth], 0.04);
  });
}

/** The pickets touch, as a panel stops rounds: only the gaps between panels let one through. */
export function fence(mesh: MeshBuilder, piece: Piece): void {
  const panel = (width: number, height: number, depth: number) => {
    const picket = (from: number, to: number, n = 0) => {
      mesh.paint(0xffffff, { glow: 0.15 }).tone(n % 2 === 0 ? 1 : 0.9);
      mesh.box([(from + to) / 2, height / 2 - 0.03, 0], [to - from, height + 0.06, depth * 0.7], 0.05);
    };
    mesh.finely(
      () => divide(-width / 2, width / 2, 0.3, picket),
      () => picket(-width / 2, width / 2),
    );
    mesh.paint(palette.teal).box([0, height * 0.66, 0], [width, 0.1, depth]);
  };
  mesh.along(piece, panel);
}

export function trunk(mesh: MeshBuilder, piece: Piece): void {
  mesh.atFoot(piece, (width, height, depth) => {
    mesh.paint(country.bark).box([0, height / 2, 0], [width, height + 0.3, depth], width * 0.22);
  });
}

export function canopy(mesh: MeshBuilder, piece: Piece): void {
  const random = new Random(...piece.min);
  mesh.atFoot(piece, (width, height) => {
    mesh
      .paint(country.leaves[0], { glow: 0.15 })
      .ball([0, height * 0.55, 0], [width * 0.4, height * 0.5, width * 0.4], true);
    for (let clump = 0; clump < 6; clump++) {
      const at = [
        Math.sin(clump) * width * 0.3,
        height * random.between(0.25, 0.6),
        Math.cos(clump) * width * 0.3,
      ] as const;
      mesh.paint(random.pick(country.leaves), { glow: 0.15 }).ball(at, width * random.between(0.2, 0.27));
    }
  });
}
