import { Vector2, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import { Constant } from "../../generated/sums";
import { OverheadCamera } from "./camera";

const player = new Vector3(30, 0, -50);

function cameraFor(width: number, height: number): OverheadCamera {
  const camera = new OverheadCamera();
  camera.fit(width, height);
  camera.follow(player, 0, true);
  camera.updateProjectionMatrix();
  camera.updateMatrixWorld();
  return camera;
}

const around = (metres: number) =>
  [0, 1, 2, 3].map((turns) =>
    new Vector3(metres, 0, 0).applyAxisAngle(new Vector3(0, 1, 0), (turns * Math.PI) / 2).add(player),
  );

describe("the camera", () => {
  it.each([
    [1280, 720],
    [3440, 1440],
    [1024, 768],
    [360, 740],
    [844, 390],
  ])("shows no ground that the host sends nobody from, at %i by %i", (width, height) => {
    const camera = cameraFor(width, height);
    expect(around(Constant.sightRange + 0.01).some((point) => camera.shows(point, 0))).toBe(false);
  });

  it.each([
    [1280, 720],
    [1024, 768],
    [1920, 950],
  ])("shows all that a shot can reach, at %i by %i", (width, height) => {
    const camera = cameraFor(width, height);
    expect(around(Constant.shotRange).every((point) => camera.shows(point, 0))).toBe(true);
  });

  it("puts a sign where the world draws its point", () => {
    const camera = cameraFor(1280, 720);
    const point = new Vector3(4, 2, -7).add(player);
    const { x, y } = point.clone().project(camera);
    expect(camera.locate(point, new Vector2()).toArray()).toEqual([expect.closeTo(640 * x), expect.closeTo(360 * y)]);
  });
});
