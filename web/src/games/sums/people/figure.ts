/** The shape that all four characters share: a large head, long arms and short legs. */
import type { BufferGeometry } from "three";
import type { Point } from "../../../sdk";
import { Joint, Mould } from "../../../sdk/render";
import { build } from "./rig";

export interface Look {
  skin: number;
  coat: number;
  trousers: number;
  shoes: number;
  /** About the middle of the head. */
  head(mould: Mould): void;
  /** From the waist up. */
  chest(mould: Mould): void;
  /** In the right hand, pointing along -Z. */
  tool(mould: Mould): void;
  /** In the left hand. */
  kit?(mould: Mould): void;
}

export const headRadius = 0.52;
/** People shine a little, so that they stand out in shadow too. */
const glow = 0.3;

export const tint = (mould: Mould, color: number) => mould.paint(color, { glow });
/** The player's own colour. */
export const dyed = (mould: Mould) => mould.dyed(glow);

/** A ball, or its cap from a latitude up, where -1 is the bottom and 1 the top. */
export function globe(mould: Mould, centre: Point, radius: number, from = -1, sides = 12): Mould {
  const bands = sides > 8 ? 6 : 4;
  const outline = Array.from({ length: bands + 1 }, (_, n) => {
    const latitude = ((from + ((1 - from) * n) / bands) * Math.PI) / 2;
    return [radius * Math.cos(latitude), radius * Math.sin(latitude)] as const;
  });
  return mould.lathe(centre, outline, sides);
}

/** Works on the face, from the middle of the head with +Z out of it, turned to one side and up. */
function onFace(mould: Mould, side: number, up: number, add: () => void): void {
  mould.within({ yaw: Math.PI + side, pitch: -up }, add);
}

export function atEyes(mould: Mould, add: () => void): void {
  for (const side of [-0.42, 0.42]) onFace(mould, side, 0.08, add);
}

function head(mould: Mould, look: Look): void {
  mould.within({ at: [0, headRadius - 0.08, 0] }, () => {
    globe(tint(mould, look.skin), [0, 0, 0], headRadius);
    atEyes(mould, () => {
      mould.paint(0xffffff, { glow: 0.8 }).disc([0, 0, headRadius + 0.01], 0.155, 0, 10);
      mould.paint(0x101a33).disc([0, 0, headRadius + 0.02], 0.09, 0, 8);
    });
    onFace(mould, 0, -0.36, () => {
      const z = headRadius + 0.005;
      mould.paint(0x7a2338).face([-0.13, 0.04, z], [-0.07, -0.06, z], [0.07, -0.06, z], [0.13, 0.04, z]);
    });
    look.head(mould);
  });
}

function chest(mould: Mould, look: Look): void {
  const outline = [
    [0.44, -0.12],
    [0.42, 0.2],
    [0.4, 0.46],
    [0.2, build.torso + 0.02],
  ] as const;
  mould.within({ scale: [1, 1, 0.8] }, () => tint(mould, look.coat).lathe([0, 0, 0], outline, 10));
  look.chest(mould);
}

export function figureOf(look: Look): BufferGeometry {
  const mould = new Mould();
  const at = (joint: number) => Object.assign(mould, { joint });
  head(at(Joint.head), look);
  chest(at(Joint.chest), look);
  look.tool(at(Joint.weapon));
  for (let limb = 0; limb < 2; limb++) {
    tint(at(Joint.thigh + limb), look.trousers).rod([0, 0.05, 0], [0, -build.thigh - 0.04, 0], 0.15, 0.13, 6);
    tint(at(Joint.shin + limb), look.trousers).rod([0, 0.03, 0], [0, 0.1 - build.shin, 0], 0.13, 0.12, 6);
    tint(mould, look.shoes).box([0, 0.08 - build.shin, -0.08], [0.26, 0.18, 0.44], 0.06);
    tint(at(Joint.upperArm + limb), look.coat).rod([0, 0.08, 0], [0, -build.upperArm - 0.05, 0], 0.13, 0.11, 6);
    tint(at(Joint.forearm + limb), look.coat).rod([0, 0.05, 0], [0, 0.16 - build.forearm, 0], 0.11, 0.11, 6);
    tint(mould, look.skin).ball([0, 0.03 - build.forearm, 0], 0.16);
    if (limb === 0) mould.within({ at: [0, -build.forearm, 0] }, () => look.kit?.(mould));
  }
  return mould.build();
}

/** Head and shoulders with the tool held up, for a portrait. */
export function bustOf(look: Look): BufferGeometry {
  const mould = new Mould();
  chest(mould, look);
  mould.within({ at: [0, build.torso, 0] }, () => head(mould, look));
  for (const side of [-1, 1]) tint(mould, look.coat).rod([side * 0.36, 0.5, 0], [side * 0.6, 0.05, -0.1], 0.13);
  mould.rod([0.6, 0.05, -0.1], [0.72, 0.3, -0.4], 0.12);
  tint(mould, look.skin).ball([0.72, 0.32, -0.42], 0.16, true);
  mould.within({ at: [0.72, 0.32, -0.42], pitch: 0.7 }, () => look.tool(mould));
  return mould.build();
}
