import { Box3, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import { Constant, HitBoxes, Player } from "../../generated/skirmish";
import { Joint, Skeleton } from "../../sdk/render/figure/skeleton";
import { onePose } from "./frames.fixture";
import { Soldier } from "./soldier";

const dt = 1 / 60;

function after(frames: number, fields: Record<number, number>): Soldier {
  const soldier = new Soldier();
  for (let frame = 0; frame < frames; frame++) soldier.follow(onePose(Player.kind, fields), 0, frame * dt, dt);
  return soldier;
}

describe("a soldier", () => {
  it.each([
    ["upright", Constant.StanceGround, 0],
    ["crouched", Constant.StanceGround, 1],
    ["sliding", Constant.StanceSlide, 1],
  ] as const)("is drawn where they are hit when %s", (pose, stance, crouch) => {
    const skeleton = new Skeleton();
    skeleton.pose(after(60, { [Player.stance]: stance, [Player.crouch]: crouch }), true);
    const offBy = (joint: number, height: number, struck: number) => {
      const { min, max } = (HitBoxes.find((box) => box.struck === struck) ?? HitBoxes[0])[pose];
      const middle = new Box3(new Vector3(...min), new Vector3(...max)).getCenter(new Vector3());
      return new Vector3(0, height, 0).applyMatrix4(skeleton.joint(joint)).distanceTo(middle);
    };
    expect(offBy(Joint.head, 0.2, Constant.StruckHead)).toBeLessThan(0.07);
    expect(offBy(Joint.chest, 0.28, Constant.StruckBody)).toBeLessThan(0.11);
  });

  it.each([-0.2, 1.2])("keeps its knees whole when a late snapshot makes its crouch %f", (crouch) => {
    expect(after(1, { [Player.crouch]: crouch }).duck).toBe(after(1, { [Player.crouch]: Math.round(crouch) }).duck);
  });

  it("does not run from where they were last seen", () => {
    const soldier = after(10, {});
    soldier.follow(onePose(Player.kind, { [Player.x]: 1 }), 0, 5, dt);
    expect(soldier.gait.speed).toBe(0);
  });

  it("is already on the ground when they come into view down", () => {
    expect(after(1, { [Player.stance]: Constant.StanceDown }).fall).toBeCloseTo(1);
  });
});
