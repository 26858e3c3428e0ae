/** The holes and scorches that stay on a map. When the pool is full, the oldest is used again. */
import { Matrix4, Quaternion, Vector3, type Vector3Like } from "three";
import type { Point } from "../../frame";
import { Batch } from "../batch";
import { fullTurn } from "../easing";
import { MeshBuilder } from "../mesh-builder";
import { Surface } from "../surface";

const outward = new Vector3(0, 0, 1);
/** Clears the flat decoration of a surface. */
const lift = 0.022;

export class Marks extends Batch {
  private made = 0;
  private readonly placed = new Matrix4();
  private readonly facing = new Quaternion();
  private readonly spin = new Quaternion();
  private readonly at = new Vector3();
  private readonly span = new Vector3();

  constructor(capacity: number, opacity: number) {
    super(mark(), capacity, "none", new Surface({ opacity, transparent: true, depthWrite: false }));
    this.instanceColor?.array.fill(1);
  }

  leave(at: Vector3Like, normal: Vector3, radius: number): void {
    this.facing
      .setFromUnitVectors(outward, normal)
      .multiply(this.spin.setFromAxisAngle(outward, Math.random() * fullTurn));
    this.placed.compose(this.at.copy(at).addScaledVector(normal, lift), this.facing, this.span.setScalar(radius));
    this.setMatrixAt(this.made++ % this.capacity, this.placed);
    this.count = Math.min(this.made, this.capacity);
    this.instanceMatrix.needsUpdate = true;
  }
}

/** A ragged star of radius 1, which is darker where a core lies over it. */
function mark() {
  const rim = Array.from({ length: 15 }, (_, n): Point => {
    const [angle, reach] = [(n / 14) * fullTurn, n % 2 ? 0.6 : 0.8 + 0.2 * Math.sin((n % 14) * 5)];
    return [Math.cos(angle) * reach, Math.sin(angle) * reach, 0];
  });
  return new MeshBuilder()
    .paint(0x22202a)
    .face([0, 0, 0], ...rim)
    .disc([0, 0, 0], 0.42, 0, 7)
    .build();
}
