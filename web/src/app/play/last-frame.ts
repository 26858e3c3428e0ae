import type { Sighting } from "../../api";
import { bodyKind } from "../../generated/bridge";
import type { Point, Records } from "../../sdk/frame";

const maxPoses = 1024;
const keptFields = 4;
const stride = 2 + keptFields;

/** A copy of what the last frame drew, for scripts to read after the core has moved on. */
export class LastFrame {
  private readonly numbers = new Float32Array(maxPoses * stride);
  private count = 0;

  keep(poses: Records): void {
    this.count = Math.min(poses.count, maxPoses);
    for (let pose = 0; pose < this.count; pose++) {
      const at = pose * stride;
      this.numbers[at] = poses.kind(pose);
      this.numbers[at + 1] = poses.slot(pose);
      for (let field = 0; field < keptFields; field++) this.numbers[at + 2 + field] = poses.get(pose, field);
    }
  }

  clear(): void {
    this.count = 0;
  }

  all(): Sighting[] {
    return Array.from({ length: this.count }, (_, pose) => {
      const [kind = 0, slot = 0, ...values] = this.numbers.subarray(pose * stride, (pose + 1) * stride);
      return { kind, slot, values };
    });
  }

  /** The players' bodies, by player index. */
  bodies(): Map<number, { position: Point; yaw: number }> {
    const bodies = new Map<number, { position: Point; yaw: number }>();
    for (let at = 0; at < this.count * stride; at += stride) {
      if (this.numbers[at] !== bodyKind) continue;
      const [, slot = 0, x = 0, y = 0, z = 0, yaw = 0] = this.numbers.subarray(at, at + stride);
      bodies.set(slot, { position: [x, y, z], yaw });
    }
    return bodies;
  }
}
