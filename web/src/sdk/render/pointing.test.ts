import { PerspectiveCamera, Vector3 } from "three";
import { expect, it } from "vitest";
import type { Piece } from "../frame";
import { PicturePlace } from "./picture-place";
import { Pointing } from "./pointing";

const wall: Piece = {
  role: "wall",
  shape: "box",
  min: [-5, 0, -11],
  max: [5, 4, -10],
  turns: 0,
  mover: 0,
  group: 0,
  solid: true,
};
const heights = btoa(String.fromCharCode(...new Uint8Array(new Float32Array([1, 1, 1, 1]).buffer)));
const plain: Piece = { ...wall, min: [-50, 0, -50], max: [50, 1, 50], ground: { columns: 2, rows: 2, heights } };

it("finds the first wall or ground along a line", () => {
  const pointing = new Pointing([wall, plain, { ...wall, max: [5, 4, -2], solid: false }]);
  const hit = (...to: number[]) =>
    pointing
      .firstHit(new Vector3(0, 3, 0), new Vector3(...to))
      .toArray()
      .map(Math.round);
  expect(hit(0, 3, -40)).toEqual([0, 3, -10]);
  expect(hit(0, -7, 40)).toEqual([0, 1, 8]);
  expect(hit(0, 9, 40)).toEqual([0, 9, 40]);
});

it("keeps what is out of view at the edge that is nearer to turn to", () => {
  const place = (x: number, z: number) => new PicturePlace().find(new PerspectiveCamera(90, 1), { x, y: 0, z });
  expect(place(5, -10)).toMatchObject({ inView: true, x: expect.closeTo(0.5) });
  expect(place(50, -10)).toMatchObject({ inView: false, x: expect.closeTo(0.82) });
  for (const side of [-1, 1]) {
    const behind = place(side, 10);
    expect([behind.inView, Math.sign(behind.x), Math.abs(behind.x) < 1]).toEqual([false, side, true]);
  }
});
