/** Wire outlines, for the overlays that show what really collides and what really is hit. */
import {
  type Box3,
  BufferAttribute,
  BufferGeometry,
  type Color,
  DynamicDrawUsage,
  LineBasicMaterial,
  LineSegments,
  type Matrix4,
  Vector3,
  type Vector3Like,
} from "three";
import { fullTurn } from "./easing";

const circleSides = 20;

/** Lines that are listed afresh in each frame. Walls hide them, as they hide names. */
export class Outlines extends LineSegments<BufferGeometry, LineBasicMaterial> {
  /** From the space that shapes are given in to the world, if they differ. */
  protected frame: Matrix4 | undefined;
  private readonly positions: BufferAttribute;
  private readonly colors: BufferAttribute;
  private readonly point = new Vector3();
  private color: Readonly<Color> | undefined;

  constructor(maxLines: number) {
    super(new BufferGeometry(), new LineBasicMaterial({ vertexColors: true, fog: false, toneMapped: false }));
    this.positions = new BufferAttribute(new Float32Array(maxLines * 6), 3).setUsage(DynamicDrawUsage);
    this.colors = this.positions.clone();
    this.geometry.setAttribute("position", this.positions).setAttribute("color", this.colors);
    // Drawn a little towards the eye, a line does not flicker against the surface that it lies on.
    this.material.onBeforeCompile = (shader) => {
      shader.vertexShader = shader.vertexShader.replace(
        "#include <fog_vertex>",
        "gl_Position = projectionMatrix * vec4(mvPosition.xyz * 0.99, 1.0);",
      );
    };
    this.frustumCulled = false;
    this.geometry.setDrawRange(0, 0);
  }

  begin(): void {
    this.geometry.setDrawRange(0, 0);
    this.visible = false;
  }

  /** A box or, given the quarter turns that it rises along, a wedge. */
  box(bounds: Box3, color: Readonly<Color>, wedgeTurns = -1): void {
    this.color = color;
    for (let corner = 0; corner < 8; corner++) {
      for (let axis = 1; axis < 8; axis *= 2) {
        if (corner & axis) continue;
        this.addCorner(bounds, corner, wedgeTurns);
        this.addCorner(bounds, corner | axis, wedgeTurns);
      }
    }
  }

  sphere(centre: Vector3Like, radius: number, color: Readonly<Color>): void {
    this.color = color;
    for (let axis = 0; axis < 3; axis++) {
      for (let end = 1; end <= 2 * circleSides; end++) {
        const angle = (Math.floor(end / 2) / circleSides) * fullTurn;
        this.point.setScalar(0).setComponent(axis, Math.cos(angle) * radius);
        this.point.setComponent((axis + 1) % 3, Math.sin(angle) * radius).add(centre);
        this.addPoint();
      }
    }
  }

  /** The bits of `corner` choose the greater X, Y and Z. */
  private addCorner({ min, max }: Box3, corner: number, wedgeTurns: number): void {
    const greater = (corner & (wedgeTurns % 2 === 0 ? 4 : 1)) !== 0;
    const tall = wedgeTurns < 0 || greater === wedgeTurns >= 2;
    this.point.set(corner & 1 ? max.x : min.x, corner & 2 && tall ? max.y : min.y, corner & 4 ? max.z : min.z);
    this.addPoint();
  }

  private addPoint(): void {
    const { drawRange } = this.geometry;
    if (drawRange.count === this.positions.count || !this.color) return;
    if (this.frame) this.point.applyMatrix4(this.frame);
    this.positions.setXYZ(drawRange.count, this.point.x, this.point.y, this.point.z);
    this.colors.setXYZ(drawRange.count++, this.color.r, this.color.g, this.color.b);
    this.positions.needsUpdate = this.colors.needsUpdate = this.visible = true;
  }
}
