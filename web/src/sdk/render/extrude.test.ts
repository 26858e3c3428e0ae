import { Mesh, Raycaster, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import { white } from "./batch";
import { extrude } from "./extrude";
import { MeshBuilder } from "./mesh-builder";
import { drawPortrait } from "./portrait";

/** A letter L, which is concave, clockwise and anticlockwise. */
const outlines = [
  [0, 0, 0, 4, 1, 4, 1, 1, 4, 1, 4, 0],
  [4, 0, 4, 1, 1, 1, 1, 4, 0, 4, 0, 0],
];

describe.each(outlines)("an outline that begins at %i, made thick", (...outline) => {
  const shape = extrude(new MeshBuilder().paint(0xffffff), 2, outline, 0.1).build();

  it("is solid from every side, and hollow in its corner", () => {
    const distance = (from: Vector3, along: Vector3) =>
      new Raycaster(from, along).intersectObject(new Mesh(shape))[0]?.distance;
    expect(distance(new Vector3(0.4, 3, 5), new Vector3(0, 0, -1))).toBeCloseTo(4);
    expect(distance(new Vector3(3, 0.4, -5), new Vector3(0, 0, 1))).toBeCloseTo(4);
    expect(distance(new Vector3(5, 3, 0.2), new Vector3(-1, 0, 0))).toBeCloseTo(4);
    expect(distance(new Vector3(3, 3, 5), new Vector3(0, 0, -1))).toBeUndefined();
  });

  it("has a portrait that is the right way up", () => {
    const pixels = new Uint8ClampedArray(40 * 40 * 4);
    drawPortrait(pixels, 40, shape, { yaw: 0, pitch: 0, dye: white });
    const opacity = (x: number, y: number) => pixels[(y * 40 + x) * 4 + 3];
    expect([opacity(5, 5), opacity(34, 5), opacity(5, 34), opacity(34, 34)]).toEqual([255, 0, 255, 255]);
  });
});
