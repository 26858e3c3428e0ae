/** The order of a scene's draw calls. three.js can find it too, but its sort allocates over a kilobyte in each frame. */
import {
  type Camera,
  Group,
  Light,
  Line,
  type Material,
  Mesh,
  type Object3D,
  type Scene,
  Vector3,
  type WebGLRenderer,
} from "three";

/** Something to draw or a light, and what it is ordered by. */
class Item {
  transparent = false;
  renderOrder = 0;
  material = -1;
  /** Along the view, of its middle. */
  depth = 0;

  constructor(public object: Object3D) {}

  /** Solids go by material and then nearest first, which spares the hidden pixels. What is see-through goes farthest first. */
  precedes(other: Item): boolean {
    if (this.transparent !== other.transparent) return other.transparent;
    if (this.renderOrder !== other.renderOrder) return this.renderOrder < other.renderOrder;
    if (!this.transparent && this.material !== other.material) return this.material < other.material;
    if (this.depth === other.depth) return this.object.id < other.object.id;
    return this.transparent ? this.depth > other.depth : this.depth < other.depth;
  }
}

export class DrawOrder {
  /** The first `count` are this frame's, in order. */
  private readonly items: Item[] = [];
  private count = 0;
  private readonly objects: Object3D[] = [];
  private readonly middle = new Vector3();

  constructor(private readonly scene: Scene) {}

  /** Shows the renderer the scene as one list, which it draws from first to last. */
  render(renderer: Pick<WebGLRenderer, "render" | "sortObjects">, camera: Camera): void {
    const { scene, objects } = this;
    const { children } = scene;
    scene.updateMatrixWorld();
    camera.updateMatrixWorld();
    this.count = 0;
    const listed = this.gather(scene, camera);
    objects.length = this.count;
    for (let n = 0; n < this.count; n++) objects[n] = (this.items[n] as Item).object;

    renderer.sortObjects = !listed;
    if (listed) scene.children = objects;
    scene.matrixWorldAutoUpdate = false;
    try {
      renderer.render(scene, camera);
    } finally {
      scene.matrixWorldAutoUpdate = true;
      scene.children = children;
    }
  }

  /**
   * Lists what shows under a group. It reports false, and leaves the order to three.js, on meeting what one list cannot
   * hold: a mesh with children, a group with a `renderOrder`, or another kind of object.
   */
  private gather({ children }: Object3D, camera: Camera): boolean {
    for (let n = 0; n < children.length; n++) {
      const child = children[n] as Object3D;
      if (!child.visible) continue;
      if (child instanceof Mesh || child instanceof Line || child instanceof Light) {
        if (child.children.length > 0) return false;
        if (child.layers.test(camera.layers)) this.insert(child, camera);
      } else if (child instanceof Group || child.type === "Object3D") {
        if (child.renderOrder !== 0 || !this.gather(child, camera)) return false;
      } else return false;
    }
    return true;
  }

  private insert(object: Mesh | Line | Light, camera: Camera): void {
    const { items } = this;
    const item = items[this.count] ?? new Item(object);
    const material = object instanceof Light ? undefined : firstOf(object.material);
    item.object = object;
    item.transparent = material?.transparent ?? false;
    item.renderOrder = object.renderOrder;
    item.material = material?.id ?? -1;
    item.depth = -this.locate(object).applyMatrix4(camera.matrixWorldInverse).z;
    let at = this.count++;
    for (; at > 0 && item.precedes(items[at - 1] as Item); at--) items[at] = items[at - 1] as Item;
    items[at] = item;
  }

  private locate(object: Mesh | Line | Light): Vector3 {
    const geometry = object instanceof Light ? undefined : object.geometry;
    if (geometry?.boundingSphere === null) geometry.computeBoundingSphere();
    return this.middle.copy(geometry?.boundingSphere?.center ?? origin).applyMatrix4(object.matrixWorld);
  }
}

const origin = new Vector3();

function firstOf(material: Material | Material[]): Material | undefined {
  return Array.isArray(material) ? material[0] : material;
}
