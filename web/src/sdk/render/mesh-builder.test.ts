import { Triangle, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import type { Moulded } from "./lod-geometry";
import { Mould } from "./mesh-builder";
import { stencil } from "./stencil";

function drawn(geometry: Moulded, fine: boolean): Triangle[] {
  geometry.setDetail(fine);
  const { start, count } = geometry.drawRange;
  return Array.from({ length: count / 3 }, (_, n) => {
    const first = start + 3 * n;
    return new Triangle().setFromAttributeAndIndices(geometry.getAttribute("position"), first, first + 1, first + 2);
  });
}

const shapes: Record<string, (mould: Mould) => void> = {
  box: (mould) => mould.box([0, 0, 0], [1, 2, 3]),
  "bevelled box": (mould) => mould.box([0, 0, 0], [1, 2, 3], 0.2),
  rod: (mould) => mould.rod([-1, 2, 1], [1, -2, -1], 0.5, 0.2),
  ball: (mould) => mould.ball([0, 0, 0], [1, 2, 1], true),
};

describe.each([true, false])("a mould, with fine detail %s", (fine) => {
  it.each(Object.entries(shapes))("makes a %s that is closed and faces outwards", (_, add) => {
    const mould = new Mould();
    mould.within({ yaw: 1, pitch: 2, roll: 3 }, () => add(mould));
    const triangles = drawn(mould.build(), fine);
    const gap = new Vector3();
    expect(triangles.length).toBeGreaterThan(0);
    for (const triangle of triangles) {
      const normal = triangle.getNormal(new Vector3());
      expect(normal.dot(triangle.a)).toBeGreaterThan(0);
      gap.addScaledVector(normal, triangle.getArea());
    }
    expect(gap.length()).toBeCloseTo(0, 4);
  });

  it("shows only the shapes of that detail", () => {
    const mould = new Mould();
    const mark = (z: number) => () => mould.face([0, 0, z], [1, 0, z], [0, 1, z]);
    mark(0)();
    mould.finely(() => mould.finely(mark(1), mark(2)), mark(3));
    const shown = drawn(mould.build(), fine).map(({ a }) => a.z);
    expect(shown.sort()).toEqual(fine ? [0, 1] : [0, 3]);
  });
});

describe("the stencil", () => {
  it.each([..."ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"])("writes %s to be read from the front", (letter) => {
    const mould = new Mould();
    stencil(mould, letter, 0, 0, 0, 1);
    const triangles = drawn(mould.build(), true);
    expect(triangles.length).toBeGreaterThan(2);
    for (const triangle of triangles) expect(triangle.getNormal(new Vector3()).z).toBeCloseTo(1);
  });
});
