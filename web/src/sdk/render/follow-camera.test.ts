import { PerspectiveCamera, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import type { Frame, Piece, Point } from "../frame";
import { FollowCamera } from "./follow-camera";
import { watchedFrame } from "./frame.fixture";
import { boundsOf } from "./pieces";
import { Sightlines } from "./sightlines";

const overview: Point = [0, 30, 40];

function box(min: Point, max: Point): Piece {
  return { role: "wall", shape: "box", min, max, turns: 0, mover: 0, group: 0, solid: true };
}

function film(...walls: Piece[]) {
  const [camera, sightlines] = [new PerspectiveCamera(), new Sightlines(walls)];
  const follower = new FollowCamera(camera, sightlines, { distance: 5, turnRate: 3, overview });
  /** Shows a frame so many times, and gives the camera's place. */
  const show = (frame: Frame, times = 1) => {
    for (let n = 0; n < times; n++) follower.follow(frame, 1 / 60, false);
    return camera.position.clone();
  };
  return { camera, sightlines, show };
}

describe("the follow camera", () => {
  it("stays out of a house, with its subject in the picture, as they run round it and spin", () => {
    const house = box([-5, 0, -5], [5, 7, 5]);
    const { camera, sightlines, show } = film(house);
    for (let n = 0; n < 3000; n++) {
      const head = new Vector3(9 * Math.sin(n / 90), 1.5, 9 * Math.cos(n / 90)).clampScalar(-5.4, 5.4);
      const at = show(watchedFrame({ 0: [head.x, 0, head.z, n / 37] }));
      expect(boundsOf(house).containsPoint(at)).toBe(false);
      expect(sightlines.clear(at, head)).toBe(true);
      if (at.distanceTo(head) < 2) continue;
      camera.updateMatrixWorld();
      camera.updateProjectionMatrix();
      const { x, y } = head.project(camera);
      expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(1);
    }
  });

  it("climbs over a low wall behind its subject", () => {
    const at = film(box([-9, 0, 1], [9, 2.2, 2])).show(watchedFrame({ 0: [0, 0, 0, 0] }));
    expect(at.length()).toBeGreaterThan(4);
  });

  it("travels to a near subject, and cuts to a far one, through a wall, and when the frame says so", () => {
    const bodies = { 0: [0, 0, 0, 0], 1: [4, 0, 0, 0], 2: [40, 0, 0, 0], 3: [-4, 0, 0, 0] };
    const leftToGo = (change: Partial<Frame>) => {
      const { show } = film(box([-2.5, 0, -1], [-2, 3, 1]));
      show(watchedFrame(bodies));
      return show(watchedFrame(bodies, change)).distanceTo(show(watchedFrame(bodies, change), 600));
    };
    expect(leftToGo({ focus: 1 })).toBeGreaterThan(3);
    for (const change of [{ focus: 2 }, { focus: 3 }, { focus: 1, cut: true }]) expect(leftToGo(change)).toBeCloseTo(0);
  });

  it("lingers where its subject has vanished, and then shows the map", () => {
    const { show } = film();
    const at = show(watchedFrame({ 0: [3, 0, 3, 1] }));
    expect(show(watchedFrame({}), 30).distanceTo(at)).toBeCloseTo(0);
    expect(show(watchedFrame({}), 120).toArray()).toEqual(overview);
  });
});
