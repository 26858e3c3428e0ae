/** Two bones that reach from one point towards another, and bend where they meet. */
import { type Matrix4, Vector3 } from "three";

export class Limb {
  /** The shoulder, and where the hand is wanted. */
  readonly base = new Vector3();
  readonly tip = new Vector3();
  /** The way that the elbow points. */
  readonly pole = new Vector3();
  readonly elbow = new Vector3();
  private readonly x = new Vector3();
  private readonly y = new Vector3();
  private readonly z = new Vector3();

  constructor(
    private readonly upper: number,
    private readonly lower: number,
  ) {}

  /** Finds the elbow, and the frames of two bones that each hang along -Y. Out of reach, the limb is straight. */
  pose(upperBone: Matrix4, lowerBone: Matrix4): void {
    const { upper, lower, x, y } = this;
    const reach = Math.min(y.subVectors(this.tip, this.base).length(), upper + lower);
    const along =
      reach > 0 ? Math.max(-upper, Math.min(upper, (upper ** 2 - lower ** 2 + reach ** 2) / (2 * reach))) : 0;
    y.normalize();
    x.copy(this.pole)
      .projectOnPlane(y)
      .setLength(Math.sqrt(upper ** 2 - along ** 2));
    this.elbow.copy(this.base).addScaledVector(y, along).add(x);
    this.span(upperBone, this.base, this.elbow);
    this.span(lowerBone, this.elbow, this.tip);
  }

  private span(bone: Matrix4, from: Vector3, to: Vector3): void {
    this.y.subVectors(from, to).normalize();
    this.z.set(1, 0.01, 0.01).cross(this.y).normalize();
    this.x.crossVectors(this.y, this.z);
    bone.makeBasis(this.x, this.y, this.z).setPosition(from);
  }
}
