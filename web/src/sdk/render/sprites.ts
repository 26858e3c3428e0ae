/** Pictures that face the camera and that walls hide, in one draw call, listed afresh in each frame. */
import {
  type Color,
  DynamicDrawUsage,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  type Texture,
  type Vector3Like,
} from "three";
import { InstancedShape } from "./instanced";
import { writeColor, writeVector } from "./typed-arrays";

/** A part of a texture, in texture coordinates. */
export interface Cell {
  readonly u: number;
  readonly v: number;
  readonly width: number;
  readonly height: number;
}

const vertexShader = `
attribute vec4 anchor, frame, cell, tint;
varying vec2 vUv;
varying vec4 vTint;
void main() {
  vUv = cell.xy + uv * cell.zw;
  vTint = tint;
  vec4 seen = viewMatrix * vec4(anchor.xyz, 1.0);
  vec2 corner = frame.xy + position.xy * frame.zw;
  seen.xy += mat2(cos(anchor.w), sin(anchor.w), -sin(anchor.w), cos(anchor.w)) * corner;
  gl_Position = projectionMatrix * seen;
}`;

const fragmentShader = `
uniform sampler2D picture;
varying vec2 vUv;
varying vec4 vTint;
void main() {
  gl_FragColor = texture2D(picture, vUv, -0.5) * vTint;
  #include <colorspace_fragment>
}`;

/** See-through shading that reads one texture, as the uniform `picture`. */
export class PictureMaterial extends ShaderMaterial {
  constructor(
    readonly picture: Texture,
    vertexShader: string,
    fragmentShader: string,
  ) {
    const uniforms = { picture: { value: picture } };
    super({ uniforms, vertexShader, fragmentShader, transparent: true, depthWrite: false });
  }
}

const attributes = ["anchor", "frame", "cell", "tint"];
const stride = 4 * attributes.length;

export class Sprites extends Mesh<InstancedShape, PictureMaterial> {
  /** These apply to every sprite that is put until they are set again. */
  private readonly row = new Float32Array(stride);
  private readonly rows = this.geometry.rows;

  constructor(
    picture: Texture,
    private readonly capacity: number,
  ) {
    const quads = new InstancedShape(new PlaneGeometry(), attributes, capacity);
    super(quads, new PictureMaterial(picture, vertexShader, fragmentShader));
    this.rows.setUsage(DynamicDrawUsage);
    this.frustumCulled = false;
    this.renderOrder = 2;
  }

  /** Empties the list. As with a `Batch`, the renderer passes over an empty one. */
  begin(): void {
    this.geometry.instanceCount = 0;
    this.layers.disableAll();
  }

  /** Sets the point in the world that sprites hang from, and their turn about it. */
  protected anchor(at: Vector3Like, spin = 0): void {
    writeVector(this.row, 0, at);
    this.row[3] = spin;
  }

  protected ink(color: Readonly<Color>, alpha: number): void {
    writeColor(this.row, 12, color);
    this.row[15] = alpha;
  }

  /** Adds a sprite, its middle `x` and `y` metres across the view from the anchor. */
  protected put(cell: Cell, x: number, y: number, width: number, height: number): void {
    const { row } = this;
    row[4] = x;
    row[5] = y;
    row[6] = width;
    row[7] = height;
    this.commit(cell);
  }

  /** Leaves out the sprite that was put at that turn of this frame. */
  protected hide(sprite: number): void {
    this.rows.array.fill(0, sprite * stride, (sprite + 1) * stride);
  }

  private commit(cell: Cell): void {
    const { row } = this;
    if (this.geometry.instanceCount === this.capacity) return;
    row[8] = cell.u;
    row[9] = cell.v;
    row[10] = cell.width;
    row[11] = cell.height;
    this.rows.array.set(row, this.geometry.instanceCount++ * stride);
    this.rows.needsUpdate = true;
    this.layers.set(0);
  }
}
