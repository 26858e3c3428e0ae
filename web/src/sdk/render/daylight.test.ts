import { Box3, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import { Daylight } from "./daylight";
import { tiers } from "./quality";

const bounds = new Box3(new Vector3(-41, -0.5, -41), new Vector3(41, 10, 41));

function daylight(sunward: Vector3): Daylight {
  const light = new Daylight({ sunward: sunward.normalize(), sun: 0, skylight: 0, bounce: 0, zenith: 0, horizon: 0 });
  light.cover(bounds);
  light.updateMatrixWorld();
  light.sun.shadow.updateMatrices(light.sun);
  return light;
}

describe("the sun's shadow map", () => {
  it.each([
    [0.52, 0.72, 0.36],
    [-1, 0.3, 1],
    [0, 1, -0.2],
  ])("holds all of the map and wastes nothing, with the sun at %d %d %d", (x, y, z) => {
    const { matrix } = daylight(new Vector3(x, y, z)).sun.shadow;
    const { min, max } = bounds.clone().applyMatrix4(matrix);
    for (const edge of min) expect(edge).toBeCloseTo(0);
    for (const edge of max) expect(edge).toBeCloseTo(1);
  });

  it("lifts no shadow more than a few centimetres off its caster", () => {
    const light = daylight(new Vector3(0.52, 0.72, 0.36));
    light.follow(tiers.high);
    const { bias, normalBias, camera } = light.sun.shadow;
    expect(normalBias).toBeGreaterThan(0);
    expect(normalBias + Math.abs(bias) * (camera.far - camera.near)).toBeLessThan(0.06);
  });

  it("is not drawn on low", () => {
    const light = daylight(new Vector3(1, 1, 1));
    light.follow(tiers.medium);
    expect(light.sun.castShadow).toBe(true);
    light.follow(tiers.low);
    expect(light.sun.castShadow).toBe(false);
  });
});
