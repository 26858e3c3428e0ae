import { InstancedBufferGeometry, InstancedMesh, Light, Mesh, type Object3D } from "three";

/**
 * Runs `draw` with everything under `root` but its lights shown, and at least one copy in each batch. Drivers put off
 * part of a shader's compiling until it first draws something, and three.js compiles those for shadows only then.
 */
export function withAllShown(root: Object3D, draw: () => void): void {
  const undo: (() => void)[] = [];
  const force = <T extends object>(target: T, change: Partial<T>) => {
    const before = Object.fromEntries(Object.keys(change).map((name) => [name, target[name as keyof T]]));
    undo.push(() => Object.assign(target, before));
    Object.assign(target, change);
  };
  root.traverse((object) => {
    // A shader is made for a number of lights.
    if (object instanceof Light) return;
    force(object, { visible: true, frustumCulled: false });
    force(object.layers, { mask: 1 });
    if (object instanceof InstancedMesh) force<InstancedMesh>(object, { count: 1 });
    if (!(object instanceof Mesh)) return;
    const { geometry } = object as Mesh;
    if (geometry instanceof InstancedBufferGeometry) force(geometry, { instanceCount: 1 });
    // One triangle is enough, and costs a weak machine nothing.
    force(geometry.drawRange, { start: 0, count: 3 });
    for (const group of geometry.groups) force(group, { start: 0, count: 3, materialIndex: 0 });
  });
  draw();
  for (const step of undo.reverse()) step();
}
