import { PerspectiveCamera, Vector3 } from "three";
import { expect, test } from "vitest";
import { Bearing } from "./bearing";

/** Where on the screen, from -1 to 1 each way, the pointer is to a place as the camera sees it. */
function pointTo(x: number, y: number, z: number, aspect = 16 / 9) {
  const camera = new PerspectiveCamera(70, aspect, 1, 2000);
  camera.position.set(100, 50, -20);
  camera.rotation.y = 2;
  camera.updateMatrixWorld();
  const target = camera.localToWorld(new Vector3(x, y, z));
  const bearing = new Bearing();
  bearing.find(camera, target);
  return { inView: bearing.inView, screen: bearing.at.project(camera), target: target.project(camera) };
}

test("someone in the picture is marked where they are", () => {
  const { inView, screen, target } = pointTo(200, 40, -900);
  expect(inView).toBe(true);
  expect(screen.x).toBeCloseTo(target.x);
  expect(screen.y).toBeCloseTo(target.y);
});

test.each([
  ["to the right", 900, 0, -100, 1],
  ["to the left", -900, 0, -100, -1],
  ["abeam", -900, 0, 0, -1],
  ["behind on the right", 50, 0, 900, 1],
  ["behind on the left", -50, 0, 900, -1],
])("someone %s is pointed to on that side, within a screen of any shape", (_, x, y, z, side) => {
  for (const aspect of [0.5, 2.2]) {
    const { inView, screen } = pointTo(x, y, z, aspect);
    expect(inView).toBe(false);
    expect(Math.sign(screen.x)).toBe(side);
    expect(Math.max(Math.abs(screen.x), Math.abs(screen.y))).toBeLessThan(0.75);
    expect(Math.abs(screen.z)).toBeLessThan(1);
  }
});
