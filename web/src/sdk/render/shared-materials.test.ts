import { BoxGeometry, Group } from "three";
import { expect, test } from "vitest";
import { Batch } from "./batch";
import { shareMaterials } from "./shared-materials";
import { Surface, surfaceMesh } from "./surface";

const shape = new BoxGeometry();

test("plain meshes share one material and plain batches another, since their shaders differ", () => {
  const meshes = [surfaceMesh(shape, "casts"), surfaceMesh(shape, "none")] as const;
  const batches = [new Batch(shape, 1, "casts"), new Batch(shape, 1, "casts")] as const;
  shareMaterials(new Group().add(...meshes, ...batches));
  expect(meshes[1].material).toBe(meshes[0].material);
  expect(batches[1].material).toBe(batches[0].material);
  expect(batches[1].customDepthMaterial).toBe(batches[0].customDepthMaterial);
  expect(batches[0].material).not.toBe(meshes[0].material);
});

test("a material that a mesh was given stays its own", () => {
  const own = new Surface({ opacity: 0.5 });
  const [before, mesh, after] = [new Batch(shape, 1), new Batch(shape, 1, "none", own), new Batch(shape, 1)];
  shareMaterials(new Group().add(before, mesh, after));
  expect(mesh.material).toBe(own);
  expect(after.material).not.toBe(own);
});
