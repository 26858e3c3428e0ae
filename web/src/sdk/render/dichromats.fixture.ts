import { type Color, Matrix3, Vector3 } from "three";

/** What is left of linear RGB to each kind of dichromat, after Machado, Oliveira and Fernandes (2009). */
const eyes = {
  protan: new Matrix3(0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052),
  deutan: new Matrix3(0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969),
  tritan: new Matrix3(1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304),
};

/** Each palette, with an eye that it is for. */
export const dichromats = [
  ["redGreen", "protan"],
  ["redGreen", "deutan"],
  ["blueYellow", "tritan"],
] as const;

export function apart(eye: keyof typeof eyes, a: Readonly<Color>, b: Readonly<Color>): number {
  const seen = ({ r, g, b }: Readonly<Color>) => new Vector3(r, g, b).applyMatrix3(eyes[eye]).clampScalar(0, 1);
  return seen(a).distanceTo(seen(b));
}
