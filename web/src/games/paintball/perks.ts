/** How each perk is named and drawn. The list is in the order of the Perk constants. */
import { Color } from "three";
import { Constant, Hud } from "../../generated/paintball";
import type { Point } from "../../sdk";
import type { MeshBuilder } from "../../sdk/render";

export interface PerkLook {
  name: string;
  color: Color;
  /** The field of the Hud pose that holds its time left, and that time at the start. */
  timer: number;
  seconds: number;
  addEmblem(mesh: MeshBuilder): void;
}

const strong = 0xffc933;
const weak = 0x57d6ff;

/** A flat outline, given anticlockwise as x and y in turn, made thick. */
function emblem(mesh: MeshBuilder, ...outline: number[]): void {
  const corners = (z: number) =>
    Array.from({ length: outline.length / 2 }, (_, n): Point => [outline[2 * n] ?? 0, outline[2 * n + 1] ?? 0, z]);
  const [front, back] = [corners(0.06), corners(-0.06)];
  mesh.face(...front).face(...back.slice(0, 1), ...back.slice(1).reverse());
  front.forEach((from, n) => {
    const to = front[(n + 1) % front.length] ?? from;
    mesh.face(from, [from[0], from[1], -0.06], [to[0], to[1], -0.06], to);
  });
}

function arrows(mesh: MeshBuilder, roll: number): void {
  for (const y of [-0.26, 0]) {
    mesh.within({ roll }, () =>
      emblem(mesh, 0, y + 0.13, 0.24, y - 0.04, 0.24, y + 0.11, 0, y + 0.29, -0.24, y + 0.11, -0.24, y - 0.04),
    );
  }
}

function bolt(mesh: MeshBuilder): void {
  emblem(mesh, 0.04, -0.05, 0.12, 0.34, -0.21, -0.05);
  emblem(mesh, -0.04, 0.05, -0.12, -0.34, 0.21, 0.05);
}

function crest(mesh: MeshBuilder): void {
  emblem(mesh, 0, -0.31, 0.19, -0.15, 0.24, 0.2, 0, 0.3, -0.24, 0.2, -0.19, -0.15);
}

function rounds(mesh: MeshBuilder): void {
  mesh.ball([0, 0.15, 0], 0.15, true).ball([-0.15, -0.11, 0], 0.15, true).ball([0.15, -0.11, 0], 0.15, true);
}

function look(name: string, color: number, timer: number, addEmblem: (mesh: MeshBuilder) => void): PerkLook {
  const seconds = timer === Hud.shield ? Constant.ShieldSeconds : Constant.PerkSeconds;
  return { name, color: new Color(color), timer, seconds, addEmblem };
}

export const perks: readonly PerkLook[] = [
  look("RAPID FIRE", strong, Hud.rapidFire, bolt),
  look("SHIELD", strong, Hud.shield, crest),
  look("SPRINTER", weak, Hud.sprinter, (mesh) => arrows(mesh, Math.PI / 2)),
  look("BIG CLIP", weak, Hud.bigClip, rounds),
  look("DOUBLE JUMP", weak, Hud.doubleJump, (mesh) => arrows(mesh, 0)),
];
