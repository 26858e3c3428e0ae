/** The shape that all four characters share: a large head, long arms and short legs. */
import type { BufferGeometry } from "three";
import type { Point } from "../../../sdk";
import { Joint, MeshBuilder } from "../../../sdk/render";
import { build } from "./rig";

export interface Look {
  skin: number;
  coat: number;
  trousers: number;
  shoes: number;
  /** About the middle of the head. */
  head(mesh: MeshBuilder): void;
  /** From the waist up. */
  chest(mesh: MeshBuilder): void;
  /** In the right hand, pointing along -Z. */
  tool(mesh: MeshBuilder): void;
  /** In the left hand. */
  kit?(mesh: MeshBuilder): void;
}

export const headRadius = 0.52;
/** People shine a little, so that they stand out in shadow too. */
const glow = 0.3;

export const tint = (mesh: MeshBuilder, color: number) => mesh.paint(color, { glow });
/** The player's own colour. */
export const dyed = (mesh: MeshBuilder) => mesh.dyed(glow);

/** A ball, or its cap from a latitude up, where -1 is the bottom and 1 the top. */
export function globe(mesh: MeshBuilder, centre: Point, radius: number, from = -1, sides = 12): MeshBuilder {
  const bands = sides > 8 ? 6 : 4;
  const outline = Array.from({ length: bands + 1 }, (_, n) => {
    const latitude = ((from + ((1 - from) * n) / bands) * Math.PI) / 2;
    return [radius * Math.cos(latitude), radius * Math.sin(latitude)] as const;
  });
  return mesh.lathe(centre, outline, sides);
}

/** Works on the face, from the middle of the head with +Z out of it, turned to one side and up. */
function onFace(mesh: MeshBuilder, side: number, up: number, add: () => void): void {
  mesh.within({ yaw: Math.PI + side, pitch: -up }, add);
}

export function atEyes(mesh: MeshBuilder, add: () => void): void {
  for (const side of [-0.42, 0.42]) onFace(mesh, side, 0.08, add);
}

function head(mesh: MeshBuilder, look: Look): void {
  mesh.within({ at: [0, headRadius - 0.08, 0] }, () => {
    globe(tint(mesh, look.skin), [0, 0, 0], headRadius);
    atEyes(mesh, () => {
      mesh.paint(0xffffff, { glow: 0.8 }).disc([0, 0, headRadius + 0.01], 0.155, 0, 10);
      mesh.paint(0x101a33).disc([0, 0, headRadius + 0.02], 0.09, 0, 8);
    });
    onFace(mesh, 0, -0.36, () => {
      const z = headRadius + 0.005;
      mesh.paint(0x7a2338).face([-0.13, 0.04, z], [-0.07, -0.06, z], [0.07, -0.06, z], [0.13, 0.04, z]);
    });
    look.head(mesh);
  });
}

function chest(mesh: MeshBuilder, look: Look): void {
  const outline = [
    [0.44, -0.12],
    [0.42, 0.2],
    [0.4, 0.46],
    [0.2, build.torso + 0.02],
  ] as const;
  mesh.within({ scale: [1, 1, 0.8] }, () => tint(mesh, look.coat).lathe([0, 0, 0], outline, 10));
  look.chest(mesh);
}

export function figureOf(look: Look): BufferGeometry {
  const mesh = new MeshBuilder();
  const at = (joint: number) => Object.assign(mesh, { joint });
  head(at(Joint.head), look);
  chest(at(Joint.chest), look);
  look.tool(at(Joint.weapon));
  for (let limb = 0; limb < 2; limb++) {
    tint(at(Joint.thigh + limb), look.trousers).rod([0, 0.05, 0], [0, -build.thigh - 0.04, 0], 0.15, 0.13, 6);
    tint(at(Joint.shin + limb), look.trousers).rod([0, 0.03, 0], [0, 0.1 - build.shin, 0], 0.13, 0.12, 6);
    tint(mesh, look.shoes).box([0, 0.08 - build.shin, -0.08], [0.26, 0.18, 0.44], 0.06);
    tint(at(Joint.upperArm + limb), look.coat).rod([0, 0.08, 0], [0, -build.upperArm - 0.05, 0], 0.13, 0.11, 6);
    tint(at(Joint.forearm + limb), look.coat).rod([0, 0.05, 0], [0, 0.16 - build.forearm, 0], 0.11, 0.11, 6);
    tint(mesh, look.skin).ball([0, 0.03 - build.forearm, 0], 0.16);
    if (limb === 0) mesh.within({ at: [0, -build.forearm, 0] }, () => look.kit?.(mesh));
  }
  return mesh.build();
}

/** Head and shoulders with the tool held up, for a portrait. */
export function bustOf(look: Look): BufferGeometry {
  const mesh = new MeshBuilder();
  chest(mesh, look);
  mesh.within({ at: [0, build.torso, 0] }, () => head(mesh, look));
  for (const side of [-1, 1]) tint(mesh, look.coat).rod([side * 0.36, 0.5, 0], [side * 0.6, 0.05, -0.1], 0.13);
  mesh.rod([0.6, 0.05, -0.1], [0.72, 0.3, -0.4], 0.12);
  tint(mesh, look.skin).ball([0.72, 0.32, -0.42], 0.16, true);
  mesh.within({ at: [0.72, 0.32, -0.42], pitch: 0.7 }, () => look.tool(mesh));
  return mesh.build();
}
