import { MathUtils, OrthographicCamera, PerspectiveCamera } from "three";
import { describe, expect, it } from "vitest";
import { fitField, fitProjection, halfHeight } from "./field-of-view";

const across = (aspect: number) => MathUtils.radToDeg(2 * Math.atan(halfHeight(fitField(72, aspect)) * aspect));

describe("the field of view", () => {
  it.each([4 / 3, 16 / 9, 844 / 390, 21 / 9])("is the player's own at an aspect of %f", (aspect) => {
    expect(fitField(72, aspect)).toBeCloseTo(72);
  });

  it("is no slit on an upright phone, and no fisheye on three monitors", () => {
    expect(across(390 / 844)).toBeGreaterThan(60);
    expect(across(48 / 9)).toBeLessThan(130);
    expect(fitField(100, 390 / 844)).toBeLessThan(113);
  });

  it.each([390 / 844, 16 / 9])("magnifies by as much as it is asked to at an aspect of %f", (aspect) => {
    expect(halfHeight(fitField(90, aspect)) / halfHeight(fitField(90, aspect, 4))).toBeCloseTo(4);
  });
});

it.each(["fov", "aspect", "zoom", "near", "far"] as const)("a camera's projection follows its %s", (setting) => {
  const camera = new PerspectiveCamera();
  fitProjection(camera);
  camera[setting] *= 1.5;
  fitProjection(camera);
  const fitted = camera.projectionMatrix.clone();
  camera.updateProjectionMatrix();
  expect(fitted).toEqual(camera.projectionMatrix);
});

it.each(["left", "right", "top", "bottom", "zoom"] as const)("an orthographic projection follows its %s", (setting) => {
  const camera = new OrthographicCamera();
  fitProjection(camera);
  camera[setting] *= 1.5;
  fitProjection(camera);
  const fitted = camera.projectionMatrix.clone();
  camera.updateProjectionMatrix();
  expect(fitted).toEqual(camera.projectionMatrix);
});
