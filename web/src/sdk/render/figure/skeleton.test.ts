import { Vector3 } from "three";
import { describe, expect, it } from "vitest";
import { Gait } from "./gait";
import { Joint, lengths, Posture, Skeleton } from "./skeleton";

const yaws = Array.from({ length: 8 }, (_, n) => (n * Math.PI) / 4);
const heading = (yaw: number) => new Vector3(-Math.sin(yaw), 0, -Math.cos(yaw));

function pose(posture: Posture) {
  const skeleton = new Skeleton();
  skeleton.pose(posture, true);
  const matrix = (joint: number) => skeleton.root.clone().multiply(skeleton.joint(joint));
  return {
    point: (joint: number, y = 0, z = 0) => new Vector3(0, y, z).applyMatrix4(matrix(joint)),
    front: (joint: number) => new Vector3(0, 0, -1).transformDirection(matrix(joint)),
  };
}

/** Moves for some seconds, and counts the steps. */
function walk(gait: Gait, velocity: Vector3, seconds: number, rate = 60, airborne = false): number {
  let steps = 0;
  for (let frame = 1; frame <= seconds * rate; frame++) {
    gait.advance(velocity.clone().multiplyScalar(frame / rate), { yaw: 0 }, airborne, 1 / rate);
    if (gait.stepped) steps++;
  }
  return steps;
}

describe("a figure", () => {
  it.each(yaws)("faces, and aims, along a yaw of %f", (yaw) => {
    const { front } = pose(Object.assign(new Posture(), { yaw, aim: 1 }));
    for (const joint of [Joint.head, Joint.hips, Joint.weapon]) expect(front(joint).dot(heading(yaw))).toBeCloseTo(1);
  });

  it.each([-1.4, -0.5, 0, 0.7, 1.4])("aims at a pitch of %f with its hand on the grip", (pitch) => {
    const { front, point } = pose(Object.assign(new Posture(), { pitch, aim: 1 }));
    expect(front(Joint.weapon).y).toBeCloseTo(Math.sin(pitch));
    expect(point(Joint.forearm + 1, -lengths.forearm).distanceTo(point(Joint.weapon))).toBeLessThan(0.06);
  });

  it.each(yaws)("falls along a shot that flies at %f, and lies on the floor", (fallYaw) => {
    const head = pose(Object.assign(new Posture(), { yaw: 1, fall: 1, fallYaw })).point(Joint.head, 0.2);
    expect(head.y).toBeGreaterThan(0.17);
    expect(head.y).toBeLessThan(0.3);
    expect(head.setY(0).normalize().dot(heading(fallYaw))).toBeCloseTo(1);
  });

  it("stands with its soles on the ground", () => {
    expect(pose(new Posture()).point(Joint.shin, -lengths.shin).y).toBeCloseTo(0);
  });

  it.each([{ duck: 0.6 }, { duck: 1.1 }, { slide: 1 }])(
    "keeps its feet near the ground and its head over them at %o",
    (low) => {
      const { point } = pose(Object.assign(new Posture(), { aim: 1, ...low }));
      for (const limb of [0, 1]) expect(Math.abs(point(Joint.shin + limb, -lengths.shin).y)).toBeLessThan(0.25);
      expect(point(Joint.head).y).toBeLessThan(1.15);
      expect(point(Joint.head, 0.2).setY(0).length()).toBeLessThan(0.2);
    },
  );

  it.each(yaws)("pushes back against a course of %f with the foot that is down", (course) => {
    const posture = new Posture();
    const velocity = heading(course).multiplyScalar(5);
    walk(posture.gait, velocity, 1);
    const lowerFoot = () =>
      [0, 1].map((limb) => pose(posture).point(Joint.shin + limb, -lengths.shin)).reduce((a, b) => (a.y < b.y ? a : b));
    posture.gait.phase = 0;
    const before = lowerFoot();
    posture.gait.advance(velocity.clone().multiplyScalar(1.01), { yaw: 0 }, false, 0.01);
    expect(lowerFoot().sub(before).normalize().dot(heading(course))).toBeLessThan(-0.7);
  });
});

describe("a gait", () => {
  it("takes the same steps at any frame rate", () => {
    const [slow = 0, fast = 0] = [20, 240].map((rate) => walk(new Gait(), new Vector3(0, 0, -5.5), 10, rate));
    expect(slow).toBeGreaterThan(25);
    expect(Math.abs(slow - fast)).toBeLessThanOrEqual(1);
  });

  it("steps faster in a sprint, and not at all when still or in the air", () => {
    const steps = (speed: number, airborne = false) => walk(new Gait(), new Vector3(0, 0, -speed), 10, 60, airborne);
    expect(steps(8.5)).toBeGreaterThan(steps(5.5));
    expect([steps(0), steps(5.5, true)]).toEqual([0, 0]);
  });
});
