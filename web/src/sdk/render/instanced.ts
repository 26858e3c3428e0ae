import {
  type BufferGeometry,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
} from "three";

/** Copies of a shape that a shader places. Each copy has a row of `rows`, with a vec4 attribute for each of `names`. */
export class InstancedShape extends InstancedBufferGeometry {
  readonly rows: InstancedInterleavedBuffer;

  constructor(shape: BufferGeometry, names: readonly string[], capacity: number) {
    super();
    this.setIndex(shape.index);
    this.drawRange = shape.drawRange;
    this.instanceCount = 0;
    this.rows = new InstancedInterleavedBuffer(new Float32Array(4 * names.length * capacity), 4 * names.length);
    for (const [name, attribute] of Object.entries(shape.attributes)) this.setAttribute(name, attribute);
    for (const [n, name] of names.entries())
      this.setAttribute(name, new InterleavedBufferAttribute(this.rows, 4, 4 * n));
  }
}
