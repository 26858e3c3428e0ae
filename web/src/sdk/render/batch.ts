/** Many copies of one shape in one draw call, listed afresh in each frame. */
import {
  type BufferGeometry,
  Color,
  DynamicDrawUsage,
  Euler,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  Matrix4,
  MeshDepthMaterial,
  Vector3,
  type Vector3Like,
} from "three";
import { PlainSurface, type Shadows, setShadows } from "./surface";
import { writeColor } from "./typed-arrays";

export const white: Readonly<Color> = new Color(1, 1, 1);

export class Batch extends InstancedMesh {
  private readonly placing = new Matrix4();
  private readonly turn = new Euler(0, 0, 0, "YXZ");
  private readonly size = new Vector3();

  constructor(
    geometry: BufferGeometry,
    readonly capacity: number,
    shadows: Shadows = "none",
    material: Material = new PlainSurface(),
  ) {
    super(geometry, material, capacity);
    this.instanceMatrix.setUsage(DynamicDrawUsage);
    this.instanceColor = new InstancedBufferAttribute(new Float32Array(capacity * 3), 3).setUsage(DynamicDrawUsage);
    this.frustumCulled = false;
    this.count = 0;
    setShadows(this, shadows);
    // The depth material that three.js shares would change shader between batches and plain meshes in every frame.
    if (shadows === "casts") this.customDepthMaterial = new MeshDepthMaterial();
  }

  /** Empties the list. An empty batch is on no layer, so the renderer does not even set its shader up. */
  begin(): void {
    this.count = 0;
    this.layers.disableAll();
  }

  /** Adds a copy, if there is room. */
  put(matrix: Matrix4, color: Readonly<Color> = white): void {
    if (this.count === this.capacity || !this.instanceColor) return;
    matrix.toArray(this.instanceMatrix.array, this.count * 16);
    writeColor(this.instanceColor.array, this.count * 3, color);
    this.instanceMatrix.needsUpdate = this.instanceColor.needsUpdate = true;
    this.count++;
    this.layers.set(0);
  }

  /** As `put`, for a copy that is only moved, scaled evenly and turned. */
  place(at: Vector3Like, scale: number, yaw = 0, color: Readonly<Color> = white, pitch = 0): void {
    this.turn.x = pitch;
    this.turn.y = yaw;
    this.size.setScalar(scale);
    this.putAt(at, color);
  }

  /** The rest of `place`, which is thus short enough to be inlined, and so to take its numbers unboxed. */
  private putAt(at: Vector3Like, color: Readonly<Color>): void {
    const { placing, size } = this;
    placing.makeRotationFromEuler(this.turn).scale(size);
    this.put(placing.setPosition(size.copy(at)), color);
  }
}
