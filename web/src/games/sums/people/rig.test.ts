import { Vector3 } from "three";
import { describe, expect, it } from "vitest";
import { yawOf } from "../../../sdk/render/easing";
import { Joint } from "../../../sdk/render/figure/skeleton";
import { build, PersonPose, PersonRig } from "./rig";

function posed(change: Partial<PersonPose>, bearing = new PersonPose()) {
  const rig = new PersonRig();
  rig.pose(Object.assign(bearing, change));
  const along = (joint: number, length = 0) => new Vector3(0, -length, 0).applyMatrix4(rig.joint(joint));
  const [shoulder, elbow] = [along(Joint.upperArm + 1), along(Joint.forearm + 1)];
  const hand = along(Joint.forearm + 1, build.forearm);
  const bend = elbow.clone().sub(shoulder).angleTo(hand.clone().sub(elbow));
  return { along, elbow, hand, bend };
}

describe("a person's arm", () => {
  it.each([-1.2, -0.5, 0, 0.5, 1.2])("holds the tool out along an aim of %f, and stays in one piece", (aim) => {
    const { along, elbow, hand } = posed({ aim, ready: 1 });
    expect(along(Joint.upperArm + 1, build.upperArm).distanceTo(elbow)).toBeCloseTo(0);
    expect(along(Joint.weapon).distanceTo(hand)).toBeCloseTo(0);
    expect(Math.abs(yawOf(hand.x, hand.z) - aim)).toBeLessThan(0.35);
  });

  it("is bent while it aims, and straightens for a shot", () => {
    expect(posed({ ready: 1 }).bend).toBeGreaterThan(0.8);
    expect(posed({ ready: 1, thrust: 1 }).bend).toBeLessThan(0.6);
  });
});

describe("a person's legs", () => {
  it("stand together, and pass each other in a walk", () => {
    const bearing = new PersonPose();
    const apart = () => {
      const { along } = posed({}, bearing);
      return along(Joint.shin, build.shin).z - along(Joint.shin + 1, build.shin).z;
    };
    expect(apart()).toBeCloseTo(0);
    const steps = Array.from({ length: 60 }, () => {
      bearing.feet.z -= 5 / 60;
      bearing.gait.advance(bearing.feet, { yaw: 0 }, false, 1 / 60);
      return apart();
    });
    expect(Math.max(...steps)).toBeGreaterThan(0.5);
    expect(Math.min(...steps)).toBeLessThan(-0.5);
  });
});
