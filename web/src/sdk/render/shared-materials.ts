import { type Material, Mesh, type Object3D } from "three";
import { Batch } from "./batch";
import { PlainSurface } from "./surface";

/**
 * Gives the plain meshes of a scene one material, and its plain batches another. At each change of material three.js goes
 * through every uniform, and allocates as it does. Two scenes cannot share, as their lights differ.
 */
export function shareMaterials(root: Object3D): void {
  const shared: { mesh?: Material; batch?: Material; depth?: Material } = {};
  root.traverse((mesh) => {
    if (!(mesh instanceof Mesh && mesh.material instanceof PlainSurface)) return;
    const kind = mesh instanceof Batch ? "batch" : "mesh";
    shared[kind] ??= mesh.material;
    mesh.material = shared[kind];
    if (kind === "mesh" || !mesh.customDepthMaterial) return;
    shared.depth ??= mesh.customDepthMaterial;
    mesh.customDepthMaterial = shared.depth;
  });
}
