/** Every figure in one outfit, in one draw call. The vertex shader reads their joints from a texture. */
import {
  Box2,
  type BufferGeometry,
  type Color,
  DataTexture,
  FloatType,
  type Matrix4,
  MeshDepthMaterial,
  RGBAFormat,
  Vector2,
  type WebGLProgramParametersWithUniforms,
  type WebGLRenderer,
} from "three";
import { Batch } from "../batch";
import { MeshBuilder } from "../mesh-builder";
import { Surface } from "../surface";
import { jointCount } from "./skeleton";

/** A posed body, such as a `Skeleton`. */
export interface Jointed {
  readonly root: Matrix4;
  joint(index: number): Matrix4;
}

function addJoints(shader: WebGLProgramParametersWithUniforms, joints: DataTexture): void {
  shader.uniforms.joints = { value: joints };
  shader.vertexShader = shader.vertexShader
    .replace(
      "void main() {",
      `uniform highp sampler2D joints;
      vec4 jointColumn(int column) {
        return texelFetch(joints, ivec2(int(finish.z) * 4 + column, gl_InstanceID), 0);
      }
      void main() {
        mat4 joint = mat4(jointColumn(0), jointColumn(1), jointColumn(2), jointColumn(3));`,
    )
    .replace("#include <beginnormal_vertex>", "vec3 objectNormal = mat3(joint) * normal;")
    .replace("#include <begin_vertex>", "vec3 transformed = (joint * vec4(position, 1.0)).xyz;");
}

class JointedSurface extends Surface {
  constructor(
    readonly joints: DataTexture,
    opacity: number,
  ) {
    super({ opacity, transparent: opacity < 1 });
  }

  override onBeforeCompile(shader: WebGLProgramParametersWithUniforms): void {
    super.onBeforeCompile(shader);
    addJoints(shader, this.joints);
  }
}

/** Discs of radius 1, which keep figures from seeming to float on a tier that has no shadow map. */
export function blobShadows(capacity: number): Batch {
  const mesh = new MeshBuilder().paint(0x101a33);
  mesh.within({ pitch: -Math.PI / 2 }, () => mesh.disc([0, 0, 0.035], 1, 0, 10));
  return new Batch(mesh.build(), capacity, "none", new Surface({ opacity: 0.3, transparent: true, depthWrite: false }));
}

export class Crowd extends Batch {
  private readonly joints: DataTexture;
  private readonly matrices: Float32Array;
  /** The matrices as a texture that stays in memory, and the rows of it that the graphics card lacks. */
  private readonly posed: DataTexture;
  private readonly unsent = new Box2(new Vector2(), new Vector2(jointCount * 4, 0));

  /** A crowd with an opacity below 1 is see-through and casts no shadow. */
  constructor(figure: BufferGeometry, capacity: number, opacity = 1) {
    const matrices = new Float32Array(capacity * jointCount * 16);
    const joints = new DataTexture(matrices, jointCount * 4, capacity, RGBAFormat, FloatType);
    super(figure, capacity, opacity < 1 ? "receives" : "casts", new JointedSurface(joints, opacity));
    this.joints = joints;
    joints.needsUpdate = true;
    this.matrices = matrices;
    this.posed = joints.clone();
    this.customDepthMaterial = new MeshDepthMaterial();
    this.customDepthMaterial.onBeforeCompile = (shader) => {
      shader.vertexShader = `attribute vec3 finish;\n${shader.vertexShader}`;
      addJoints(shader, joints);
    };
  }

  show(skeleton: Jointed, color: Readonly<Color>): void {
    const first = this.count * jointCount;
    if (this.count === this.capacity) return;
    this.put(skeleton.root, color);
    for (let joint = 0; joint < jointCount; joint++) skeleton.joint(joint).toArray(this.matrices, (first + joint) * 16);
    this.unsent.max.y = this.count;
  }

  override onBeforeShadow(renderer: WebGLRenderer): void {
    this.onBeforeRender(renderer);
  }

  /** Marking the texture as changed would send all of its rows, and build a key for it in every frame. */
  override onBeforeRender(renderer: WebGLRenderer): void {
    if (this.unsent.max.y > 0) renderer.copyTextureToTexture(this.posed, this.joints, this.unsent);
    this.unsent.max.y = 0;
  }
}
