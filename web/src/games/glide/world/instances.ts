/** Copies of one shape that a shader places by itself, from a few vectors each. */
import {
  type BufferGeometry,
  type Color,
  DynamicDrawUsage,
  Mesh,
  type ShaderMaterial,
  type Vector3Like,
  type Vector4Like,
} from "three";
import { InstancedShape } from "../../../sdk/render";

export class Instances extends Mesh<InstancedShape, ShaderMaterial> {
  private readonly rows = this.geometry.rows;
  private written = 0;

  /** Each of `names` is an attribute of four numbers. */
  constructor(shape: BufferGeometry, material: ShaderMaterial, names: readonly string[], capacity: number) {
    super(new InstancedShape(shape, names, capacity), material);
    this.frustumCulled = false;
  }

  /** Empties the list, for one that is made afresh in each frame. */
  begin(): void {
    this.rows.setUsage(DynamicDrawUsage);
    this.geometry.instanceCount = this.written = 0;
  }

  /** Adds the next attribute. Whatever is beyond the capacity is left out. */
  put(x: number, y: number, z: number, w: number): this {
    const { array, stride } = this.rows;
    if (this.written === array.length) return this;
    array[this.written++] = x;
    array[this.written++] = y;
    array[this.written++] = z;
    array[this.written++] = w;
    if (this.written % stride > 0) return this;
    this.geometry.instanceCount++;
    this.rows.needsUpdate = true;
    return this;
  }

  /** As `put`. Loose numbers are boxed on the heap when a call is not inlined, and an object's are not. */
  vector({ x, y, z, w }: Vector4Like): this {
    return this.put(x, y, z, w);
  }

  point({ x, y, z }: Vector3Like, w: number): this {
    return this.put(x, y, z, w);
  }

  tint({ r, g, b }: Readonly<Color>, w: number): this {
    return this.put(r, g, b, w);
  }

  /** Draws only the first of a list that does not change. */
  thin(share: number): void {
    this.geometry.instanceCount = Math.round((share * this.written) / this.rows.stride);
  }
}
