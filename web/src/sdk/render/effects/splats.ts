/** Paint that stays where it lands. When the pool is full, the oldest splat is used again. */
import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DynamicDrawUsage,
  MathUtils,
  Mesh,
  type Vector2,
  Vector3,
  type Vector3Like,
} from "three";
import type { Piece } from "../../frame";
import { confine } from "../pieces";
import { Surface } from "../surface";
import { writeColor, writeVector } from "../typed-arrays";
import { fans, splatOutline } from "./splat-outline";

const verticesEach = fans.reduce((sum, corners) => sum + corners + 1, 0);
const indicesEach = fans.reduce((sum, corners) => sum + corners * 3, 0);
/** Clears the flat decoration of a surface. */
const lift = 0.02;
/** So many outlines for walls, and as many for floors. */
const variety = 64;
const outlines = {
  dripping: Array.from({ length: variety }, () => splatOutline(true)),
  round: Array.from({ length: variety }, () => splatOutline(false)),
};

export class Splats extends Mesh<BufferGeometry, Surface[]> {
  private made = 0;
  private limit = Number.POSITIVE_INFINITY;
  private vertex = 0;
  private readonly positions: BufferAttribute;
  private readonly normals: BufferAttribute;
  private readonly colors: BufferAttribute;
  private readonly changing: BufferAttribute[];
  private readonly middle = new Vector3();
  private readonly normal = new Vector3();
  private readonly across = new Vector3();
  private readonly upward = new Vector3();
  private readonly point = new Vector3();
  private readonly tint = new Color();

  constructor(private readonly capacity: number) {
    // Splats do not write depth: they are painted oldest first, as two runs of the ring.
    super(new BufferGeometry(), [new Surface({ depthWrite: false })]);
    const attribute = (name: string) => {
      const made = new BufferAttribute(new Float32Array(capacity * verticesEach * 3), 3).setUsage(DynamicDrawUsage);
      this.geometry.setAttribute(name, made);
      return made;
    };
    this.positions = attribute("position");
    this.normals = attribute("normal");
    this.colors = attribute("color");
    this.changing = [this.positions, this.normals, this.colors];
    const finish = attribute("finish");
    for (let i = 0; i < finish.count; i++) finish.setY(i, 0.55);
    this.geometry.setIndex(fanIndices(capacity));
    this.geometry.addGroup(0, 0, 0);
    this.geometry.addGroup(0, 0, 0);
    this.frustumCulled = false;
    this.receiveShadow = true;
    this.renderOrder = 2;
    this.visible = false;
  }

  /** Paints a surface. The paint stops at the edge of the piece, so that none hangs in the air. */
  splash(at: Vector3Like, normal: Vector3Like, radius: number, color: Readonly<Color>, piece: Piece): void {
    const first = (this.made++ % this.capacity) * verticesEach;
    this.vertex = first;
    this.middle.copy(at);
    this.normal.copy(normal).normalize();
    const upright = Math.abs(this.normal.y) < 0.99;
    this.across.set(0, 1, upright ? 0 : 1);
    this.upward.crossVectors(this.normal, this.across.cross(this.normal).normalize());
    this.tint.copy(color).multiplyScalar(MathUtils.randFloat(0.75, 1.1));
    this.upward.multiplyScalar(radius);
    this.across.multiplyScalar(radius);
    const outline = anyOutline(Math.abs(this.normal.y) < 0.5);
    for (let n = 0; n < outline.length; n++) this.addVertex(outline[n] as Vector2, piece);
    for (const attribute of this.changing) {
      attribute.addUpdateRange(first * 3, verticesEach * 3);
      attribute.needsUpdate = true;
    }
    this.visible = true;
    this.keep(this.limit);
  }

  /** Draws only the newest splats, up to `limit`. */
  keep(limit: number): void {
    this.limit = limit;
    const shown = Math.min(this.made, this.capacity, limit);
    const head = this.made % this.capacity;
    const { 0: older, 1: newer } = this.geometry.groups;
    if (!older || !newer) return;
    newer.count = Math.min(shown, head) * indicesEach;
    newer.start = head * indicesEach - newer.count;
    older.count = shown * indicesEach - newer.count;
    older.start = this.capacity * indicesEach - older.count;
    // A group with no material is skipped, which saves its draw call.
    older.materialIndex = older.count > 0 ? 0 : 1;
  }

  private addVertex({ x, y }: Vector2, piece: Piece): void {
    const { point } = this;
    point.copy(this.middle).addScaledVector(this.across, x).addScaledVector(this.upward, y);
    confine(piece, point).addScaledVector(this.normal, lift);
    const at = 3 * this.vertex++;
    writeVector(this.positions.array, at, point);
    writeVector(this.normals.array, at, this.normal);
    writeColor(this.colors.array, at, this.tint);
  }
}

function anyOutline(drips: boolean): readonly Vector2[] {
  return outlines[drips ? "dripping" : "round"][MathUtils.randInt(0, variety - 1)] ?? [];
}

function fanIndices(capacity: number): number[] {
  const indices: number[] = [];
  let middle = 0;
  for (let splat = 0; splat < capacity; splat++) {
    for (const corners of fans) {
      for (let i = 0; i < corners; i++) indices.push(middle, middle + 1 + i, middle + 1 + ((i + 1) % corners));
      middle += corners + 1;
    }
  }
  return indices;
}
