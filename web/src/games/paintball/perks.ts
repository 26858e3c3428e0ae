/** How each perk is named and drawn. The list is in the order of the Perk constants. */
import { Color } from "three";
import { Constant, Hud } from "../../generated/paintball";
import { extrude, type MeshBuilder } from "../../sdk/render";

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

/** A flat outline, given as x and y in turn, made thick. */
const emblem = (mesh: MeshBuilder, ...outline: number[]) => extrude(mesh, 0.12, outline);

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
