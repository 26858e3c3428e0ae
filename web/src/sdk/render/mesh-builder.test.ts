import { Triangle, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import type { LodGeometry } from "./lod-geometry";
import { MeshBuilder } from "./mesh-builder";
import { stencil } from "./stencil";

function drawn(geometry: LodGeometry, fine: boolean): Triangle[] {
  geometry.setDetail(fine);
  const { start, count } = geometry.drawRange;
  return Array.from({ length: count / 3 }, (_, n) => {
    const first = start + 3 * n;
    return new Triangle().setFromAttributeAndIndices(geometry.getAttribute("position"), first, first + 1, first + 2);
  });
}

const shapes: Record<string, (mesh: MeshBuilder) => void> = {
  box: (mesh) => mesh.box([0, 0, 0], [1, 2, 3]),
  "bevelled box": (mesh) => mesh.box([0, 0, 0], [1, 2, 3], 0.2),
  rod: (mesh) => mesh.rod([-1, 2, 1], [1, -2, -1], 0.5, 0.2),
  ball: (mesh) => mesh.ball([0, 0, 0], [1, 2, 1], true),
};

describe.each([true, false])("a built mesh, with fine detail %s", (fine) => {
  it.each(Object.entries(shapes))("makes a %s that is closed and faces outwards", (_, add) => {
    const mesh = new MeshBuilder();
    mesh.within({ yaw: 1, pitch: 2, roll: 3 }, () => add(mesh));
    const triangles = drawn(mesh.build(), fine);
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
    const mesh = new MeshBuilder();
    const mark = (z: number) => () => mesh.face([0, 0, z], [1, 0, z], [0, 1, z]);
    mark(0)();
    mesh.finely(() => mesh.finely(mark(1), mark(2)), mark(3));
    const shown = drawn(mesh.build(), fine).map(({ a }) => a.z);
    expect(shown.sort()).toEqual(fine ? [0, 1] : [0, 3]);
  });
});

describe("the stencil", () => {
  it.each([..."ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"])("writes %s to be read from the front", (letter) => {
    const mesh = new MeshBuilder();
    stencil(mesh, letter, 0, 0, 0, 1);
    const triangles = drawn(mesh.build(), true);
    expect(triangles.length).toBeGreaterThan(2);
    for (const triangle of triangles) expect(triangle.getNormal(new Vector3()).z).toBeCloseTo(1);
  });
});
