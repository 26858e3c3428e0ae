import { Matrix4, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import { Limb } from "./limb";

const [upper, lower] = [0.4, 0.3];

function reachFor(x: number, y: number, z: number) {
  const [limb, upperBone, lowerBone] = [new Limb(upper, lower), new Matrix4(), new Matrix4()];
  limb.base.set(1, 2, 3);
  limb.tip.set(x, y, z).add(limb.base);
  limb.pole.set(1, -0.3, 0);
  limb.pose(upperBone, lowerBone);
  const end = (bone: Matrix4, length: number) => new Vector3(0, -length, 0).applyMatrix4(bone);
  return { limb, elbow: end(upperBone, upper), hand: end(lowerBone, lower) };
}

describe("a limb", () => {
  it.each([0.15, 0.3, 0.5, 0.69])("puts its hand on a point %f m off, with bones that meet at the elbow", (metres) => {
    const { limb, elbow, hand } = reachFor(0, 0.6 * metres, -0.8 * metres);
    expect(elbow.distanceTo(limb.elbow)).toBeCloseTo(0);
    expect(hand.distanceTo(limb.tip)).toBeCloseTo(0);
  });

  it("bends towards its pole, and further for a nearer point", () => {
    const outwards = (metres: number) => reachFor(0, 0, -metres).elbow.x - 1;
    expect(outwards(0.6)).toBeGreaterThan(0.1);
    expect(outwards(0.4)).toBeGreaterThan(outwards(0.6));
  });

  it("points straight at what is out of reach", () => {
    expect(reachFor(0, 0, -5).hand.toArray()).toEqual([1, 2, 2.3].map((value) => expect.closeTo(value)));
  });

  it("folds up for a point at its own shoulder", () => {
    const { limb, elbow } = reachFor(0, 0, 0);
    expect(elbow.distanceTo(limb.base)).toBeCloseTo(upper);
  });
});
