/** A base's hall, tubes and modules. Indoor paint glows a little, which stands in for lamps. */
import { Vector3 } from "three";
import type { Piece } from "../../../sdk";
import { divide, footOf, fullTurn, type MeshBuilder, sizeOf, stencil } from "../../../sdk/render";
import { addEmblem } from "../emblems";
import { type Look, type Site, shining } from "./looks";
import { colors } from "./palette";

const lit = (mesh: MeshBuilder, color: number) => mesh.paint(color, { glow: 0.42 });

/** One side of a wall. Heights are from the floor, so that bands run on over a doorway. */
class Facing {
  constructor(
    readonly mesh: MeshBuilder,
    readonly width: number,
    readonly foot: number,
    readonly top: number,
  ) {}

  band(from: number, to: number, z: number, left = -this.width / 2, right = this.width / 2): void {
    const [low, high] = [Math.max(from, this.foot), Math.min(to, this.top)];
    if (high > low) this.mesh.panel(left, low, right, high, z);
  }

  bays(add: (left: number, right: number, n: number) => void): void {
    divide(-this.width / 2, this.width / 2, 4, add);
  }
}

function addOutside(side: Facing, team: number): void {
  const { mesh, top, foot } = side;
  const eaves = top > 6 ? 1.5 : 0.7;
  mesh.paint(colors.slate);
  side.band(0, 0.7, 0.03);
  shining(mesh);
  side.band(0.7, 0.78, 0.03);
  mesh.dyed(0.4);
  side.band(top - eaves, top - eaves * 0.3, 0.03);
  if (foot > 0) {
    if (top > 6) addCrest(mesh, team);
    shining(mesh).box([0, foot + 0.2, 0.03], [side.width, 0.16, 0.1]);
    return;
  }
  side.bays((left, right, n) => {
    const x = (left + right) / 2;
    for (const edge of [left + 0.14, right - 0.14]) mesh.paint(colors.steel).box([edge, top / 2, 0], [0.28, top, 0.14]);
    for (const y of top > 6 ? [2.2, 6.4] : [top * 0.5]) {
      if ((n + Math.round(y)) % 3 === 0) addVent(mesh, x, y);
      else addPorthole(mesh, x, y, 0xffdf9e);
    }
    mesh.paint(colors.steel);
    if (top > 6) side.band(4.3, 4.42, 0.03, left, right);
  });
}

function addCrest(mesh: MeshBuilder, team: number): void {
  mesh.paint(colors.ink).disc([0, 6.7, 0.04], 2, 0, 24);
  mesh.dyed(1).disc([0, 6.7, 0.08], 1.9, 1.72, 24);
  mesh.within({ at: [0, team === 1 ? 6.85 : 6.7, 0.08] }, () => addEmblem(mesh, team, 1.1));
}

function addPorthole(mesh: MeshBuilder, x: number, y: number, glass: number): void {
  mesh.paint(colors.ink).disc([x, y, 0.04], 0.66, 0.48, 14);
  mesh.paint(glass, { glow: 0.85 }).disc([x, y, 0.04], 0.48, 0, 14);
}

function addVent(mesh: MeshBuilder, x: number, y: number): void {
  mesh.paint(colors.slate);
  for (let slat = -2; slat < 2; slat++) mesh.panel(x - 0.9, y + slat * 0.28, x + 0.9, y + slat * 0.28 + 0.16, 0.04);
}

function addConsole(mesh: MeshBuilder, x: number, seed: number): void {
  lit(mesh, colors.ink).box([x, 1.85, 0.02], [2.5, 1.3, 0.08]);
  shining(mesh, seed % 4 ? 0x62e6d2 : colors.amber);
  divide(x - 1.05, x + 1.05, 0.26, (left, right, n) =>
    mesh.panel(left + 0.04, 1.36, right - 0.04, 1.9 + 0.42 * Math.sin(n * 1.3 + seed * 2.1), 0.07),
  );
}

function addInside(side: Facing, team: number): void {
  const { mesh, top, foot } = side;
  lit(mesh, colors.slate);
  side.band(0, top, 0.008);
  side.bays((left, right, n) => {
    const x = (left + right) / 2;
    lit(mesh, 0xdfe3ec);
    side.band(0.5, 2.8, 0.02, left + 0.12, right - 0.12);
    lit(mesh, 0xb9c2d6);
    side.band(3.7, 8.6, 0.02, left + 0.12, right - 0.12);
    if (foot > 0) return;
    if (n % 2) addConsole(mesh, x, n);
    else addPorthole(mesh, x, 1.75, 0x141c3c);
    if (top > 6) shining(mesh).box([x, 6.3, 0.02], [0.22, 3.2, 0.06]);
  });
  mesh.dyed(0.9);
  side.band(0.5, 0.72, 0.03);
  side.band(8.8, 9.3, 0.03);
  if (foot > 0 && top > 6) addCrest(mesh, team);
}

const wall: Look = (mesh, piece, site) => {
  mesh.paint(colors.hull, { glow: 0.2 }).fill(piece);
  for (let turns = 0; turns < 4; turns++) {
    const add = facesIndoors(piece, turns, site) ? addInside : addOutside;
    mesh.onSide(piece, turns, (width, height) => {
      if (width < 1) mesh.dyed(0.7).panel(0.08 - width / 2, 0, width / 2 - 0.08, height, 0.01);
      else
        mesh.within({ at: [0, -piece.min[1], 0] }, () =>
          add(new Facing(mesh, width, piece.min[1], piece.max[1]), site.team),
        );
    });
  }
};

function facesIndoors(piece: Piece, turns: number, site: Site): boolean {
  const before = new Vector3(0, 0, -sizeOf(piece, turns)[2] / 2 - 0.3);
  const { x, z } = before
    .applyAxisAngle(new Vector3(0, 1, 0), (turns * fullTurn) / 4)
    .add(new Vector3(...footOf(piece)));
  return site.indoors(x, z);
}

function tile(
  width: number,
  depth: number,
  size: number,
  add: (x: number, y: number, across: number, along: number) => void,
) {
  divide(-width / 2, width / 2, size, (left, right) =>
    divide(-depth / 2, depth / 2, size, (near, far) =>
      add((left + right) / 2, (near + far) / 2, right - left, far - near),
    ),
  );
}

/** A rectangle about the origin that faces +Z, set in from a face's edges. */
function inlay(mesh: MeshBuilder, width: number, depth: number, inset: number, z: number): void {
  mesh.panel(inset - width / 2, inset - depth / 2, width / 2 - inset, depth / 2 - inset, z);
}

function addPlates(mesh: MeshBuilder, width: number, depth: number, size: number, z: number): void {
  tile(width, depth, size, (x, y, across, along) =>
    mesh.within({ at: [x, y, 0] }, () => inlay(mesh, across, along, 0.05, z)),
  );
}

/** A slab that is walked on above, and has lamps below. */
const roof: Look = (mesh, piece) => {
  mesh.paint(colors.slate).fill(piece);
  mesh.paint(0xd4d8e2).onTop(piece, (width, depth) => addPlates(mesh, width, depth, 4, 0.015), 0);
  const ceiling = (width: number, depth: number) => {
    addPlates(lit(mesh, 0x8490ab), width, depth, 4, 0.015);
    tile(width, depth, width > 30 ? 8 : 4, (x, y) => shining(mesh).disc([x, y, 0.04], width > 30 ? 1.3 : 0.55, 0, 6));
  };
  mesh.atFoot(piece, (width, _, depth) => mesh.within({ pitch: fullTurn / 4 }, () => ceiling(width, depth)), 0);
};

function addDome(mesh: MeshBuilder, radius: number, height: number): void {
  const at = (share: number, out = 0) =>
    [(radius + out) * Math.cos((share * fullTurn) / 4), (height + out) * Math.sin((share * fullTurn) / 4)] as const;
  const belt = (out: number, ...shares: number[]) =>
    mesh.lathe(
      [0, 0, 0],
      shares.map((share) => at(share, out)),
      24,
    );
  mesh.paint(colors.slate);
  belt(0, 0, 0.07);
  mesh.paint(colors.hull);
  belt(0, 0.07, 0.2);
  belt(0, 0.3, 0.42, 0.55, 0.68, 0.8, 0.9);
  mesh.dyed(0.75);
  belt(0, 0.2, 0.3);
  for (let spine = 0; spine < 12; spine++) {
    mesh
      .paint(colors.slate)
      .within({ yaw: ((spine + 0.25) / 12) * fullTurn }, () =>
        divide(0, 0.9, 0.13, (from, to) =>
          mesh.rod([0, at(from)[1], at(from)[0]], [0, at(to)[1], at(to)[0]], 0.3, 0.3, 4),
        ),
      );
  }
  mesh.paint(colors.slate).rod([0, height - 0.4, 0], [0, height + 0.1, 0], 3.6, 3, 12);
  mesh.paint(colors.hull).rod([0, height, 0], [0, height + 8, 0], 0.22, 0.06, 6);
  mesh.dyed(1).ball([0, height + 8, 0], 0.55, true);
}

export const habitat: Readonly<Record<string, Look>> = {
  hallWall: wall,
  moduleWall: wall,
  hallRoof: roof,
  moduleRoof: roof,
  tube: (mesh, piece, site) => (piece.min[1] > 0 ? roof : wall)(mesh, piece, site),
  dome: (mesh, piece) => mesh.atFoot(piece, (width, height) => addDome(mesh, width / 2, height)),
  mezzanine(mesh, piece, site) {
    roof(mesh, piece, site);
    shining(mesh, colors.amber).onSides(piece, (width, height) =>
      mesh.panel(-width / 2, 0.07, width / 2, height - 0.07, 0.01),
    );
  },
  floor: (mesh, piece, { team }) =>
    mesh.onTop(
      piece,
      (width, depth) => {
        inlay(lit(mesh, colors.slate), width, depth, 0, 0);
        addPlates(lit(mesh, 0x939db3), width, depth, 2, 0.004);
        if (width < 30) return;
        mesh.dyed(0.6).disc([0, 0, 0.008], 14.4, 14, 48);
        mesh.within({ at: [0, team === 1 ? 15.5 : -15.5, 0.008], roll: team === 1 ? 0 : Math.PI }, () =>
          stencil(lit(mesh, colors.hull), "EXIT", 0, 0, 0, 1.2),
        );
      },
      0,
    ),
  stair(mesh, piece) {
    lit(mesh, colors.steel).fill(piece);
    shining(mesh, colors.amber).onTop(piece, (width, depth) =>
      mesh.panel(-width / 2, -depth / 2, width / 2, 0.08 - depth / 2, 0.008),
    );
  },
  crate(mesh, piece) {
    mesh.paint(colors.hull, { glow: 0.2 }).fill(piece, 0.08);
    mesh.onSides(piece, (width, height) => {
      mesh.paint(colors.foil, { glow: 0.3 }).panel(0.2 - width / 2, 0.2, width / 2 - 0.2, height - 0.2, 0.008);
      stencil(mesh.paint(colors.ink), "O2", 0, height / 2, 0.016, 0.34);
    });
  },
  base: (mesh, piece, { team }) =>
    mesh.onTop(
      piece,
      (width) => {
        mesh.paint(colors.ink).disc([0, 0, 0], width / 2 + 0.6, 0, 32);
        mesh.dyed(1).disc([0, 0, 0.01], width / 2 + 0.3, width / 2, 32);
        mesh.within({ at: [0, 0, 0.01] }, () => addEmblem(mesh, team, 1));
        // Lights in the ground lead from the flag to the door.
        for (let step = 4; step < 12; step += 1.5) {
          for (const x of [-2.6, 2.6]) shining(mesh).disc([x, team === 1 ? -step : step, 0], 0.14, 0, 6);
        }
      },
      0,
    ),
  spawn: (mesh, piece) =>
    mesh.dyed(0.8).onTop(piece, (width) => mesh.disc([0, 0, 0.004], width / 2, width / 2 - 0.12, 6)),
};
