import { Box3, PerspectiveCamera, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import { RoamingCamera } from "./roaming-camera";

describe("the roaming camera", () => {
  it("stays inside the walls and out of the cover, however its subject jumps about", () => {
    const house = new Box3(new Vector3(10, 0, -6), new Vector3(21, 7, 6));
    const [roam, camera] = [new RoamingCamera(40, [house]), new PerspectiveCamera()];
    for (let frame = 0; frame < 6000; frame++) {
      const leg = Math.floor(frame / 200);
      roam.follow(camera, new Vector3(leg % 2 === 0 ? 39 : -39, 0, (leg % 5) * 3 - 6), 1 / 60, false);
      expect(house.containsPoint(camera.position)).toBe(false);
      expect(Math.max(Math.abs(camera.position.x), Math.abs(camera.position.z))).toBeLessThan(40);
    }
  });

  it("holds still over a still subject when asked for less motion", () => {
    const [roam, camera, subject] = [new RoamingCamera(40, []), new PerspectiveCamera(), new Vector3(5, 0, 9)];
    roam.follow(camera, subject, 1 / 60, true);
    const start = camera.position.clone();
    for (let frame = 0; frame < 600; frame++) roam.follow(camera, subject, 1 / 60, true);
    expect(camera.position.distanceTo(start)).toBeCloseTo(0);
  });
});
