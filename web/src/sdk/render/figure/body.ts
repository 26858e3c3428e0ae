/** The shape of the one figure, for a game to dress. */
import type { BufferGeometry, ColorRepresentation } from "three";
import { Mould } from "../mesh-builder";
import { Joint, lengths } from "./skeleton";

/** A fixed colour, or a brightness of the colour that each figure is given. */
export type Cloth = ColorRepresentation | { dyed: number };

export interface Outfit {
  skin: Cloth;
  shirt: Cloth;
  forearms: Cloth;
  hands: Cloth;
  trousers: Cloth;
  shins: Cloth;
  shoes: Cloth;
  /** What is worn or held at each joint. `side` is -1 on the left, 1 on the right and 0 on the trunk. */
  gear: Partial<Record<keyof typeof Joint, (mould: Mould, side: number) => void>>;
}

/** People shine a little, so that they stand out from scenery in shadow too. */
const glow = 0.14;

export function wear(mould: Mould, cloth: Cloth): Mould {
  if (typeof cloth === "object" && "dyed" in cloth) return mould.dyed(glow).tone(cloth.dyed);
  return mould.paint(cloth, { glow });
}

const parts: Record<keyof typeof Joint, (mould: Mould, outfit: Outfit) => void> = {
  hips: (mould, { trousers }) => wear(mould, trousers).box([0, 0.02, 0], [0.36, 0.19, 0.25], 0.05),
  chest: (mould, { shirt }) => wear(mould, shirt).box([0, 0.315, 0], [0.4, 0.46, 0.28], 0.07),
  head: (mould, { skin }) => wear(mould, skin).box([0, 0.195, 0], [0.36, 0.36, 0.34], 0.08),
  weapon: () => {},
  thigh: (mould, { trousers }) => wear(mould, trousers).box([0, -0.16, 0], [0.17, 0.39, 0.19], 0.04),
  shin: (mould, { shins, shoes }) => {
    wear(mould, shins).rod([0, 0.02, 0], [0, -0.3, 0], 0.078, 0.062, 6);
    wear(mould, shoes).box([0, 0.065 - lengths.shin, -0.04], [0.165, 0.13, 0.28], 0.04);
  },
  upperArm: (mould, { shirt }) => wear(mould, shirt).box([0, -0.09, 0], [0.135, 0.31, 0.145], 0.04),
  forearm: (mould, { forearms, hands }) => {
    wear(mould, forearms).rod([0, 0.02, 0], [0, -0.23, 0], 0.062, 0.052, 6);
    wear(mould, hands).ball([0, 0.01 - lengths.forearm, 0], 0.078);
  },
};

/** A figure as one geometry, each part in the space of its joint. */
export function dress(outfit: Outfit): BufferGeometry {
  const mould = new Mould();
  for (const name of Object.keys(Joint) as (keyof typeof Joint)[]) {
    const sides = Joint[name] >= Joint.thigh ? [-1, 1] : [0];
    sides.forEach((side, n) => {
      mould.joint = Joint[name] + n;
      parts[name](mould, outfit);
      outfit.gear[name]?.(mould, side);
    });
  }
  return mould.build();
}
