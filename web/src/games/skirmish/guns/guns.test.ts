import { Box3, Mesh, Raycaster, Vector3 } from "three";
import { describe, expect, it } from "vitest";
import { assemble } from "./arsenal";
import { type Build, guns, muzzleOf, sightHeight } from "./guns";

describe.each(guns.map((gun, index) => ({ gun, index, title: gun.title })))("the $title", ({ gun, index }) => {
  const builds: readonly Build[] = gun.row.builds;
  const meshes = builds.map(({ attachments }) => ({ attachments, mesh: new Mesh(assemble(gun, attachments)) }));

  it("looks different with each set of attachments", () => {
    const shapes = meshes.map(({ mesh }) => mesh.geometry.getAttribute("position").array.join());
    expect(new Set(shapes).size).toBe(builds.length);
  });

  it("flashes where its barrel ends", () => {
    for (const { attachments, mesh } of meshes) {
      expect(new Box3().setFromObject(mesh).min.z).toBeCloseTo(muzzleOf(index, attachments, new Vector3()).z, 2);
    }
  });

  it("has its sights just under the line of sight, unless a scope is on it", () => {
    for (const { attachments, mesh } of meshes) {
      const meets = (below: number) =>
        new Raycaster(
          new Vector3(0.0001, sightHeight(gun, attachments) - below, 1),
          new Vector3(0, 0, -1),
        ).intersectObject(mesh).length > 0;
      expect(meets(0)).toBe(gun.row.scope);
      expect(meets(0.003) || meets(0.03)).toBe(true);
    }
  });
});
