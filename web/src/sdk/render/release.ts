import { InstancedMesh, Light, Line, type Material, Mesh, type Object3D, Texture } from "three";

/** Frees all that a scene holds on the graphics card. */
export function release(root: Object3D): void {
  root.traverse((object) => {
    if (object instanceof InstancedMesh || object instanceof Light) object.dispose();
    if (!(object instanceof Mesh || object instanceof Line)) return;
    object.geometry.dispose();
    object.customDepthMaterial?.dispose();
    for (const material of [object.material].flat()) releaseMaterial(material);
  });
}

/** Textures are found among a material's own properties, so a shader that has one keeps it there. */
function releaseMaterial(material: Material): void {
  for (const value of Object.values(material)) if (value instanceof Texture) value.dispose();
  material.dispose();
}
