/** Geometry at two levels of detail, which a tier chooses between without rebuilding anything. */
import { BufferAttribute, BufferGeometry, Mesh, type Object3D } from "three";

/** The attributes of a vertex, three numbers each, in the order that a run lists them. */
const attributes = ["position", "normal", "color", "finish"];
const stride = 3 * attributes.length;

/** A list of vertices that grows. A map has a million numbers, which a plain array is slow to take. */
export class VertexList {
  numbers = new Float32Array(64 * stride);
  length = 0;

  /** Makes room for one more vertex, and gives the index of its first number. */
  extend(): number {
    if (this.length === this.numbers.length) {
      const longer = new Float32Array(2 * this.length);
      longer.set(this.numbers);
      this.numbers = longer;
    }
    this.length += stride;
    return this.length - stride;
  }
}

/** Vertices, by the level of detail that shows them. */
export type VertexLists = Readonly<Record<"plain" | "both" | "fine", VertexList>>;

/** The runs lie end to end, so each level of detail is one range. */
export class LodGeometry extends BufferGeometry {
  private readonly plainOnly: number;
  private readonly fineOnly: number;
  private readonly vertices: number;

  constructor({ plain, both, fine }: VertexLists) {
    super();
    this.plainOnly = plain.length / stride;
    this.fineOnly = fine.length / stride;
    this.vertices = this.plainOnly + both.length / stride + this.fineOnly;
    attributes.forEach((name, n) => {
      const values = new Float32Array(this.vertices * 3);
      let next = 0;
      for (const run of [plain, both, fine]) {
        for (let at = 3 * n; at < run.length; at += stride)
          for (let i = 0; i < 3; i++) values[next++] = run.numbers[at + i] ?? 0;
      }
      this.setAttribute(name, new BufferAttribute(values, 3));
    });
    this.setDetail(true);
  }

  setDetail(fine: boolean): void {
    if (fine) this.setDrawRange(this.plainOnly, this.vertices - this.plainOnly);
    else this.setDrawRange(0, this.vertices - this.fineOnly);
  }
}

export function setDetail(root: Object3D, fine: boolean): void {
  root.traverse((object) => {
    if (object instanceof Mesh && object.geometry instanceof LodGeometry) object.geometry.setDetail(fine);
  });
}
