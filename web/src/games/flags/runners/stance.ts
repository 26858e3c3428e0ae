/** The angles of a body, in radians. A pair is the left limb and the right. Limbs swing forward as they grow. */
export const Angle = {
  /** Of the hips over the feet, and to their right, in metres. */
  height: 0,
  shift: 1,
  /** The whole body about the hips: forward, to the left, and its turn from the aim. */
  tip: 2,
  roll: 3,
  turn: 4,
  /** The chest on the hips. */
  lean: 5,
  twist: 6,
  spread: 7,
  thigh: 8,
  knee: 10,
  arm: 12,
  elbow: 14,
  /** The arm away from the side. */
  out: 16,
} as const;

export class Stance {
  readonly angles = new Float64Array(18);

  get(channel: number): number {
    return this.angles[channel] ?? 0;
  }

  set(channel: number, angle: number): this {
    this.angles[channel] = angle;
    return this;
  }

  pair(channel: number, left: number, right = left): this {
    this.angles[channel] = left;
    this.angles[channel + 1] = right;
    return this;
  }

  /** Goes a share of the way to another stance. */
  approach(target: Stance, share: number): void {
    const { angles } = this;
    for (let n = 0; n < angles.length; n++) angles[n] = this.get(n) + (target.get(n) - this.get(n)) * share;
  }
}
