/** Paint that stays where it lands. When the pool is full, the oldest splat is used again. */
import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DynamicDrawUsage,
  MathUtils,
  Mesh,
  Vector3,
  type Vector3Like,
} from "three";
import type { Piece } from "../../frame";
import { fullTurn } from "../easing";
import { confine } from "../pieces";
import { Surface } from "../surface";

const lobes = 8;
const blotCorners = 6 * lobes;
const specks = 5;
const speckCorners = 6;
/** Each blot is a fan: its middle, then its rim. */
const fans = [blotCorners, ...Array<number>(specks).fill(speckCorners)];
const verticesEach = fans.reduce((sum, corners) => sum + corners + 1, 0);
const indicesEach = fans.reduce((sum, corners) => sum + corners * 3, 0);
/** Clears the flat decoration of a surface. */
const lift = 0.02;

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
    this.addBlot(radius, Math.abs(this.normal.y) < 0.5, piece);
    for (let speck = 0; speck < specks; speck++) this.addSpeck(radius, piece);
    for (const attribute of this.changing) {
      attribute.addUpdateRange(first * 3, verticesEach * 3);
      attribute.needsUpdate = true;
    }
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

  /** Lobes of uneven length. On a wall, the lowest runs down as a drip. */
  private addBlot(radius: number, drips: boolean, piece: Piece): void {
    const turn = drips ? -fullTurn / 4 : Math.random() * fullTurn;
    this.addVertex(0, 0, piece);
    for (let lobe = 0; lobe < lobes; lobe++) {
      const reach = radius * (drips && lobe === 0 ? MathUtils.randFloat(1.3, 2) : 0.8 + 0.55 * Math.random() ** 2);
      const way = turn + ((lobe + MathUtils.randFloatSpread(0.25)) / lobes) * fullTurn;
      const tip = radius * MathUtils.randFloat(0.13, 0.2);
      // Five corners round the end of the lobe, then the hollow before the next.
      for (let corner = -2; corner <= 2; corner++) {
        this.addSpoke(
          way + (Math.sin(corner * 0.72) * tip) / (reach - tip),
          reach - tip * (1 - Math.cos(corner * 0.72)),
          piece,
        );
      }
      this.addSpoke(way + fullTurn / lobes / 2, radius * MathUtils.randFloat(0.56, 0.66), piece);
    }
  }

  private addSpoke(angle: number, reach: number, piece: Piece): void {
    this.addVertex(Math.cos(angle) * reach, Math.sin(angle) * reach, piece);
  }

  private addSpeck(radius: number, piece: Piece): void {
    const way = Math.random() * fullTurn;
    const reach = radius * MathUtils.randFloat(1.15, 1.9);
    const size = radius * MathUtils.randFloat(0.07, 0.17);
    const x = Math.cos(way) * reach;
    const y = Math.sin(way) * reach;
    this.addVertex(x, y, piece);
    for (let corner = 0; corner < speckCorners; corner++) {
      const angle = (corner / speckCorners) * fullTurn;
      this.addVertex(x + Math.cos(angle) * size, y + Math.sin(angle) * size, piece);
    }
  }

  private addVertex(x: number, y: number, piece: Piece): void {
    const { point } = this;
    point.copy(this.middle).addScaledVector(this.across, x).addScaledVector(this.upward, y);
    confine(piece, point).addScaledVector(this.normal, lift);
    const at = 3 * this.vertex++;
    point.toArray(this.positions.array, at);
    this.normal.toArray(this.normals.array, at);
    this.tint.toArray(this.colors.array, at);
  }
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
