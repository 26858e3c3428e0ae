/** The shape of the one figure, for a game to dress. */
import type { BufferGeometry, ColorRepresentation } from "three";
import { MeshBuilder } from "../mesh-builder";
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
  gear: Partial<Record<keyof typeof Joint, (mesh: MeshBuilder, side: number) => void>>;
}

/** People shine a little, so that they stand out from scenery in shadow too. */
const glow = 0.14;

export function wear(mesh: MeshBuilder, cloth: Cloth): MeshBuilder {
  if (typeof cloth === "object" && "dyed" in cloth) return mesh.dyed(glow).tone(cloth.dyed);
  return mesh.paint(cloth, { glow });
}

const parts: Record<keyof typeof Joint, (mesh: MeshBuilder, outfit: Outfit) => void> = {
  hips: (mesh, { trousers }) => wear(mesh, trousers).box([0, 0.02, 0], [0.36, 0.19, 0.25], 0.05),
  chest: (mesh, { shirt }) => wear(mesh, shirt).box([0, 0.315, 0], [0.4, 0.46, 0.28], 0.07),
  head: (mesh, { skin }) => wear(mesh, skin).box([0, 0.195, 0], [0.36, 0.36, 0.34], 0.08),
  weapon: () => {},
  thigh: (mesh, { trousers }) => wear(mesh, trousers).box([0, -0.16, 0], [0.17, 0.39, 0.19], 0.04),
  shin: (mesh, { shins, shoes }) => {
    wear(mesh, shins).rod([0, 0.02, 0], [0, -0.3, 0], 0.078, 0.062, 6);
    wear(mesh, shoes).box([0, 0.065 - lengths.shin, -0.04], [0.165, 0.13, 0.28], 0.04);
  },
  upperArm: (mesh, { shirt }) => wear(mesh, shirt).box([0, -0.09, 0], [0.135, 0.31, 0.145], 0.04),
  forearm: (mesh, { forearms, hands }) => {
    wear(mesh, forearms).rod([0, 0.02, 0], [0, -0.23, 0], 0.062, 0.052, 6);
    wear(mesh, hands).ball([0, 0.01 - lengths.forearm, 0], 0.078);
  },
};

/** A figure as one geometry, each part in the space of its joint. */
export function dress(outfit: Outfit): BufferGeometry {
  const mesh = new MeshBuilder();
  for (const name of Object.keys(Joint) as (keyof typeof Joint)[]) {
    const sides = Joint[name] >= Joint.thigh ? [-1, 1] : [0];
    sides.forEach((side, n) => {
      mesh.joint = Joint[name] + n;
      parts[name](mesh, outfit);
      outfit.gear[name]?.(mesh, side);
    });
  }
  return mesh.build();
}
